"""Choosing a grid in the menu, and the way from there to its table and back."""

from playwright.sync_api import expect

from games.rules.board import parse_board
from tests.browser.audit import assert_accessible
from tests.browser.playing import (
    await_play,
    button,
    centre,
    enter,
    focused_cell,
    game_of,
    hide_tab,
    saved,
    solve_board,
    start,
    tap,
)


def pick_grid(page, name):
    page.get_by_text("Grid: ").click()
    expect(page.locator(".grids label svg")).to_have_count(9)
    page.get_by_role("radio", name=name, exact=True).click()


def offered_sizes(page):
    return page.locator(".sizes label:visible").all_inner_texts()


def test_hexagons_are_ranked_by_touch_and_found_again_from_their_table(phone):
    phone.goto("/pipes/")
    pick_grid(phone, "Hexagonal")
    assert offered_sizes(phone) == ["5", "7", "10", "15"]
    assert_accessible(phone)
    start(phone, "/pipes/")
    solve_board(phone, "classic", tap)
    enter(phone, "Hexa")

    phone.locator("#standing .ranks a").first.click()
    expect(phone.locator("#table-title")).to_have_text("Hexagonal 5×5 · World")
    expect(phone.locator("#rows")).to_contain_text("Hexa")
    pick_grid(phone, "Square")
    phone.get_by_label("6 by 6").check()
    phone.get_by_role("link", name="Play this game").click()
    expect(phone.get_by_text("Grid: Square")).to_be_visible()
    expect(phone.get_by_label("6 by 6")).to_be_checked()

    phone.goto("/profile/")
    expect(phone.get_by_role("rowheader", name="Hexagonal 5×5").first).to_be_visible()


def press_on(page, index):
    """Goes to a tile by the arrow keys, row first, and turns it."""
    x, y = centre(page, index)
    while (here := focused_cell(page)) != index:
        at_x, at_y = centre(page, here)
        if abs(y - at_y) > 1:
            page.keyboard.press("ArrowDown" if y > at_y else "ArrowUp")
        else:
            page.keyboard.press("ArrowRight" if x > at_x else "ArrowLeft")
    page.keyboard.press("Enter")


def test_hexagons_are_ranked_by_keys(laptop):
    laptop.goto("/pipes/")
    laptop.get_by_role("radio", name="Classic").focus()
    for key in ("Tab", "Enter", "Tab", "ArrowRight", "Enter"):
        laptop.keyboard.press(key)
    await_play(laptop)
    assert saved(laptop, "classic")["table"] == "classic-hexagonal-5"
    solve_board(laptop, "classic", press_on)
    enter(laptop, "Keys")


def test_a_big_board_says_that_it_still_ranks_after_a_pause(laptop):
    laptop.goto("/leaderboard/?table=wrap-hexagonal-15")
    expect(laptop.get_by_text("may be paused")).to_be_visible()
    laptop.get_by_role("link", name="Play this game").click()
    button(laptop, "Start").click()
    await_play(laptop)
    assert saved(laptop, "wrap")["table"] == "wrap-hexagonal-15"
    hide_tab(laptop)
    expect(laptop.locator("#cover-warning")).to_contain_text("still ranks")


def test_a_grid_is_dealt_here_when_the_server_is_out_of_reach(laptop):
    laptop.route("**/api/v1/runs/", lambda route: route.abort())
    start(laptop, "/pipes/?mode=wrap&grid=etrat&size=5")
    save = saved(laptop, "wrap")
    assert (save["run"], save["table"]) == (None, "wrap-etrat-5")
    assert save["replay"]["board"].startswith("etrat-5x5w:")


def test_a_custom_board_has_a_grid_a_shape_and_inner_walls(laptop):
    laptop.goto("/pipes/?mode=custom")
    pick_grid(laptop, "Hexagonal")
    laptop.get_by_label("Shape").select_option("ring")
    laptop.get_by_label("Inner walls").check()
    start(laptop, "/pipes/", grade="easy")
    board = parse_board(saved(laptop, "custom")["replay"]["board"])
    assert (board.grid, board.tiles[board.tiling.middle]) == ("hexagonal", 0)
    assert any(game_of(laptop, "custom").board.walls)

    laptop.reload()
    button(laptop, "New game").click()
    expect(laptop.get_by_label("Shape")).to_have_value("ring")
    expect(laptop.get_by_label("Inner walls")).to_be_checked()
