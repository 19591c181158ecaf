"""Every way to turn and lock a tile."""

import re

from playwright.sync_api import expect

from tests.browser.playing import button, cell, centre, click, freeze_time, moves_of, start, tap
from tests.browser.touch import Finger, swipe


def test_mouse_buttons(laptop):
    start(laptop, "/pipes/")
    for index, which in enumerate(["left", "right", "middle"]):
        cell(laptop, index).click(button=which)
    click(laptop, 2)
    assert moves_of(laptop, "classic") == [("cw", 0), ("ccw", 1), ("lock", 2)]
    expect(laptop.locator("#speech")).to_have_text("That tile is locked.")


def test_ctrl_click_turns_back_once_and_keys_work_on_any_layout(laptop):
    start(laptop, "/pipes/")
    expect(laptop.locator("#game")).to_have_attribute("data-equipped", "")
    cell(laptop, 0).click(modifiers=["Control"])
    # A Mac asks for the menu as the button goes down.
    laptop.keyboard.down("Control")
    laptop.mouse.move(*centre(laptop, 5))
    laptop.mouse.down()
    cell(laptop, 5).dispatch_event("contextmenu")
    assert moves_of(laptop, "classic") == [("ccw", 0), ("ccw", 5)]
    laptop.mouse.up()
    laptop.keyboard.up("Control")

    # Russian, and then AZERTY, whose Q is where QWERTY has A.
    for key, code in zip("йясaqр", "QZCQAH", strict=True):
        press = {"key": key, "code": f"Key{code}", "ctrlKey": code == "Z"}
        cell(laptop, 5).dispatch_event("keydown", press)
    expect(button(laptop, "Give me a hint")).to_be_visible()
    assert moves_of(laptop, "classic")[2:] == [("ccw", 5), ("undo",), ("mark",), ("ccw", 5)]


def test_a_slow_pinch_neither_locks_nor_turns(phone):
    phone.clock.install()
    start(phone, "/pipes/")
    freeze_time(phone)
    finger = Finger(phone)
    board = phone.get_by_role("grid").bounding_box()
    for other in (centre(phone, 28), (board["x"] + 50, board["y"] - 8)):
        finger.down(centre(phone, 7), other)
        phone.clock.run_for(1000)
        finger.up()
    tap(phone, 0)
    assert moves_of(phone, "classic") == [("cw", 0)]


def test_the_buttons_under_the_board(phone):
    start(phone, "/pipes/")
    for index, name in enumerate(["Turn back", "Lock", "Turn"]):
        button(phone, name).tap()
        expect(button(phone, name)).to_have_attribute("aria-pressed", "true")
        tap(phone, index)
    expect(button(phone, "Redo")).to_be_disabled()
    # The lock is worth a question.
    for name in ["Undo", "Redo", "Restart", "Restart it"]:
        button(phone, name).tap()
    expect(button(phone, "Undo")).to_be_disabled()
    turns = [("ccw", 0), ("lock", 1), ("cw", 2)]
    assert moves_of(phone, "classic") == [*turns, ("undo",), ("redo",), ("restart",)]


def test_a_long_press_locks_and_opens_no_menu(phone):
    start(phone, "/pipes/")
    finger = Finger(phone)
    finger.down(centre(phone, 7))
    expect(cell(phone, 7)).to_have_accessible_name(re.compile("locked"))
    finger.up()
    assert moves_of(phone, "classic") == [("lock", 7)]
    menu = "cell => cell.dispatchEvent(new Event('contextmenu', {bubbles: true, cancelable: true}))"
    assert cell(phone, 7).evaluate(menu) is False


def test_a_drag_is_never_a_tap(phone, laptop):
    start(phone, "/pipes/")
    swipe(phone, centre(phone, 7), centre(phone, 8))
    start(laptop, "/pipes/")
    laptop.mouse.move(*centre(laptop, 7))
    laptop.mouse.down()
    for index in (8, 7):
        laptop.mouse.move(*centre(laptop, index))
    laptop.mouse.up()
    assert moves_of(phone, "classic") == moves_of(laptop, "classic") == []


def test_fast_taps_and_two_thumbs_lose_nothing(phone):
    start(phone, "/pipes/")
    finger, spots = Finger(phone), [centre(phone, 0), centre(phone, 35)]
    for _ in range(6):
        finger.down(spots[0])
        finger.up()
    finger.down(*spots)
    finger.up()
    expect(phone.locator("#count")).to_have_text("8")

    for _ in range(12):
        finger.down(spots[0])
        finger.up()
    for answer, turns in [("Cancel", "20"), ("Restart it", "0")]:
        button(phone, "Restart").tap()
        button(phone, answer).tap()
        expect(phone.locator("#count")).to_have_text(turns)


def test_keys(laptop):
    start(laptop, "/pipes/", mode="wrap", size=4)
    keys = ["Enter", "Space", "ArrowLeft", "q", "Shift+Enter", "ArrowUp", "f", "L"]
    for key in [*keys, "u", "Control+z", "r", "Control+y", "Control+z", "Control+Shift+Z"]:
        laptop.keyboard.press(key)
    turns = [("cw", 0), ("cw", 0), ("ccw", 3), ("ccw", 3), ("half", 15), ("lock", 15)]
    history = [(kind,) for kind in ["undo", "undo", "redo", "redo", "undo", "redo"]]
    # A held key undoes on and on, but turns only once.
    for key in ["u", "u", "Enter", "Enter"]:
        laptop.keyboard.down(key)
    held = [("undo",)] * 2 + [("cw", 15)]
    assert moves_of(laptop, "wrap") == turns + history + held


def test_tab_reaches_the_board_and_walls_stop_the_arrows(laptop):
    start(laptop, "/pipes/")
    button(laptop, "Menu and settings").focus()
    for key in ["Tab", "ArrowLeft", "ArrowUp"]:
        laptop.keyboard.press(key)
    expect(cell(laptop, 0)).to_be_focused()
    laptop.keyboard.press("Enter")
    sentence = r"^Now \w+, open [a-z, ]+, (not )?joined; \d+ of 36 tiles joined\.$"
    expect(laptop.locator("#speech")).to_have_text(re.compile(sentence))
