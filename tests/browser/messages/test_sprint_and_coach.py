from playwright.sync_api import expect

from tests.browser.playing import button, start
from tests.browser.rush_clock import open_frozen
from tests.browser.test_coach import solve_slowly
from tests.browser.test_sprint import end, solve_next


def test_a_sprint(laptop):
    start(laptop, "/play/sprint/")
    solve_next(laptop)
    end(laptop)
    expect(laptop.locator("#entry")).to_be_visible()


def test_a_review(laptop):
    open_frozen(laptop, "/pipes/")
    start(laptop, "/pipes/", size=4)
    solve_slowly(laptop)
    laptop.clock.resume()
    button(laptop, "Review").click()
    moments = laptop.locator(".moments button")
    moments.nth(1).click()
    moments.last.click()
    expect(laptop.locator(".review-caption")).to_contain_text("hatched")
