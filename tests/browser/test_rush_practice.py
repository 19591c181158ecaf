"""Practice through reloads, and on a small phone."""

from playwright.sync_api import expect

from tests.browser.arcade import practise
from tests.browser.chromium import PHONE
from tests.browser.playing import button, start

ARCADE = "/rush/?mode=arcade"


def test_practice_waits_through_a_reload_of_an_address_that_names_its_mode(laptop):
    page = laptop
    page.goto(ARCADE)
    practise(page, 1)
    page.reload()
    expect(page.locator("#game")).to_have_attribute("data-card", "practice-paused")
    button(page, "Leave practice").click()
    expect(page.get_by_role("radio", name="Arcade")).to_be_checked()


def test_a_reload_goes_on_with_a_ranked_game_and_not_with_earlier_practice(laptop):
    page = laptop
    page.goto(ARCADE)
    practise(page, 1)
    page.goto("/rush/?mode=classic")
    start(page, "/rush/?mode=classic")
    page.reload()
    expect(page.locator("#length")).to_have_text("0/10")
    expect(page.locator("#game")).to_have_attribute("data-card", "")


def test_the_question_of_ending_fits_a_small_phone(device):
    page = device(PHONE, viewport={"width": 360, "height": 640})
    page.goto(ARCADE)
    practise(page, 1)
    button(page, "End game").tap()
    expect(button(page, "Yes, end the game")).to_be_in_viewport(ratio=1)
    button(page, "Play on").tap()
    expect(button(page, "Pause")).to_be_visible()
