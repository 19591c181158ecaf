"""axe-core on every state of the games, and games played by the accessibility tree alone."""

import re

import pytest
from playwright.sync_api import expect

from games.rules.board import parse_board
from games.rules.solve import solve
from games.rules.tile import DOWN, LEFT, RIGHT, UP, turns_between
from tests.browser.audit import assert_accessible
from tests.browser.playing import (
    await_play,
    button,
    enter,
    hide_tab,
    open_import,
    solve_board,
    start,
    tap,
)

SIDES = {"up": UP, "right": RIGHT, "down": DOWN, "left": LEFT}


@pytest.mark.parametrize("address", ["/", "/leaderboard/", "/privacy/", "/nowhere/"])
def test_plain_pages(phone, address):
    phone.goto(address, wait_until="networkidle")
    assert_accessible(phone)


def test_the_site_menu_and_its_theme(phone):
    phone.goto("/privacy/")
    button(phone, "Menu and settings").tap()
    assert_accessible(phone)
    expect(phone.get_by_label("Sound")).not_to_be_checked()
    phone.get_by_label("Dark").check()
    phone.reload()
    expect(phone.locator("html")).to_have_css("background-color", "rgb(15, 22, 30)")


def test_pipe_rush(phone):
    phone.goto("/rush/")
    assert_accessible(phone)
    start(phone, "/rush/")
    assert_accessible(phone)
    phone.keyboard.press("f")
    expect(phone.locator("#result")).to_be_visible()
    assert_accessible(phone)


def test_pipes_and_its_result(phone):
    phone.goto("/pipes/")
    assert_accessible(phone)
    start(phone, "/pipes/", size=4)
    assert_accessible(phone)
    solve_board(phone, "classic", tap)
    expect(phone.locator("#entry")).to_be_visible()
    assert_accessible(phone)
    enter(phone, "Reader")
    assert_accessible(phone)
    button(phone, "Show me how").tap()
    expect(button(phone, "Done")).to_be_visible()
    assert_accessible(phone)
    phone.goto("/leaderboard/?table=classic-4")
    expect(phone.locator("tr.mine")).to_be_visible()
    assert_accessible(phone)


def test_pipes_dialogs_give_the_focus_back(laptop):
    page = laptop
    open_import(page)
    assert_accessible(page)
    page.keyboard.press("Escape")
    expect(button(page, "Paste or open a board")).to_be_focused()
    start(page, "/pipes/", mode="wrap")
    expect(page.locator("#game")).to_have_attribute("data-equipped", "")
    for name in ["Tools", "Copy this board", "Copy it"]:
        button(page, name).press("Enter")
        expect(page.get_by_role("dialog")).to_be_visible()
        assert_accessible(page)
    page.keyboard.press("Escape")
    expect(button(page, "Tools")).to_be_focused()
    hide_tab(page)
    assert_accessible(page)


def test_pipe_connect(phone):
    phone.goto("/connect/?size=4&seed=11")
    button(phone, "Hint").tap()
    assert_accessible(phone)
    solve_board(phone, "connect", tap)
    expect(phone.locator("#result")).to_be_visible()
    assert_accessible(phone)


def solve_by_ear(page):
    """Reads the board from the accessibility tree, and solves it with the keyboard."""
    page.keyboard.press("Tab")
    while not page.evaluate("document.activeElement.role === 'gridcell'"):
        page.keyboard.press("Tab")
    heard = re.findall(
        r'gridcell "Row (\d), column (\d): (.*)', page.get_by_role("grid").aria_snapshot()
    )
    size = int(heard[-1][0])
    tiles = [sum(side for name, side in SIDES.items() if name in words) for *_, words in heard]
    board = parse_board(f"{size}x{size}:" + "".join(f"{tile:x}" for tile in tiles))
    turns = [turns_between(*pair) for pair in zip(tiles, solve(board).solution, strict=True)]
    for key in ["Home", *["ArrowUp"] * size]:
        page.keyboard.press(key)
    last = max(index for index, needed in enumerate(turns) if needed)
    for index, needed in enumerate(turns[: last + 1]):
        onward = ["ArrowRight"] if index % size else ["ArrowDown", "Home"]
        for key in (onward if index else []) + ["Space"] * needed:
            page.keyboard.press(key)
    expect(page.get_by_role("region", name=re.compile("Solved|Perfect"))).to_be_focused()


def test_pipes_can_be_finished_without_seeing_it(laptop):
    laptop.goto("/pipes/")
    expect(laptop.get_by_role("form", name="Pipes")).to_be_focused()
    laptop.keyboard.press("Enter")
    await_play(laptop)
    laptop.keyboard.press("Shift+Tab")
    solve_by_ear(laptop)


def test_pipe_connect_can_be_finished_without_seeing_it(laptop):
    laptop.goto("/connect/")
    expect(laptop.get_by_role("gridcell")).to_have_count(25)
    solve_by_ear(laptop)
