"""The room that a board gets, and zooming."""

import pytest
from playwright.sync_api import expect

from games.rules.board import parse_board
from games.rules.deal import deal
from tests.browser.chromium import PHONE
from tests.browser.playing import button, cell, centre, moves_of, open_board, pixels_of, start
from tests.browser.watch.watching import packed

SMALL_PHONE = {**PHONE, "viewport": {"width": 360, "height": 560}}
OVERFLOWING = """(buttons) => buttons.filter((button) =>
    button.scrollWidth > button.clientWidth || button.getBoundingClientRect().right > innerWidth
).map((button) => button.outerHTML)"""


def test_a_laptop_shows_every_row_of_25(laptop):
    open_board(laptop, deal("pipes", 25, seed=1))
    expect(button(laptop, "Fit")).to_be_visible()
    for corner in (0, 624):
        expect(cell(laptop, corner)).to_be_in_viewport(ratio=1)
    assert cell(laptop, 0).bounding_box()["width"] >= 27
    expect(laptop.locator(".minimap")).to_be_hidden()
    by_default = pixels_of(laptop, 0)
    button(laptop, "Tools").click()
    laptop.get_by_label("Look of the pipes").select_option("plain")
    assert pixels_of(laptop, 0) == by_default


def test_a_ring_opens_on_its_pump_under_the_name_of_its_grid(device):
    page = device(SMALL_PHONE)
    board = deal("pipes", 21, seed=1, grid="hexagonal", shape="ring")
    open_board(page, board)
    expect(cell(page, parse_board(board).pump)).to_be_in_viewport(ratio=1)
    expect(page.locator(".minimap")).to_be_visible()
    x, _ = centre(page, parse_board(board).pump)
    assert abs(x - 180) < 20
    expect(page.locator("#board-kind")).to_have_text("Hexagonal")


def test_tools_asked_for_before_they_arrive_open_whole_on_a_phone(device):
    page = device(PHONE, viewport={"width": 360, "height": 640})
    held = []
    page.route("**/tools/equip.js", lambda route: held.append(route))
    with page.expect_request("**/tools/equip.js"):
        start(page, "/pipes/", mode="wrap", size=4)
    button(page, "Tools").tap()
    held[0].continue_()
    for name in ("Set a checkpoint", "Close"):
        expect(button(page, name)).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("size", [(360, 560), (844, 390)])
def test_tools_leave_the_board_as_it_is(device, size):
    page = device(PHONE, viewport=dict(zip(("width", "height"), size, strict=True)))
    start(page, "/pipes/", mode="wrap", size=12)
    expect(button(page, "Zoom in")).to_be_in_viewport(ratio=1)
    before = cell(page, 0).bounding_box()
    assert before["width"] >= 20
    assert page.locator(".top button, .controls button").evaluate_all(OVERFLOWING) == []
    for tool, shown in [("Set a checkpoint", "Go back"), ("Shift the view", "Shift up")]:
        button(page, "Tools").tap()
        button(page, tool).tap()
        expect(button(page, shown)).to_be_in_viewport(ratio=1)
    button(page, "Tools").tap()
    button(page, "Mark edges").tap()
    expect(page.locator("#advice")).to_be_in_viewport(ratio=0.99)
    assert cell(page, 0).bounding_box() == before


def test_the_minimap_goes_where_it_is_pressed_and_then_out_of_the_way(device):
    page = device(SMALL_PHONE)
    open_board(page, deal("pipes", 25, seed=1))
    minimap = page.locator(".minimap")
    expect(minimap).to_have_css("position", "absolute")
    box = minimap.bounding_box()
    minimap.tap(position={"x": box["width"] - 8, "y": box["height"] - 8})
    cell(page, 624).tap()
    assert moves_of(page, "custom") == [("cw", 624)]
    button(page, "Fit").tap()
    expect(minimap).to_be_hidden()


def test_a_replay_with_small_tiles_can_be_zoomed(device):
    page = device(SMALL_PHONE, reduced_motion="reduce")
    game = {"version": 1, "game": "pipes", "board": deal("pipes", 12, seed=1), "moves": []}
    page.goto(f"/runs/link/#{packed(game)}")
    tile = page.get_by_role("gridcell").first
    button(page, "Zoom in").wait_for()
    before = tile.bounding_box()["width"]
    button(page, "Zoom in").tap()
    expect(page.locator(".minimap")).to_be_visible()
    assert tile.bounding_box()["width"] > 1.3 * before
