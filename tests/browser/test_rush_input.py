"""Pipe Rush's controls, on a clock that the test holds."""

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import LAPTOP, PHONE
from tests.browser.playing import (
    button,
    cell,
    centre,
    click,
    game_of,
    moves_of,
    pipeline,
    pixels_of,
    saved,
    start,
)
from tests.browser.rush_clock import open_frozen
from tests.browser.touch import swipe


@pytest.fixture
def page(laptop):
    """A game at time 0, with some pipe laid."""
    open_frozen(laptop, "/rush/")
    start(laptop, "/rush/")
    for index in pipeline(saved(laptop, "rush")["replay"], 3):
        click(laptop, index)
    return laptop


def pours(page):
    return moves_of(page, "rush").count(("pour",))


def test_a_held_key_pours_but_never_speeds_up(page):
    for _ in range(4):
        page.keyboard.down("f")
        page.clock.run_for(400)
    assert pours(page) == 1
    page.keyboard.up("f")
    page.keyboard.press("f")
    assert pours(page) == 2


def test_enter_held_on_the_button_never_speeds_up(page):
    button(page, "Pour now").focus()
    for _ in range(4):
        page.keyboard.down("Enter")
        page.clock.run_for(400)
    assert pours(page) == 1


def test_a_press_just_after_the_countdown_does_not_speed_up(page):
    page.clock.fast_forward(15_200)
    button(page, "Speed up").click()
    page.keyboard.press("f")
    assert pours(page) == 0
    page.clock.fast_forward(1000)
    button(page, "Speed up").click()
    assert pours(page) == 1


def test_a_press_that_began_in_the_countdown_does_not_speed_up(page):
    page.clock.fast_forward(14_900)
    button(page, "Pour now").hover()
    page.mouse.down()
    page.clock.fast_forward(2000)
    page.mouse.up()
    assert pours(page) == 0


def test_the_result_ignores_keys_for_a_second(page):
    button(page, "End game").click()
    button(page, "Yes, end the game").click()
    page.clock.run_for(700)
    expect(page.locator("#result")).to_be_focused()
    page.clock.run_for(900)
    page.keyboard.press("Enter")
    expect(page.locator("#game")).not_to_have_attribute("aria-busy", "true")
    assert game_of(page, "rush").over
    page.clock.run_for(200)
    page.keyboard.press("Enter")
    expect(page.locator("#result")).to_be_hidden()
    assert moves_of(page, "rush") == []


def test_the_hovered_cell_shows_a_ghost(page):
    free = next(index for index in (0, 9, 69) if not game_of(page, "rush").pieces[index])

    def look_with_mouse_at(x, y):
        page.mouse.move(x, y)
        page.clock.run_for(20)
        return pixels_of(page, free)

    button(page, "End game").focus()
    empty = look_with_mouse_at(1, 1)
    assert look_with_mouse_at(*centre(page, free)) != empty
    assert look_with_mouse_at(1, 1) == empty


def test_a_swipe_scrolls_and_lays_nothing(phone):
    start(phone, "/rush/")
    x, y = centre(phone, 9)
    swipe(phone, (x, y), (x, y - 200))
    phone.wait_for_function("() => scrollY > 0")
    assert moves_of(phone, "rush") == []
    expect(phone.get_by_role("grid")).to_have_css("touch-action", "manipulation")


@pytest.mark.parametrize("kind", [PHONE, LAPTOP], ids=["phone", "laptop"])
@pytest.mark.parametrize("density", [1, 1.1, 2.625])
def test_the_canvas_is_sharp_and_its_cells_lie_under_the_pointer(device, kind, density):
    page = device(kind, device_scale_factor=density)
    open_frozen(page, "/rush/")
    start(page, "/rush/")
    box = page.locator("#stage canvas").bounding_box()
    pixels = page.locator("#stage canvas").evaluate("canvas => canvas.width")
    assert pixels == pytest.approx(box["width"] * density, abs=0.1)
    # The wall is dark and the floor light, so the table's corners can be found in the picture.
    brightness = """([x, y]) => {
        const canvas = document.querySelector("#stage canvas");
        const { left, top } = canvas.getBoundingClientRect();
        const at = [x - left, y - top].map((length) => length * devicePixelRatio);
        return canvas.getContext("2d").getImageData(...at, 1, 1).data[0];
    }"""
    corner = cell(page, 9).bounding_box()
    edge, middle = corner["x"] + corner["width"], corner["y"] + corner["height"] / 2
    assert page.evaluate(brightness, [edge - 2, middle]) > 180
    assert page.evaluate(brightness, [edge + 2, middle]) < 100
    page.mouse.click(edge - 2, middle)
    assert moves_of(page, "rush") == [("lay", 9)]
