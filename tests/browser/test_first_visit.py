import pytest

from tests.browser.first_visit import BUDGET, GAME_PAGES, first_visit


@pytest.mark.parametrize("address", GAME_PAGES)
def test_a_first_visit_is_light_and_steady(phone, address):
    visit = first_visit(phone, address)
    assert 10_000 < visit.compressed <= BUDGET
    assert visit.chained == []
    assert visit.layout_shift == 0


def test_scripts_and_styles_are_taken_only_for_what_they_say_they_are(phone):
    parts = []
    phone.on("response", lambda part: part.url.endswith((".js", ".css")) and parts.append(part))
    phone.goto("/pipes/")
    assert {part.headers["content-type"] for part in parts} == {"text/javascript", "text/css"}
    assert {part.headers["x-content-type-options"] for part in parts} == {"nosniff"}
