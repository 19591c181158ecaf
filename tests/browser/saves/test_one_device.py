"""Guests, accounts and tabs that share one browser."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.accounts.flows import new_name, sign_in, sign_out, sign_up
from tests.browser.audit import assert_accessible
from tests.browser.playing import button, moves_of, saved, solve_board, start
from tests.browser.saves.devices import (
    api,
    branch,
    carry_on,
    expect_saved,
    keep,
    put_down,
    turn,
    turns,
)
from tests.browser.sockets import block_sockets

PUZZLE = "/connect/?size=4&seed=1"


@pytest.mark.parametrize("enter", [sign_up, sign_in])
def test_a_guests_progress_joins_the_account_and_leaves_with_it(laptop, enter):
    block_sockets(laptop)
    name = new_name()
    if enter is sign_in:
        sign_up(laptop, name)
        sign_out(laptop)
    laptop.goto(PUZZLE)
    solve_board(laptop, "connect")
    best = saved(laptop, "connect")["outcome"]["turns"]
    expect_saved(laptop, "Saved here")
    laptop.route("**/moves/", lambda route: route.abort())
    start(laptop, "/pipes/", size=4)
    turn(laptop, 0, 1)
    run = saved(laptop, "classic")["run"]
    assert api(laptop, "saves/") == {"saves": [], "bests": {}, "preferences": {}}

    enter(laptop, name)
    laptop.unroute("**/moves/")
    laptop.goto("/pipes/")
    carry_on(laptop)
    turn(laptop, 2)
    put_down(laptop)

    assert api(laptop, f"runs/{run}/")["count"] == 3
    assert api(laptop, "saves/classic/")["run"] == run
    assert api(laptop, "saves/")["bests"] == {"connect-4": best}

    sign_out(laptop)
    laptop.goto(PUZZLE)
    expect(laptop.locator("#best")).to_have_text("–")
    expect(laptop.locator("#turns")).to_have_text("0")
    assert saved(laptop, "classic") is None


def test_an_open_game_follows_a_sign_in_and_its_unsent_moves_wait_out_a_sign_out(laptop):
    block_sockets(laptop.context)
    name, other_tab = new_name(), laptop.context.new_page()
    start(laptop, "/pipes/", size=4)
    turn(laptop, 0)
    run = saved(laptop, "classic")["run"]

    sign_up(other_tab, name)
    expect_saved(laptop, "Synced")
    laptop.context.route("**/api/v1/**", lambda route: route.abort())
    if button(laptop, "Carry on").is_visible():
        carry_on(laptop)
    turn(laptop, 1)
    sign_out(other_tab)
    laptop.context.unroute("**/api/v1/**")

    expect(laptop.locator("#menu")).to_be_visible()
    assert saved(laptop, "classic") is None
    laptop.close()
    sign_in(other_tab, name)
    other_tab.goto("/pipes/")
    expect_saved(other_tab, "Synced")
    assert api(other_tab, f"runs/{run}/")["count"] == 2


def test_two_tabs_follow_each_other_and_one_that_slept_asks(laptop):
    laptop.goto(PUZZLE)
    turn(laptop, 0)
    tab = laptop.context.new_page()
    tab.goto(PUZZLE)
    turn(tab, 0)
    expect(laptop.locator("#turns")).to_have_text("2")

    # A page hears nothing of its own writes, just as a frozen tab hears nothing of another's.
    tab.close()
    laptop.evaluate(
        """() => {
            const key = "pipeyard:guest:save:connect";
            const save = JSON.parse(localStorage[key]);
            save.replay.moves.push([save.clock, "restart"]);
            localStorage[key] = JSON.stringify(save);
            document.querySelector('[data-cell="0"]').focus();
            const enter = new KeyboardEvent("keydown", { key: "Enter", bubbles: true });
            document.activeElement.dispatchEvent(enter);
        }"""
    )

    expect(branch(laptop, "This device, earlier")).to_contain_text("0 turns")
    button(laptop, "Decide later").click()
    assert moves_of(laptop, "connect") == turns(0, 0, 0)
    assert_accessible(laptop)
    button(laptop, "Choose a game").click()
    keep(laptop, "This device, earlier")
    expect(laptop.locator("#turns")).to_have_text("0")

    button(laptop, "Restore another game").click()
    button(laptop, "Discard the earlier games").click()
    expect(laptop.locator("#saved button")).to_be_hidden()
    assert moves_of(laptop, "connect") == [*turns(0, 0), ("restart",)]


def test_a_save_from_a_newer_release_is_left_alone_and_play_goes_on(laptop):
    key, newer = "pipeyard:guest:save:connect", json.dumps({"version": 2, "shape": "unknown"})
    laptop.add_init_script(f"localStorage[{key!r}] = {newer!r}")
    laptop.goto(PUZZLE)

    turn(laptop, 0)

    expect(laptop.locator("#turns")).to_have_text("1")
    expect(laptop.locator("#saved")).to_contain_text("A newer release")
    assert laptop.evaluate("(key) => localStorage[key]", key) == newer
