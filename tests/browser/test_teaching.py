"""Hints, the lesson and "Show me how"."""

import re

from playwright.sync_api import expect

from tests.browser.playing import (
    button,
    cell,
    centre,
    click,
    freeze_time,
    game_of,
    hide_tab,
    moves_of,
    open_board,
    pixels_of,
    saved,
    solve_board,
    start,
    tap,
    turns_left,
)
from tests.browser.touch import Finger

PLACE = re.compile(r"row (\d+), column (\d+)")


def hinted_cell(page, width):
    expect(page.locator("#advice")).to_contain_text("Look at")
    row, column = map(int, PLACE.search(page.locator("#advice").inner_text()).groups())
    return (row - 1) * width + column - 1


def test_a_hint_asks_first_and_takes_three_presses(phone):
    page = phone
    page.emulate_media(reduced_motion="reduce")
    page.set_viewport_size({"width": 360, "height": 640})
    start(page, "/pipes/", size=5)
    place = button(page, "Hint").bounding_box()["y"]
    button(page, "Hint").tap()
    expect(page.get_by_role("dialog")).to_contain_text("will not be ranked")
    button(page, "Cancel").tap()
    assert moves_of(page, "classic") == []

    button(page, "Hint").tap()
    button(page, "Give me a hint").tap()
    target = hinted_cell(page, 5)
    assert target in turns_left(page, "classic")
    assert abs(button(page, "Why?").bounding_box()["y"] - place) < 10
    button(page, "Why?").tap()
    expect(page.locator("#advice")).to_contain_text(re.compile("way"))
    assert moves_of(page, "classic") == [("hint",)]
    button(page, "Do it").tap()
    expect(page.locator("#advice")).to_be_empty()
    assert target not in turns_left(page, "classic")

    solve_board(page, "classic", tap)
    expect(page.locator("#standing")).to_contain_text(re.compile("hint", re.I))
    expect(page.locator("#best")).to_have_text("–")


def test_a_wrong_lock_is_pointed_out_first(laptop):
    start(laptop, "/pipes/", size=5)
    wrong = turns_left(laptop, "classic")[-1]
    cell(laptop, wrong).click(button="middle")
    laptop.keyboard.press("h")
    button(laptop, "Give me a hint").click()
    assert hinted_cell(laptop, 5) == wrong
    laptop.keyboard.press("h")
    expect(laptop.locator("#advice")).to_contain_text("locked")
    laptop.keyboard.press("h")
    expect(cell(laptop, wrong)).not_to_have_accessible_name(re.compile("locked"))


def test_a_hint_follows_a_shift_and_no_tool_stays_on_unseen(laptop):
    page, advice = laptop, laptop.locator("#advice")
    open_board(page, "7x7w:94831e362627bee472e5133ceba4131bea87bc87491563433")
    expect(page.locator("#game")).to_have_attribute("data-equipped", "")

    def mark_edges():
        button(page, "Tools").click()
        button(page, "Mark edges").click()
        expect(advice).to_contain_text("Tap near an edge")

    def named_cells():
        places = PLACE.findall(advice.text_content())
        names = [f"Row {row}, column {column}:" for row, column in places]
        return [
            page.get_by_role("gridcell", name=name).get_attribute("data-cell") for name in names
        ]

    mark_edges()
    for label, words in [("Hint", "Look at"), ("Why?", "any other way")]:
        button(page, label).click()
        expect(advice).to_contain_text(words)
        expect(button(page, "Turn")).to_have_attribute("aria-pressed", "true")
        before, cells = advice.text_content(), named_cells()
        cell(page, 0).press("d")
        cell(page, 0).press("s")
        assert advice.text_content() != before
        assert named_cells() == cells

    mark_edges()
    click(page, 0)
    expect(button(page, "Hint")).to_be_visible()
    expect(advice).to_contain_text("Tap near an edge")


def test_nothing_locks_a_tile_in_the_lesson_and_a_slow_tap_turns_it(phone):
    page = phone
    page.clock.install()
    page.goto("/pipes/")
    button(page, "One-minute lesson").tap()
    expect(page.locator("#advice")).to_contain_text("1 of 5")
    freeze_time(page)
    cell(page, 2).press("l")
    finger = Finger(page)
    finger.down(centre(page, 2))
    page.clock.run_for(1000)
    finger.up()
    expect(page.locator("#advice")).to_contain_text("Good.")
    expect(cell(page, 2)).not_to_have_accessible_name(re.compile("locked"))


def test_the_lesson_is_offered_once_and_saves_nothing(phone):
    page = phone
    page.goto("/pipes/")
    button(page, "One-minute lesson").tap()
    for number in range(1, 6):
        expect(page.locator("#advice")).to_contain_text(f"{number} of 5")
        loose = page.get_by_role("gridcell", name=re.compile("joined$|pump$"))
        for index in [int(tile.get_attribute("data-cell")) for tile in loose.all()]:
            tap(page, index)
        button(page, "Next" if number < 5 else "Play").tap()
    expect(page.locator("#menu")).to_be_visible()
    assert saved(page, "classic") is None
    page.reload()
    expect(button(page, "Lesson")).to_be_visible()
    expect(button(page, "One-minute lesson")).to_be_hidden()


def test_the_lesson_can_be_skipped_and_asks_before_it_pauses_a_run(laptop):
    laptop.goto("/pipes/")
    button(laptop, "One-minute lesson").click()
    expect(laptop.locator("#advice")).to_contain_text("1 of 5")
    hide_tab(laptop)
    hide_tab(laptop, False)
    expect(laptop.locator("#cover")).to_be_hidden()
    button(laptop, "Skip the lesson").click()
    start(laptop, "/pipes/", size=4)
    click(laptop, 0)
    expect(button(laptop, "Undo")).to_be_enabled()

    button(laptop, "New").click()
    button(laptop, "Lesson").click()
    expect(laptop.get_by_role("dialog")).to_contain_text("not ranked")
    button(laptop, "Cancel").click()
    expect(laptop.locator("#menu")).to_be_visible()
    assert not saved(laptop, "classic").get("paused")
    button(laptop, "Lesson").click()
    button(laptop, "Start the lesson").click()
    expect(laptop.locator("#advice")).to_contain_text("1 of 5")
    laptop.goto("/pipes/#3x3:9d8a6cc41")
    button(laptop, "Play it").click()
    expect(button(laptop, "Undo")).to_be_visible()
    expect(button(laptop, "Skip the lesson")).to_be_hidden()


def test_the_lesson_does_not_say_that_a_big_board_will_lose_its_rank(laptop):
    start(laptop, "/pipes/?mode=classic&size=15")
    button(laptop, "New").click()
    button(laptop, "Lesson").click()
    expect(laptop.get_by_role("dialog")).to_contain_text("Your time still ranks")


def test_show_me_how_steps_through_to_the_solution(laptop):
    page = laptop
    page.emulate_media(reduced_motion="reduce")
    start(page, "/pipes/", size=4)
    solve_board(page, "classic")
    solved = game_of(page, "classic").tiles, pixels_of(page, 0)
    button(page, "Show me how").click()
    places = set()
    for number in range(1, 17):
        expect(page.locator("#advice")).to_contain_text(f"{number} of 16")
        places.add(PLACE.search(page.locator("#advice").inner_text()).groups())
        button(page, "Next").click(force=True)
    assert len(places) == 16
    button(page, "Done").click()
    expect(page.locator("#result")).to_be_focused()
    assert (game_of(page, "classic").tiles, pixels_of(page, 0)) == solved
