"""Custom boards: dealt by grade, pasted, opened from a file, and too large to see whole."""

import pytest
from playwright.sync_api import expect

from games.rules.board import parse_board
from games.rules.grade import grade
from tests.browser.playing import (
    await_play,
    button,
    cell,
    centre,
    click,
    moves_of,
    open_board,
    open_import,
    saved,
    solve_board,
    start,
)
from tests.browser.touch import Finger, swipe
from tests.games.rules.spellings import net_save
from tests.waiting import wait_for

BOARD = "3x3:9d8a6cc41"


def deal_custom(page, width, height, wanted="medium"):
    page.goto("/pipes/")
    page.get_by_label("Custom").check()
    page.get_by_label("Width").fill(str(width))
    page.get_by_label("Height").fill(str(height))
    start(page, "/pipes/", grade=wanted)


@pytest.mark.parametrize("wanted", ["easy", "hard"])
def test_dealing_by_size_and_grade(laptop, wanted):
    deal_custom(laptop, 11, 9, wanted)
    board = parse_board(saved(laptop, "custom")["replay"]["board"])
    assert (board.width, board.height, grade(board)) == (11, 9, wanted)


def test_a_pasted_board_plays_and_leaves_the_slots_alone(laptop):
    start(laptop, "/pipes/")
    click(laptop, 3)
    button(laptop, "New").click()
    open_board(laptop, "\ufeff 3×3:9D8 A6C\r\nC41 \n")
    assert saved(laptop, "custom")["replay"]["board"] == BOARD
    solve_board(laptop, "custom")
    expect(laptop.locator("#standing")).to_contain_text("not ranked")
    assert moves_of(laptop, "classic") == [("cw", 3)]


def test_files_open_however_they_were_saved(laptop):
    save = net_save(PARAMS="3x3", CPARAMS="3x3", DESC=BOARD[4:])
    sentence = f"Día 1: “{BOARD.replace('x', '×')}” have fun\r\n"
    encodings = ["utf-16", "utf-16-be", "windows-1252"]
    for data in [save.encode(), *map(sentence.encode, encodings)]:
        open_import(laptop)
        file = {"name": "a.txt", "mimeType": "text/plain", "buffer": data}
        laptop.get_by_label("Or open a file").set_input_files(file)
        await_play(laptop)
        assert saved(laptop, "custom")["replay"]["board"] == BOARD
        button(laptop, "New").click()


def test_what_cannot_be_taken_is_named_and_the_text_is_kept(laptop):
    open_import(laptop)
    causes = {
        "3x3:9d8": "tiles",
        "5x5#123456": "seed",
        "2x2:1111": "no solution",
        "101x2:11": "100",
    }
    for text, cause in causes.items():
        laptop.locator("#import-text").fill(text)
        button(laptop, "Play it").click()
        expect(laptop.locator("#import-error")).to_contain_text(cause)
        expect(laptop.locator("#import-text")).to_have_value(text)


def test_a_board_with_several_solutions_plays_and_says_so(laptop):
    open_board(laptop, "3x3w:513117317")
    expect(laptop.locator("#note")).to_contain_text("several solutions")


def test_scrolling_pans_a_large_board_and_zooms_it_with_ctrl(laptop):
    deal_custom(laptop, 50, 50, "easy")
    expect(button(laptop, "Fit")).to_be_visible()
    middle = cell(laptop, 25 * 50 + 25)
    before = middle.bounding_box()
    middle.hover()
    laptop.mouse.wheel(40, 60)
    wait_for(lambda: middle.bounding_box() != before)
    panned = before | {"x": before["x"] - 40, "y": before["y"] - 60}
    assert middle.bounding_box() == pytest.approx(panned, abs=2)
    laptop.keyboard.down("Control")
    laptop.mouse.wheel(0, -100)
    wait_for(lambda: middle.bounding_box()["width"] > 1.3 * before["width"])


def test_a_large_board_pans_zooms_and_survives_a_reload(phone):
    deal_custom(phone, 50, 50, "easy")
    expect(button(phone, "Fit")).to_be_visible()
    middle = 25 * 50 + 25
    (x, y), size = centre(phone, middle), cell(phone, middle).bounding_box()["width"]
    swipe(phone, (200, 400), (120, 340))
    assert centre(phone, middle) == pytest.approx((x - 80, y - 60), abs=6)

    finger = Finger(phone)
    finger.down((150, 400), (250, 400))
    finger.move((100, 400), (300, 400))
    finger.up()
    assert cell(phone, middle).bounding_box()["width"] == pytest.approx(2 * size, rel=0.1)
    assert moves_of(phone, "custom") == []

    button(phone, "Fit").tap()
    expect(cell(phone, 0)).to_be_in_viewport(ratio=1)
    expect(cell(phone, 2499)).to_be_in_viewport(ratio=1)
    phone.touchscreen.tap(*centre(phone, 2499))
    # One finger of a pinch may stay where it is.
    finger.down((150, 400), (250, 400))
    finger.move((150, 400), (300, 400))
    finger.up()
    phone.reload()
    expect(phone.locator("#cover")).to_contain_text("50×50")
    assert moves_of(phone, "custom") == [("cw", 2499)]
