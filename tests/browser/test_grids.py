"""Boards of other tiles than squares, from the link to the replay."""

import json
import re

import pytest
from playwright.sync_api import expect

from games.rules.board import distances, format_board, joined_to
from games.rules.deal import deal
from games.rules.grids import GRIDS
from games.rules.read import read_board
from tests.browser.audit import assert_accessible
from tests.browser.playing import (
    await_play,
    button,
    cell,
    centre,
    game_of,
    moves_of,
    open_board,
    pixels_of,
    solve_board,
    tap,
    turns_left,
)
from tests.browser.test_screens import LARGEST_CHANGE
from tests.browser.touch import Finger
from tests.waiting import wait_for

HEXAGONS = deal("pipes", 4, seed=1, grid="hexagonal")
CLOCKWISE = ["upper right", "right", "lower right", "lower left", "left", "upper left"]


def follow_link(page, board):
    page.goto(f"/pipes/#{board}")
    button(page, "Play it").click()
    await_play(page)
    expect(page.locator("#game")).to_have_attribute("data-equipped", "")


def use_tool(page, name):
    button(page, "Tools").click()
    button(page, name).click()


@pytest.mark.parametrize("grid", [grid for grid in GRIDS if grid != "square"])
def test_every_grid_is_solved_by_touch(phone, grid):
    wrap = grid in ("hexagonal", "cube", "triangular")
    follow_link(phone, deal("pipes", 5, seed=1, grid=grid, wrap=wrap, walls=not wrap))
    solve_board(phone, "custom", tap)
    expect(phone.locator("#result-title")).to_have_text("Solved")


def hear(page):
    """The focused tile: its place, its open sides, and the place beyond each side with no wall."""
    focused = page.locator(":focus")
    label, around = (focused.get_attribute(f"aria-{what}") for what in ("label", "description"))
    row, column, opened = re.match(r"Row (\d), column (\d): \w+, open (.*), ", label).groups()
    beyond = re.findall(r"Side ([a-z ]+): row (\d), column (\d)", around)
    sides = {CLOCKWISE.index(side) for side in re.split(", | and ", opened)}
    return (row, column), sides, {CLOCKWISE.index(side): (y, x) for side, y, x in beyond}


def tour(page):
    """Hears every tile, going along each row with the arrow keys."""
    heard = set()
    while (tile := hear(page))[0] not in heard:
        heard.add(tile[0])
        yield tile
        page.keyboard.press("ArrowRight")
        if hear(page)[0] == tile[0]:
            page.keyboard.press("ArrowDown")
            page.keyboard.press("Home")


def ways_that_fit(tiles, laid):
    """Every choice of open sides, by place, in which each pipe meets another."""
    if not tiles:
        yield laid
        return
    (place, sides, beyond), *rest = tiles
    for way in {frozenset((side + turns) % 6 for side in sides) for turns in range(6)}:
        met = [(side, laid[other]) for side, other in beyond.items() if other in laid]
        if way <= set(beyond) and all((s in way) == ((s + 3) % 6 in other) for s, other in met):
            yield from ways_that_fit(rest, {**laid, place: way})


def test_hexagons_are_finished_from_their_speech_alone(laptop):
    follow_link(laptop, HEXAGONS)
    assert_accessible(laptop)
    tiles = list(tour(laptop))
    (solution,) = ways_that_fit(tiles, {})
    assert len(solution) == 16
    for key in ["ArrowUp"] * 3 + ["Home"]:
        laptop.keyboard.press(key)
    last = [place for place, sides, _ in tiles if sides != solution[place]][-1]
    for place, sides, _ in tour(laptop):
        turns = next(n for n in range(6) if {(s + n) % 6 for s in sides} == solution[place])
        for _ in range(turns):
            laptop.keyboard.press("Enter")
        if place == last:
            break
    expect(laptop.locator("#speech")).to_contain_text("Solved")


def test_tools_hints_and_a_reload_on_wrapping_hexagons(laptop):
    board = deal("pipes", 5, seed=2, grid="hexagonal", wrap=True)
    follow_link(laptop, board)
    before = centre(laptop, 12)
    laptop.keyboard.press("d")
    assert centre(laptop, 11) == pytest.approx(before, abs=1)

    use_tool(laptop, "Mark edges")
    box = cell(laptop, 12).bounding_box()
    laptop.mouse.click(box["x"] + 0.7 * box["width"], box["y"] + 0.2 * box["height"])
    expect(laptop.locator("#speech")).to_have_text("Edge upper right: pipe.")
    laptop.keyboard.press("Shift+End")
    assert moves_of(laptop, "custom") == [("note-1", 12), ("note-4", 12)]

    use_tool(laptop, "Copy this board")
    with laptop.expect_download() as download:
        button(laptop, "Save for hexapipes").click()
    text = download.value.path().read_text()
    assert (json.loads(text)["grid"], format_board(read_board(text))) == ("hexagonal", board)

    laptop.reload()
    button(laptop, "Carry on").click()
    left = len(turns_left(laptop, "custom"))
    button(laptop, "Hint").click()
    expect(laptop.locator("#advice")).to_contain_text(re.compile(r"row \d, column \d"))
    button(laptop, "Why?").click()
    button(laptop, "Do it").click()
    assert len(turns_left(laptop, "custom")) < left
    solve_board(laptop, "custom")
    button(laptop, "Show me how").click()
    expect(laptop.locator("#advice")).to_contain_text("1 of 25")


def test_a_save_outlives_a_visit_on_which_its_grid_cannot_be_loaded(laptop):
    follow_link(laptop, HEXAGONS)
    cell(laptop, 5).click()
    laptop.route("**/board/tiled.js", lambda route: route.abort())
    laptop.reload()
    expect(laptop.locator("#mode-summary")).to_contain_text("could not be loaded")
    laptop.unroute("**/board/tiled.js")
    laptop.reload()
    button(laptop, "Carry on").click()
    assert moves_of(laptop, "custom") == [("cw", 5)]


def test_the_skin_and_the_colours_of_groups_are_kept(laptop):
    open_board(laptop, HEXAGONS)
    expect(laptop.locator("#game")).to_have_attribute("data-equipped", "")
    game = game_of(laptop, "custom")
    dry = [at for at, steps in enumerate(distances(game.board, game.tiles)) if steps < 0]
    grouped = next(at for at in dry if joined_to(game.board, game.tiles, at))
    pictures = [pixels_of(laptop, grouped)]
    button(laptop, "Tools").click()
    laptop.get_by_label("Colour every joined group").check()
    pictures.append(pixels_of(laptop, grouped))
    laptop.get_by_label("Look of the pipes").select_option("plain")
    pictures.append(pixels_of(laptop, grouped))
    assert len(set(pictures)) == 3
    laptop.reload()
    expect(laptop.locator("#game")).to_have_attribute("data-equipped", "")
    button(laptop, "Carry on").click()
    wait_for(lambda: pixels_of(laptop, grouped) == pictures[-1])


def test_hexagons_are_watched_and_raced(phone):
    follow_link(phone, HEXAGONS)
    taps = turns_left(phone, "custom")
    solve_board(phone, "custom", tap)
    phone.get_by_role("link", name="Watch").click()
    expect(phone.locator("[role=gridcell]")).to_have_count(16)
    phone.get_by_role("link", name="Race this").click()
    button(phone, "Start the race").click()
    await_play(phone)
    for index in taps:
        tap(phone, index)
    expect(phone.locator("#figure-mine")).to_have_text("16/16")


def test_panning_leaves_the_picture_that_painting_afresh_gives(phone):
    follow_link(phone, deal("pipes", 20, seed=1, grid="hexagonal", wrap=True))
    before = centre(phone, 210)
    phone.evaluate(LARGEST_CHANGE)
    finger = Finger(phone)
    finger.down((200, 400))
    for step in range(1, 13):
        finger.move((200 + 15 * step, 400 - 7 * step))
    finger.up()
    assert centre(phone, 210)[0] > before[0] + 100
    phone.evaluate("new Promise(requestAnimationFrame)")
    assert phone.evaluate(LARGEST_CHANGE) > 100
    phone.evaluate("document.documentElement.dataset.theme = 'light'")
    assert phone.evaluate(LARGEST_CHANGE) < 32
