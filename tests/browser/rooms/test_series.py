"""Three browsers, each a process of its own, play a series in one room."""

from playwright.sync_api import expect

from tests.browser.playing import click, moves_of, saved, tap, turns_left
from tests.browser.rooms.party import (
    await_board,
    choose,
    code_of,
    finish,
    join,
    names_in,
    part,
    slot_of,
    start_round,
)
from tests.browser.sockets import block_sockets


def test_a_series_goes_on_through_a_reload_and_a_lost_signal(three_browsers):
    ada, bo, cy = three_browsers
    block_sockets(cy)
    ada.goto("/")
    ada.get_by_role("link", name="Play with friends").click()
    part(ada, "host-name").fill("Ada")
    ada.get_by_role("button", name="Make a room").click()
    expect(part(ada, "link")).to_be_visible()
    code, slot = code_of(ada), slot_of(ada)
    bo.goto(part(ada, "link").input_value())
    join(bo, code, "Bo")
    cy.goto("/room/")
    cy.get_by_label("Have a code?").fill(part(ada, "code").inner_text().lower())
    cy.keyboard.press("Enter")
    cy.wait_for_url(f"**/{code}/")
    join(cy, code, "Cy")
    choose(ada, size=4, rounds=2)

    start_round(ada, bo, cy)
    assert len({saved(page, slot)["replay"]["board"] for page in three_browsers}) == 1
    tap(bo, turns_left(bo, slot)[0])
    made = moves_of(bo, slot)
    bo.reload()
    await_board(bo)
    assert len(made) == 1
    assert moves_of(bo, slot) == made
    finish(ada)
    for rival in (bo, cy):
        expect(part(rival, "rivals").locator('[data-stage="finished"] bdi')).to_have_text("Ada")
        expect(part(rival, "gallery")).to_be_hidden()
    expect(part(ada, "gallery").locator("figure")).to_have_count(3)
    finish(bo, tap)
    finish(cy)
    for page in three_browsers:
        expect(names_in(page, "places")).to_have_text(["Ada", "Bo", "Cy"])

    start_round(ada, bo, cy)
    finish(cy)
    bo.context.set_offline(True)
    expect(part(bo, "out-of-reach")).to_be_visible()
    finish(bo, tap)
    expect(part(bo, "headline-advice")).to_contain_text("It counts if it reaches the server")
    bo.context.set_offline(False)
    expect(part(ada, "rivals").locator('[data-stage="finished"] bdi')).to_have_count(2)
    finish(ada, click)
    for page in three_browsers:
        expect(names_in(page, "places")).to_have_text(["Cy", "Bo", "Ada"])
        expect(part(page, "standings").locator("tbody td:last-child")).to_have_text(["4"] * 3)
        expect(part(page, "headline")).to_have_text("The series is a tie")
        expect(part(page, "gallery").locator("figure")).to_have_count(3)

    for page in (bo, cy):
        page.get_by_role("button", name="Rematch").click()
    expect(part(ada, "headline-advice")).to_have_text("2 of 3 are ready.")
    start_round(ada, bo, cy)
    bo.goto("/profile/")
    expect(bo.locator('a[href^="/runs/"]')).to_have_count(2)
