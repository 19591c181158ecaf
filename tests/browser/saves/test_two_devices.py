"""One account on a phone and a laptop, which share nothing but the server."""

import pytest
from playwright.sync_api import expect

from tests.browser.accounts.flows import new_name, sign_in, sign_up
from tests.browser.audit import assert_accessible
from tests.browser.chromium import PHONE
from tests.browser.playing import button, moves_of, saved, solve_board, start
from tests.browser.saves.devices import (
    api,
    branch,
    carry_on,
    expect_moves,
    expect_saved,
    keep,
    pick_up,
    put_down,
    turn,
    turns,
)

ANDROID = "Mozilla/5.0 (Linux; Android 14) Chrome/130.0 Mobile Safari/537.36"


@pytest.fixture
def pair(device, laptop):
    """Both show the same run, which the phone began by turning tile 0."""
    phone, name = device(PHONE, user_agent=ANDROID), new_name()
    sign_up(phone, name)
    sign_in(laptop, name)
    start(phone, "/pipes/", size=4)
    turn(phone, 0)
    put_down(phone)
    laptop.goto("/pipes/")
    # A save that arrives before the menu opens is put on the board instead.
    offer = button(laptop, "Continue").or_(button(laptop, "Carry on"))
    expect(offer).to_be_visible()
    expect_moves(laptop, "classic", turns(0))
    offer.click()
    return phone, laptop


def test_a_game_is_carried_both_ways_and_stays_the_same_run(pair):
    phone, laptop = pair
    run = saved(phone, "classic")["run"]

    turn(laptop, 1, 2)
    put_down(laptop)
    pick_up(phone)
    expect_moves(phone, "classic", turns(0, 1, 2))
    carry_on(phone)
    solve_board(phone, "classic")
    expect(phone.locator("#result-title")).to_have_text("Solved")
    put_down(phone)
    pick_up(laptop)

    expect(laptop.locator("#result-title")).to_have_text("Solved")
    expect(laptop.locator("#best")).to_have_text(phone.locator("#result-figure").inner_text())
    assert api(laptop, f"runs/{run}/")["replay"] == saved(laptop, "classic")["replay"]
    expect(laptop.locator("#choice")).to_have_count(0)


def test_after_both_played_offline_the_player_chooses_and_can_go_back(pair):
    phone, laptop = pair
    run = saved(phone, "classic")["run"]
    for page in pair:
        page.context.set_offline(True)
    pick_up(phone)
    carry_on(phone)
    turn(phone, 1)
    turn(laptop, 2, 3)
    expect_saved(laptop, "Offline, saved here")

    phone.context.set_offline(False)
    put_down(phone)
    laptop.context.set_offline(False)

    expect(branch(laptop, "This device")).to_contain_text("3 turns")
    expect(branch(laptop, "This device")).to_contain_text("not ranked")
    expect(branch(laptop, "Chrome on Android")).to_contain_text("2 turns")
    expect(laptop.locator("#choice canvas")).to_have_count(2)
    assert_accessible(laptop)
    keep(laptop, "This device")
    expect_saved(laptop, "Synced")
    assert saved(laptop, "classic")["run"] is None
    pick_up(phone)
    expect_moves(phone, "classic", turns(0, 2, 3))

    laptop.reload()
    button(laptop, "Restore another game").click()
    keep(laptop, "Chrome on Android")
    assert moves_of(laptop, "classic") == turns(0, 1)
    carry_on(laptop)
    solve_board(laptop, "classic")
    put_down(laptop)
    assert api(laptop, f"runs/{run}/")["replay"] == saved(laptop, "classic")["replay"]


def test_a_fresh_device_takes_up_the_save_instead_of_its_own_new_puzzle(phone, laptop):
    name = new_name()
    sign_up(phone, name)
    phone.goto("/connect/?size=4&seed=1")
    turn(phone, 0, 0)
    put_down(phone)
    sign_in(laptop, name)
    laptop.evaluate("localStorage.clear()")

    laptop.goto("/connect/")

    expect(laptop.locator("#turns")).to_have_text("2")
    expect_saved(laptop, "Synced")
    assert api(laptop, "saves/connect/")["replay"] == saved(phone, "connect")["replay"]

    # An address puts the game aside, and its hint follows the board to the other device.
    button(laptop, "Hint").click()
    laptop.goto("/connect/?size=4&seed=2")
    button(laptop, "Restore another game").click()
    expect(branch(laptop, "This device, earlier")).to_contain_text("2 turns")
    laptop.keyboard.press("Escape")
    put_down(laptop)
    pick_up(phone)
    expect_moves(phone, "connect", [])
    phone.goto("/connect/?size=4&seed=1")
    expect(phone.locator("#note")).to_contain_text("A hint was used")
