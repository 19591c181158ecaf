import pytest

from tests.browser.first_visit import BUDGET, GAME_PAGES, first_visit


@pytest.mark.parametrize("address", GAME_PAGES)
def test_a_first_visit_is_light_and_steady(phone, address):
    visit = first_visit(phone, address)
    assert 10_000 < visit.compressed < visit.with_headers <= BUDGET
    assert visit.chained == []
    assert visit.layout_shift == 0
