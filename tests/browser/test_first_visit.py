import pytest
from django.conf import settings

from config.languages import prefix_of
from tests.browser.chromium import PHONE
from tests.browser.first_visit import BUDGET, GAME_PAGES, first_visit


@pytest.mark.parametrize("address", GAME_PAGES)
def test_a_first_visit_is_light_and_steady(phone, address):
    visit = first_visit(phone, address)
    assert 10_000 < visit.compressed <= BUDGET
    assert visit.chained == []
    assert visit.layout_shift == 0


@pytest.mark.parametrize("language", [code for code, _ in settings.LANGUAGES[1:]])
def test_it_is_as_light_in_every_language(device, language):
    addresses = [f"/{prefix_of(language)}{address}" for address in GAME_PAGES]
    weights = {address: first_visit(device(PHONE), address).compressed for address in addresses}
    assert {address: weight for address, weight in weights.items() if weight > BUDGET} == {}


def test_scripts_and_styles_are_taken_only_for_what_they_say_they_are(phone):
    parts = []
    phone.on("response", lambda part: part.url.endswith((".js", ".css")) and parts.append(part))
    phone.goto("/pipes/")
    assert {part.headers["content-type"] for part in parts} == {"text/javascript", "text/css"}
    assert {part.headers["x-content-type-options"] for part in parts} == {"nosniff"}
