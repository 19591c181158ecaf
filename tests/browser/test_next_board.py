"""Going straight on to the next board."""

import re

from playwright.sync_api import expect

from games.rules.deal import deal
from tests.browser.playing import (
    await_play,
    button,
    click,
    enter,
    freeze_time,
    game_of,
    open_board,
    saved,
    solve_board,
    start,
)


def press_n(page):
    with page.expect_response("**/api/v1/runs/") as dealt:
        page.keyboard.press("n")
    expect(page.locator("#count")).to_have_text("0")
    await_play(page)
    assert saved(page, "classic")["run"] == dealt.value.json()["id"]


def test_n_leaves_an_unfinished_game_to_be_restored(laptop):
    start(laptop, "/pipes/", size=4)
    first = saved(laptop, "classic")["id"]
    click(laptop, 0)
    press_n(laptop)
    button(laptop, "Restore another game").click()
    laptop.get_by_role("button", name="Keep this one: This device, earlier").click()
    expect(button(laptop, "Carry on")).to_be_visible()
    assert saved(laptop, "classic")["id"] == first


def test_a_solve_that_is_left_at_once_is_still_verified_entered_and_shown(laptop):
    last = laptop.locator("#last-result")
    start(laptop, "/pipes/", size=4)
    solve_board(laptop, "classic")
    press_n(laptop)
    expect(last).to_contain_text("a new best. Verified, not entered.")

    solve_board(laptop, "classic")
    enter(laptop, "Hasty Hana", "GB")
    press_n(laptop)
    run = saved(laptop, "classic")["run"]
    solve_board(laptop, "classic")
    press_n(laptop)
    expect(last.get_by_role("link")).to_have_attribute("href", f"/runs/{run}/")
    expect(last).to_contain_text(re.compile(r"#\d"))
    assert laptop.request.get(f"/api/v1/runs/{run}/").json()["entry"]["name"] == "Hasty Hana"


def test_the_next_after_a_pasted_board_has_its_grid_and_walls(laptop):
    pasted = deal("pipes", 6, seed=1, grid="hexagonal", walls=True)
    open_board(laptop, pasted)
    click(laptop, 0)
    laptop.keyboard.press("n")
    expect(laptop.locator("#count")).to_have_text("0")
    assert saved(laptop, "custom")["replay"]["board"] != pasted
    board = game_of(laptop, "custom").board
    assert (board.grid, board.width, any(board.walls)) == ("hexagonal", 6, True)


def test_n_deals_the_next_puzzle_of_pipe_connect(laptop):
    laptop.goto("/connect/?size=4&seed=1")
    click(laptop, 0)
    laptop.keyboard.press("n")
    expect(laptop).to_have_url(re.compile(r"size=4&seed=\d\d+"))


def test_play_again_takes_a_tap_at_once_but_not_a_late_enter(phone):
    phone.clock.install()
    start(phone, "/pipes/", size=4)
    first = saved(phone, "classic")["id"]
    freeze_time(phone)
    solve_board(phone, "classic")
    phone.clock.run_for(1)
    phone.keyboard.press("Enter")
    expect(phone.locator("#game")).not_to_have_attribute("aria-busy", "true")
    assert saved(phone, "classic")["id"] == first
    expect(phone.locator("#to-menu")).to_have_css("opacity", "0")
    button(phone, "Play again").tap()
    await_play(phone)
    assert saved(phone, "classic")["id"] != first
