"""The choice of control: halves and swipes."""

import re

from playwright.sync_api import expect

from games.rules.deal import deal
from games.rules.tile import DOWN, LEFT, RIGHT, UP
from tests.browser.playing import (
    button,
    cell,
    centre,
    game_of,
    moves_of,
    open_board,
    pixels_of,
    start,
    tap,
)
from tests.browser.touch import Finger, swipe
from tests.browser.watch.watching import packed

# Its first tile is a bend, and its second a T.
BOARD = "3x3:9d8a6cc41"


def choose_control(page, name):
    button(page, "Controls").click()
    page.get_by_role("radio", name=name).check()
    button(page, "Close").click()


def off_centre(page, index, across, down):
    x, y = centre(page, index)
    return x + across, y + down


def await_swipes(page):
    expect(page.locator("#stage .grid")).to_have_css("touch-action", "none")


def test_each_half_turns_its_own_way_in_the_daily_too(phone):
    open_board(phone, BOARD)
    choose_control(phone, "Tap a half")
    for across in (-20, 20):
        phone.touchscreen.tap(*off_centre(phone, 0, across, 0))
    assert moves_of(phone, "custom") == [("ccw", 0), ("cw", 0)]

    start(phone, "/daily/")
    phone.touchscreen.tap(*off_centre(phone, 0, -15, 0))
    assert moves_of(phone, "daily") == [("ccw", 0)]


def test_a_swipe_shows_its_way_then_points_and_locks_unless_it_comes_back(phone):
    open_board(phone, BOARD)
    choose_control(phone, "Swipe to point")
    await_swipes(phone)
    before, finger = pixels_of(phone, 0), Finger(phone)
    finger.down(centre(phone, 0))
    finger.move(off_centre(phone, 0, -40, -40))
    phone.evaluate(
        "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"
    )
    assert pixels_of(phone, 0) != before
    finger.move(centre(phone, 0))
    finger.up()
    # On a busy machine the press may have been long enough to lock.
    assert {kind for kind, _ in moves_of(phone, "custom")} <= {"lock"}

    swipe(phone, centre(phone, 0), off_centre(phone, 0, -40, -40), steps=2)
    swipe(phone, centre(phone, 1), off_centre(phone, 1, 0, 60), steps=2)
    game = game_of(phone, "custom")
    assert list(game.tiles[:2]) == [LEFT | UP, LEFT | RIGHT | DOWN]
    assert all(game.locked[:2])
    tap(phone, 2)
    assert moves_of(phone, "custom")[-1] == ("cw", 2)


def test_on_a_zoomed_board_one_finger_swipes_and_two_pan(phone):
    open_board(phone, deal("pipes", 21, seed=1, grid="hexagonal"))
    expect(phone.locator(".minimap")).to_be_visible()
    choose_control(phone, "Swipe to point")
    await_swipes(phone)
    x, y = place = centre(phone, 220)
    swipe(phone, place, (x + 40, y), steps=2)
    assert moves_of(phone, "custom")[-1][0].startswith("point-")
    assert centre(phone, 220) == place

    made, finger = moves_of(phone, "custom"), Finger(phone)
    finger.down((x, y + 40), (x + 80, y + 40))
    for step in (20, 40, 60):
        finger.move((x - step, y + 40), (x + 80 - step, y + 40))
    finger.up()
    assert centre(phone, 220)[0] < x - 30
    assert moves_of(phone, "custom") == made


def test_a_race_takes_swipes(laptop):
    game = {"version": 1, "game": "pipes", "board": BOARD, "moves": [[60_000, "cw", 0]]}
    laptop.goto(f"/race/pipes/?run=link#{packed(game)}")
    laptop.locator("#menu [data-starts-race]").click()
    choose_control(laptop, "Swipe to point")
    x, y = centre(laptop, 0)
    laptop.mouse.move(x, y)
    laptop.mouse.down()
    laptop.mouse.move(x, y + 150)
    laptop.mouse.up()
    expect(cell(laptop, 0)).to_have_accessible_name(re.compile("locked"))
