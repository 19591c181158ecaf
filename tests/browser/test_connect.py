import re

import pytest
from playwright.sync_api import expect

from games.rules.deal import deal
from tests.browser.chromium import LAPTOP, PHONE
from tests.browser.playing import (
    button,
    cell,
    click,
    focused_cell,
    game_of,
    moves_of,
    saved,
    solve_board,
    tap,
    turns_left,
    type_on,
)

PUZZLE = "/connect/?size=4&seed=11"
WAYS = {"mouse": (LAPTOP, click), "touch": (PHONE, tap), "keyboard": (LAPTOP, type_on)}


def open_puzzle(page, address=PUZZLE):
    page.goto(address)
    expect(page.locator("#fewest")).to_have_text(re.compile(r"\d"))


@pytest.mark.parametrize("way", WAYS)
def test_winning_in_the_fewest_turns_uploads_nothing(device, way):
    kind, press = WAYS[way]
    page, asked = device(kind), []
    page.on("request", lambda request: asked.append(request.url))
    open_puzzle(page)
    fewest = str(len(turns_left(page, "connect")))
    expect(page.locator("#fewest")).to_have_text(fewest)
    expect(page.locator("#open-ends")).to_have_text(str(game_of(page, "connect").unmet))
    cell(page, 0).focus()
    solve_board(page, "connect", press)
    expect(page.locator("#result-title")).to_have_text("Perfect")
    expect(page.locator(".game dd")).to_have_text([fewest, "16/16", "0", fewest, fewest])
    assert [url for url in asked if "/api/" in url] == []


def test_the_address_gives_everyone_the_same_puzzle(laptop, phone):
    open_puzzle(laptop, "/connect/")
    laptop.get_by_label("Size of a new puzzle").select_option("8")
    expect(laptop).to_have_url(re.compile(r"size=8&seed=\d+$"))
    open_puzzle(phone, laptop.url)
    seed = int(laptop.url.split("=")[-1])
    assert saved(phone, "connect")["replay"]["board"] == deal("connect", 8, seed=seed)
    assert saved(laptop, "connect")["replay"] == saved(phone, "connect")["replay"]


@pytest.mark.parametrize("query", ["size=9&seed=1", "size=4&seed=4294967296", "seed=-1", "size=x"])
def test_a_bad_address_gives_a_fresh_puzzle_and_says_so(laptop, query):
    open_puzzle(laptop, f"/connect/?{query}")
    expect(laptop.locator("#note")).to_contain_text("fresh")
    expect(laptop).to_have_url(re.compile(r"size=5&seed=\d+$"))


def test_hints_alone_solve_it(laptop):
    open_puzzle(laptop)
    while not game_of(laptop, "connect").over:
        button(laptop, "Hint").click()
        hint = re.search(r"row (\d), column (\d) needs (\d)", laptop.locator("#note").inner_text())
        row, column, turns = map(int, hint.groups())
        for left in range(turns, 0, -1):
            expect(laptop.locator("#note")).to_contain_text(f"needs {left}")
            click(laptop, 4 * (row - 1) + column - 1)
    expect(laptop.locator("#result-title")).to_have_text("Perfect")
    expect(laptop.locator("#best")).to_have_text("–")


def test_a_hinted_puzzle_never_counts(laptop):
    open_puzzle(laptop)
    button(laptop, "Hint").click()
    button(laptop, "Restart").click()
    laptop.reload()
    button(laptop, "New puzzle").first.click()
    open_puzzle(laptop)
    solve_board(laptop, "connect")
    expect(laptop.locator("#standing")).to_contain_text("does not count")
    button(laptop, "Same again").click()
    solve_board(laptop, "connect")
    expect(laptop.locator("#result")).to_be_visible()
    expect(laptop.locator("#best")).to_have_text("–")


def test_keys_work_only_on_the_board(laptop):
    open_puzzle(laptop)
    for key in ["h", "Enter", "ArrowRight"]:
        laptop.keyboard.press(key)
    assert moves_of(laptop, "connect") == []
    cell(laptop, 5).focus()
    for key, index in [("End", 7), ("ArrowDown", 11), ("Home", 8)]:
        laptop.keyboard.press(key)
        assert focused_cell(laptop) == index
    for key in ["Space", "H"]:
        laptop.keyboard.press(key)
    laptop.reload()
    expect(laptop.locator("#turns")).to_have_text("1")
    assert moves_of(laptop, "connect") == [("cw", 8), ("hint",)]
