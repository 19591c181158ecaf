"""A slip, a reload or a change of mind costs a player nothing."""

from playwright.sync_api import expect

from games.rules.deal import deal
from tests.browser.audit import assert_accessible
from tests.browser.chromium import PHONE
from tests.browser.playing import (
    await_play,
    button,
    click,
    focused_cell,
    freeze_time,
    game_of,
    moves_of,
    open_board,
    saved,
    solve_board,
    start,
    tap,
    turns_left,
)

BOARD, OTHER_BOARD = (deal("pipes", 4, seed=seed) for seed in (1, 2))
QUEUE = "document.querySelector('#queue canvas').toDataURL()"


def turn_one(page, slot):
    """Leaves the board unfinished, and returns its save."""
    tap(page, turns_left(page, slot)[0])
    return saved(page, slot)


def restore(page, place=1):
    button(page, "Restore another game").tap()
    page.get_by_role("button", name="Keep this one").nth(place).tap()
    expect(page.locator("#choice")).to_be_hidden()


def test_start_keeps_the_unfinished_game_which_the_menu_restores(phone):
    phone.clock.install()
    start(phone, "/pipes/", size=5)
    left = turn_one(phone, "classic")
    phone.clock.fast_forward(60_000)
    button(phone, "New").tap()
    start(phone, "/pipes/", size=4)

    restore(phone, place=0)
    assert not saved(phone, "classic").get("paused")
    solve_board(phone, "classic", tap)
    expect(phone.locator("#standing")).to_contain_text("Verified")
    button(phone, "Restore another game").tap(trial=True)
    assert_accessible(phone)

    button(phone, "Menu").last.tap()
    phone.reload()
    phone.get_by_label("Wrap", exact=True).first.check()
    expect(button(phone, "Restore another game")).to_be_hidden()
    phone.get_by_label("Classic").check()
    restore(phone)
    expect(phone.locator("#cover-detail")).to_contain_text("Classic 5×5, at 1:")
    assert saved(phone, "classic")["replay"] == left["replay"]


def test_a_link_outlasts_a_reload_and_no_board_drops_the_one_before(phone):
    open_board(phone, BOARD)
    pasted = turn_one(phone, "custom")
    phone.goto(f"/pipes/?mode=custom#{OTHER_BOARD}")
    expect(phone.get_by_role("dialog")).to_contain_text("can be restored later")
    phone.reload()
    phone.get_by_role("dialog").get_by_role("button", name="Play it").tap()
    await_play(phone)
    phone.wait_for_url("**/pipes/")
    linked = turn_one(phone, "custom")
    assert linked["replay"]["board"] == OTHER_BOARD

    button(phone, "New").tap()
    open_board(phone, deal("pipes", 4, seed=3))
    for place, left in [(1, linked), (2, pasted)]:
        restore(phone, place)
        assert saved(phone, "custom")["replay"] == left["replay"]


def test_play_again_after_a_reload_deals_the_same_kind_of_custom_board(laptop):
    laptop.goto("/pipes/?mode=custom")
    laptop.get_by_label("Width").fill("8")
    laptop.get_by_label("Height").fill("6")
    laptop.get_by_label("Hard").check()
    button(laptop, "Start").click()
    await_play(laptop)
    solve_board(laptop, "custom")
    laptop.reload()
    button(laptop, "Play again").click()
    await_play(laptop)
    expect(laptop.locator("#board-size")).to_have_text("8×6")
    expect(laptop.locator("#note")).to_contain_text("hard")


def test_connect_keeps_what_is_left_and_copies_its_link(device, site):
    phone = device(PHONE, permissions=["clipboard-read", "clipboard-write"])
    phone.goto("/connect/?size=5&seed=1")
    first = turn_one(phone, "connect")
    button(phone, "New puzzle").tap()
    second = turn_one(phone, "connect")
    phone.locator("#size").select_option("4")
    solve_board(phone, "connect", tap)
    button(phone, "Copy its link").tap()
    expect(phone.locator("#standing")).to_contain_text("Link copied")

    for place, left in [(1, second), (2, first)]:
        restore(phone, place)
        assert saved(phone, "connect")["replay"] == left["replay"]
    button(phone, "Copy link").tap()
    expect(phone.locator("#note")).to_contain_text("Link copied")
    link = phone.evaluate("navigator.clipboard.readText()")
    assert link == f"{site.url}/connect/?size=5&seed=1"


def test_restart_asks_before_it_wipes_one_lock(laptop):
    open_board(laptop, BOARD)
    laptop.keyboard.press("l")
    for answer, locks in [("Cancel", 1), ("Restart it", 0)]:
        button(laptop, "Restart").click()
        button(laptop, answer).click()
        expect(laptop.locator("#stage [aria-label$=locked]")).to_have_count(locks)
        expect(laptop.locator("dialog[open]")).to_have_count(0)


def test_a_flow_loss_behind_the_menu_is_explained_and_moves_nothing(phone):
    phone.clock.install()
    start(phone, "/pipes/", mode="flow", size=6, speed="quick")
    button(phone, "New").tap()
    button(phone, "Start").tap(trial=True)  # waits for the card to come to rest
    place = button(phone, "Start").bounding_box()
    phone.clock.fast_forward(200_000)
    expect(phone.locator("#loss")).to_contain_text("Your Flow game is lost. The water")
    assert button(phone, "Start").bounding_box()["y"] == place["y"]
    assert_accessible(phone)
    button(phone, "See it").tap()
    expect(phone.locator("#result-detail")).to_contain_text("The water")
    expect(phone.locator("#loss")).to_be_hidden()


def test_pipe_rush_looks_the_same_after_a_reload(laptop):
    start(laptop, "/rush/")
    game = game_of(laptop, "rush")
    free = next(
        index for index in range(20, 70) if index not in (game.level.tank, *game.level.crates)
    )
    click(laptop, free)
    laptop.emulate_media(reduced_motion="reduce")
    laptop.emulate_media(color_scheme="dark")
    laptop.evaluate(
        "new Promise(requestAnimationFrame).then(() => new Promise(requestAnimationFrame))"
    )
    queue = laptop.evaluate(QUEUE)
    laptop.emulate_media(reduced_motion="no-preference")

    laptop.reload()
    await_play(laptop)
    assert focused_cell(laptop) == free
    assert laptop.evaluate(QUEUE) == queue


def test_no_slip_ends_pipe_rush_and_its_clock_runs_on(phone):
    phone.clock.install()
    start(phone, "/rush/")
    freeze_time(phone)
    end, sure = phone.locator("#end"), button(phone, "Yes, end the game")
    end.tap()
    end.tap()
    end.focus()
    for _ in range(5):
        phone.keyboard.down("Enter")
    phone.keyboard.up("Enter")
    expect(sure).to_be_visible()
    waiting = int(phone.locator("#countdown").inner_text())
    phone.clock.run_for(2000)
    assert int(phone.locator("#countdown").inner_text()) < waiting
    phone.keyboard.press("Escape")
    expect(sure).to_be_hidden()
    assert moves_of(phone, "rush") == []

    for key in ["Enter", "Tab", "Enter"]:
        phone.keyboard.press(key)
    assert moves_of(phone, "rush") == [("end",)]
    expect(sure).to_be_hidden()


def test_marks_do_not_follow_the_player_to_a_smaller_board(phone):
    """Both marks lie on a cell that the next board lacks."""
    open_board(phone, deal("pipes", 5, seed=8))
    expect(phone.locator("#cues")).to_contain_text("cut off")
    button(phone, "New").tap()
    open_board(phone, deal("pipes", 3, seed=1))
    expect(phone.locator("#board-size")).to_have_text("3×3")

    phone.goto("/connect/?size=8&seed=1")
    button(phone, "Hint").tap()
    expect(phone.locator("#note")).to_contain_text("row 4, column 5")
    phone.locator("#size").select_option("4")
    expect(phone.get_by_role("gridcell")).to_have_count(16)
    expect(phone.locator("#note")).to_be_empty()
