"""The optional tools of Classic and Wrap."""

import re

from playwright.sync_api import expect

from tests.browser.playing import (
    button,
    cell,
    centre,
    click,
    game_of,
    moves_of,
    open_board,
    saved,
    solve_board,
    start,
)


def start_with_tools(page, **choices):
    start(page, "/pipes/", **choices)
    expect(page.locator("#game")).to_have_attribute("data-equipped", "")


def use_tool(page, name):
    button(page, "Tools").click()
    button(page, name).click()


def set_option(page, label, checked=True):
    button(page, "Tools").click()
    page.get_by_label(label).set_checked(checked)
    button(page, "Close").click()


def test_a_checkpoint_goes_back_or_is_kept_and_the_run_still_ranks(laptop):
    page = laptop
    start_with_tools(page, size=4)
    click(page, 0)
    marked = game_of(page, "classic").tiles
    use_tool(page, "Set a checkpoint")
    expect(page.locator("#checkpoint-bar")).to_be_visible()
    click(page, 1)
    click(page, 2)
    button(page, "Go back").click()
    assert game_of(page, "classic").tiles == marked
    expect(page.locator("#checkpoint-bar")).to_be_hidden()

    for key in "cfk":
        page.keyboard.press(key)
    assert moves_of(page, "classic")[-3:] == [("mark",), ("half", 2), ("keep",)]
    solve_board(page, "classic")
    expect(page.locator("#standing")).to_contain_text("Verified")


def test_dragging_locks_and_unlocks_a_line(laptop):
    start_with_tools(laptop)
    button(laptop, "Lock").click()
    for first, last, locked in [(6, 11, range(6, 12)), (11, 9, range(6, 9))]:
        laptop.mouse.move(*centre(laptop, first))
        laptop.mouse.down()
        laptop.mouse.move(*centre(laptop, last))
        laptop.mouse.up()
        game = game_of(laptop, "classic")
        assert [index for index in range(36) if game.locked[index]] == list(locked)

    # A tap that slips over an edge locks the tile that it began on.
    box = cell(laptop, 20).bounding_box()
    laptop.mouse.move(box["x"] + 2, box["y"] + 20)
    laptop.mouse.down()
    laptop.mouse.move(box["x"] - 3, box["y"] + 20)
    laptop.mouse.up()
    assert list(game_of(laptop, "classic").locked[19:21]) == [False, True]


def test_edge_marks_by_key_and_by_tap(laptop):
    start_with_tools(laptop)
    cell(laptop, 7).focus()
    for spoken in ["pipe", "no pipe"]:
        laptop.keyboard.press("Shift+ArrowLeft")
        expect(laptop.locator("#speech")).to_have_text(f"Edge left: {spoken}.")
    use_tool(laptop, "Mark edges")
    expect(laptop.locator("#advice")).to_contain_text("Tap near an edge")
    x, y = centre(laptop, 7)
    laptop.mouse.click(x, y - 20)
    assert moves_of(laptop, "classic") == [("note-right", 6), ("note-right", 6), ("note-down", 1)]


def test_locking_on_leaving_and_hiding_the_clock(laptop):
    start_with_tools(laptop)
    set_option(laptop, "Lock a turned tile")
    set_option(laptop, "Hide the clock")
    for index in (7, 7, 8):
        click(laptop, index)
    assert moves_of(laptop, "classic") == [("cw", 7), ("cw", 7), ("lock", 7), ("cw", 8)]
    expect(laptop.locator("#time")).to_have_text("Hidden")


def test_cues_can_be_turned_off_but_an_unsolved_board_is_still_explained(laptop):
    # It has a loop, and one turn of cell 11 meets every end by closing off a pair.
    open_board(laptop, "4x4:9494b5e8a1e43574")
    expect(laptop.locator("#cues")).to_contain_text("close a loop")
    set_option(laptop, "Show loops", False)
    expect(laptop.locator("#cues")).to_be_empty()
    click(laptop, 11)
    expect(laptop.locator("#cues")).to_contain_text(re.compile("Every end is met.*loop.*cut off"))


def test_shifting_moves_the_view_and_taps_follow_it(laptop):
    start_with_tools(laptop, mode="wrap")
    corner = centre(laptop, 0)
    use_tool(laptop, "Shift the view")
    button(laptop, "Shift right").click()
    laptop.keyboard.press("s")
    laptop.mouse.click(*corner)
    assert moves_of(laptop, "wrap") == [("cw", 35)]


def test_copying_a_board_dealt_offline_counts_as_a_hint_too(laptop):
    laptop.route("**/api/v1/runs/", lambda route: route.abort())
    start_with_tools(laptop)
    use_tool(laptop, "Copy this board")
    button(laptop, "Copy it").click()
    expect(laptop.get_by_label("Net game ID", exact=True)).to_be_visible()
    assert moves_of(laptop, "classic") == [("hint",)]


def test_copying_an_unfinished_run_counts_as_a_hint(laptop, phone):
    start_with_tools(laptop)
    use_tool(laptop, "Copy this board")
    expect(laptop.get_by_role("dialog")).to_contain_text("counts as a hint")
    button(laptop, "Copy it").click()
    board = saved(laptop, "classic")["replay"]["board"]
    expect(laptop.get_by_label("Net game ID", exact=True)).to_have_value(board)
    assert moves_of(laptop, "classic") == [("hint",)]

    phone.goto(laptop.get_by_label("Link", exact=True).input_value())
    button(phone, "Play it").tap()
    expect(phone.locator("#note")).to_contain_text(re.compile("This board is (easy|medium|hard)"))
    assert saved(phone, "custom")["replay"]["board"] == board
