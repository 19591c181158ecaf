"""Whole games of Classic, Wrap and Flow."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import LAPTOP, PHONE
from tests.browser.playing import (
    await_play,
    button,
    click,
    enter,
    freeze_time,
    hide_tab,
    moves_of,
    saved,
    solve_board,
    start,
    tap,
    turns_left,
    type_on,
)

WAYS = {"mouse": (LAPTOP, click), "touch": (PHONE, tap), "keyboard": (LAPTOP, type_on)}

ANNOUNCE_SAVE = """async (slot) => {
    const site = document.querySelector("script[src$='pages/site.js']").src;
    (await import(new URL("../store/device.js", site))).saves.replaced.send(slot);
}"""


def deal_instead(page, board):
    """Swaps the server's board for one on which the test knows what the water does."""

    def swap(route):
        answer = route.fetch()
        run = answer.json()
        route.fulfill(response=answer, json={**run, "replay": {**run["replay"], "board": board}})

    page.route("**/api/v1/runs/", swap)


@pytest.mark.parametrize("way", WAYS)
@pytest.mark.parametrize("mode", ["classic", "wrap", "flow"])
def test_winning(device, mode, way):
    kind, press = WAYS[way]
    page = device(kind)
    start(page, "/pipes/", mode=mode, size=4)
    solve_board(page, mode, press)
    expect(page.locator("#result-title")).to_have_text("Solved")
    expect(page.locator("#standing")).to_contain_text("Verified")
    recorded = page.request.get(f"/api/v1/runs/{saved(page, mode)['run']}/").json()["outcome"]
    minutes, rest = divmod(recorded["time"], 60_000)
    for shown in ("#time", "#result-figure", "#best"):
        expect(page.locator(shown)).to_have_text(f"{minutes}:{rest / 1000:06.3f}")


def test_a_solve_reaches_the_table_of_its_size_and_speed(laptop):
    start(laptop, "/pipes/", mode="flow", size=4, edges="wrap", speed="steady")
    for index in turns_left(laptop, "flow"):
        click(laptop, index)
    # The form outlasts a save from another tab, which fills the card anew.
    expect(laptop.locator("#entry")).to_be_visible()
    laptop.evaluate(ANNOUNCE_SAVE, "flow")
    enter(laptop, "Plumber", "XK")
    laptop.locator(".ranks a").last.click()
    expect(laptop.locator("#table-title")).to_have_text("Flow 4×4, wrapping, steady · Kosovo")
    expect(laptop.locator("#rows")).to_contain_text("Plumber")
    address = "/pipes/?mode=flow&edges=wrap&size=4&speed=steady"
    expect(laptop.get_by_role("link", name="Play this game")).to_have_attribute("href", address)


@pytest.mark.parametrize(
    ("board", "title", "time"),
    [("3x3:9d8a6cc41", "Leak", "0:28.000"), ("3x3:9d8a14c41", "Sealed in", "0:28.000")],
)
def test_losing_flow(laptop, board, title, time):
    laptop.clock.install()
    deal_instead(laptop, board)
    start(laptop, "/pipes/", mode="flow")
    expect(laptop.locator("#count-label")).to_have_text("Flow in")
    expect(button(laptop, "Undo")).to_be_hidden()
    laptop.clock.fast_forward(21_000)
    expect(laptop.get_by_role("gridcell", name="pump, filled")).to_be_visible()
    laptop.clock.fast_forward(8000)
    expect(laptop.locator("#result-title")).to_have_text(title)
    expect(laptop.locator("#result-figure")).to_have_text(time)
    expect(laptop.locator("#entry")).to_be_hidden()

    # Lost behind the menu, it leaves the menu where it is.
    button(laptop, "Play again").click()
    button(laptop, "New").click()
    expect(button(laptop, "Continue")).to_be_visible()
    laptop.clock.fast_forward(29_000)
    expect(button(laptop, "Continue")).to_be_hidden()
    expect(laptop.locator("#menu")).to_be_visible()


def test_leaving_covers_the_board_and_holds_the_clock(laptop):
    page = laptop
    page.clock.install()
    page.goto("/pipes/")
    freeze_time(page)
    start(page, "/pipes/", size=4)
    page.clock.run_for(1000)
    hide_tab(page)
    expect(page.locator("#stage > canvas")).to_be_hidden()
    expect(page.get_by_role("grid")).to_have_count(0)
    page.clock.fast_forward(60_000)
    hide_tab(page, False)
    page.reload()
    page.clock.fast_forward(60_000)
    expect(page.locator("#cover")).to_contain_text("Classic 4×4, at 0:01")
    expect(page.locator("#stage > canvas")).to_be_hidden()

    button(page, "Carry on").click()
    expect(page.locator("#note")).to_contain_text(re.compile("pause", re.I))
    solve_board(page, "classic")
    page.clock.resume()
    expect(page.locator("#result-figure")).to_have_text("0:01.000")
    expect(page.locator("#standing")).to_contain_text(re.compile("pause", re.I))
    expect(page.locator("#best")).to_have_text("0:01.000")


def test_each_mode_keeps_its_own_game(laptop):
    page = laptop
    start(page, "/pipes/", mode="classic")
    click(page, 1)
    button(page, "New").click()
    start(page, "/pipes/", mode="wrap", size=12)
    click(page, 143)
    page.goto("/")
    expect(page.locator("#unfinished a")).to_have_text(
        [re.compile("Classic 6×6"), re.compile("Wrap 12×12")]
    )
    page.goto("/pipes/")
    button(page, "New game").click()
    page.get_by_label("Classic").check()
    button(page, "Continue").click()
    await_play(page)
    button(page, "New").click()
    page.keyboard.press("Escape")
    click(page, 2)
    assert moves_of(page, "classic") == [("cw", 1), ("cw", 2)]
    assert moves_of(page, "wrap") == [("cw", 143)]

    start(page, "/rush/")
    page.goto("/pipes/?mode=rush")
    expect(page.locator("#cover")).to_be_visible()
    assert saved(page, "rush")


def test_flow_offers_only_its_own_sizes(laptop):
    laptop.goto("/pipes/")
    laptop.get_by_label("12 by 12").check()
    laptop.get_by_label("Flow", exact=True).check()
    expect(laptop.locator("#menu").get_by_role("radio", name=" by ")).to_have_count(5)
    expect(laptop.get_by_label("8 by 8")).to_be_checked()


STORAGE_FAULTS = {
    "blocked": "Object.defineProperty(window, 'localStorage', {get() { throw new Error('no') }})",
    "full": "Storage.prototype.setItem = () => { throw new Error('QuotaExceededError') }",
    "damaged": 'Storage.prototype.getItem = () => \'{"version": 1, "replay": [[nul\'',
    "wrong shape": "Storage.prototype.getItem = () => '[null, 7, {\"replay\": 1}]'",
}


@pytest.mark.parametrize("fault", STORAGE_FAULTS)
def test_bad_storage_never_stops_play(laptop, fault):
    laptop.add_init_script(STORAGE_FAULTS[fault])
    start(laptop, "/pipes/", size=4)
    click(laptop, 0)
    expect(laptop.locator("#count")).to_have_text("1")
    laptop.goto("/connect/?size=4&seed=1")
    click(laptop, 0)
    expect(laptop.locator("#turns")).to_have_text("1")
    laptop.goto("/rush/")
    button(laptop, "Start").click()
    button(laptop, "Skip").click()
    await_play(laptop)
    button(laptop, "End game").click()
    button(laptop, "Yes, end the game").click()
    expect(laptop.locator("#result-title")).to_have_text("Game ended")
