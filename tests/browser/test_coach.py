"""The review of a solve, and the profile's costliest reasoning."""

import re

from playwright.sync_api import expect

from tests.browser.audit import assert_accessible
from tests.browser.playing import await_play, button, click, saved, start, turns_left
from tests.browser.rush_clock import open_frozen


def solve_slowly(page, slot="classic"):
    """With a wrong lock at first, and 9 s before the last turn. Gives those two cells."""
    cells = turns_left(page, slot)
    page.locator(f'#stage [data-cell="{cells[0]}"]').focus()
    for _ in range(2):
        page.keyboard.press("l")
        page.clock.run_for(100)
    for index in cells[:-1]:
        click(page, index)
    page.clock.fast_forward(9000)
    click(page, cells[-1])
    page.clock.run_for(1500)
    return cells[0], cells[-1]


def place(index, width=4):
    return f"row {index // width + 1}, column {index % width + 1}"


def test_a_review_opens_the_stall_and_the_slip_and_the_profile_adds_them_up(phone):
    asked = []
    phone.on("request", lambda request: "coach" in request.url and asked.append(request.url))
    open_frozen(phone, "/pipes/")
    start(phone, "/pipes/", size=4)
    for _ in range(4):
        solve_slowly(phone)
        button(phone, "Play again").click()
        await_play(phone)
    slipped, stalled = solve_slowly(phone)
    phone.clock.resume()
    assert asked == []

    button(phone, "Review").click()
    review = phone.get_by_role("dialog", name="Review")
    caption = review.locator(".review-caption")
    expect(caption).to_contain_text(f"Longest: 9.0 s at {place(stalled)}")
    expect(review.locator(".review-summary")).to_contain_text("your recent average")
    review.get_by_role("button", name="9.0 s stall").click()
    expect(caption).to_contain_text("marked tile")
    review.get_by_role("button", name="Wrong lock").click()
    expect(caption).to_contain_text(f"The hatched tile ({place(slipped)})")
    locked = review.get_by_role("gridcell", name=re.compile("locked$"))
    expect(locked).to_have_attribute("data-cell", str(slipped))
    assert_accessible(phone)
    phone.keyboard.press("Escape")
    expect(button(phone, "Review")).to_be_focused()

    phone.goto("/profile/")
    expect(phone.locator("#coach")).to_contain_text("in your last 5 solves")
    assert_accessible(phone)
    button(phone, re.compile("^Practise")).first.click()
    button(phone, "Play it").click()
    await_play(phone)
    assert saved(phone, "custom")["replay"]["board"].startswith("7x7:")
