"""Whole games of Pipe Rush, through the real server and worker."""

import re

from playwright.sync_api import expect

from tests.browser.playing import (
    await_play,
    button,
    cell,
    click,
    enter,
    freeze_time,
    pipeline,
    saved,
    start,
    tap,
    type_on,
)
from tests.browser.rush_clock import await_server_time, open_frozen, skip_to_result

# In milliseconds: how long the brew takes through a piece of Classic's first level, or sped up.
PACE, FAST_PACE = 2500, 250
LEVEL_BREAK = 2000
LONGEST_DEAL = 10_000


def lay_pipe(page, length, press):
    for index in pipeline(saved(page, "rush")["replay"], length):
        press(page, index)


def test_clearing_a_level_by_clicking_reaches_both_tables(device):
    page = device(locale="en-AT")
    open_frozen(page, "/rush/")
    start(page, "/rush/")
    lay_pipe(page, 10, click)
    page.keyboard.press("f")
    page.clock.fast_forward(PACE)
    expect(page.locator("#length")).to_have_text("1/10")
    button(page, "Speed up").click()
    await_server_time(page, PACE + 9 * FAST_PACE + LEVEL_BREAK)
    page.clock.fast_forward(9 * FAST_PACE)
    expect(page.locator("#level-card")).to_contain_text(
        re.compile(r"Level 1 done.*Total\s*\+200", re.S)
    )
    page.clock.fast_forward(LEVEL_BREAK)
    expect(page.locator("#level")).to_have_text("2")
    button(page, "End game").click()
    button(page, "Yes, end the game").click()
    page.clock.resume()
    expect(page.locator("#result")).to_contain_text("1 level cleared")
    score = page.locator("#result-figure").inner_text()
    expect(page.locator("#best")).to_have_text(score)

    enter(page, "  <b>Zoë</b> 🐉 ")
    expect(page.locator("#standing")).to_contain_text(re.compile(r"#\d+ World.*#1 +Austria"))
    for link in page.locator(".ranks a").evaluate_all("links => links.map((a) => a.href)"):
        page.goto(link)
        row = page.locator("tr.mine")
        expect(row.locator("bdi")).to_have_text("<b>Zoë</b> 🐉")
        expect(row.get_by_role("link")).to_have_text(score)
        expect(row.get_by_alt_text("Austria")).to_have_js_property("complete", True)
        assert row.get_by_alt_text("Austria").evaluate("flag => flag.naturalWidth") > 0


def test_keyboard_game_and_the_next_is_entered_by_itself(laptop):
    page = laptop
    open_frozen(page, "/rush/")
    expect(page.locator("#menu")).to_be_focused()
    page.keyboard.press("Enter")
    await_play(page)
    lay_pipe(page, 1, type_on)
    page.keyboard.press("f")
    await_server_time(page, PACE)
    skip_to_result(page, PACE)
    expect(page.locator("#result")).to_contain_text("Ran out of pipe at length 1 of 10")
    expect(page.locator("#entry select")).to_have_value("GB")
    name = page.get_by_label("Name", exact=True)
    expect(page.locator("#game")).not_to_have_attribute("data-deaf", "")
    name.press_sequentially("K")
    name.press("Enter")
    expect(page.locator("#entry-error")).to_contain_text("2")
    name.press("End")
    name.press_sequentially("eys")
    name.press("Enter")
    expect(page.locator("#standing")).to_contain_text("Entered as Keys")

    freeze_time(page)
    page.keyboard.press("Enter")
    await_play(page)
    lay_pipe(page, 2, type_on)
    page.keyboard.press("f")
    await_server_time(page, 2 * PACE)
    skip_to_result(page, 2 * PACE)
    expect(page.locator("#result-figure")).to_have_text("100")
    expect(page.locator("#standing")).to_contain_text("Entered as Keys")
    expect(page.locator("#entry")).to_be_hidden()


def test_phone_table_is_upright_and_turns_in_mid_game(phone):
    page = phone
    open_frozen(page, "/rush/")
    start(page, "/rush/", mode="rush")
    rows = page.get_by_role("row")
    expect(page.get_by_role("grid").get_by_role("row")).to_have_count(10)
    expect(rows.first.get_by_role("gridcell")).to_have_count(7)
    lay_pipe(page, 2, tap)
    upright_queue = page.locator("#queue").get_attribute("aria-label")
    cell(page, 0).focus()
    page.keyboard.press("ArrowDown")
    expect(cell(page, 1)).to_be_focused()

    page.set_viewport_size({"width": 844, "height": 390})
    expect(page.get_by_role("grid").get_by_role("row")).to_have_count(7)
    expect(page.locator("#queue")).not_to_have_attribute("aria-label", upright_queue)
    page.keyboard.press("ArrowDown")
    expect(cell(page, 11)).to_be_focused()
    page.keyboard.press("f")
    skip_to_result(page, 2 * PACE)
    expect(page.locator("#result")).to_contain_text("length 2 of 13")


def test_a_reload_loses_nothing_and_the_clock_runs_on(laptop):
    """The real clock is the point here."""
    page = laptop
    start(page, "/rush/")
    lay_pipe(page, 2, click)
    page.keyboard.press("f")
    before = saved(page, "rush")
    page.goto("/privacy/")
    page.goto("/rush/")
    expect(page.locator("#result-figure")).to_have_text("100")
    assert saved(page, "rush")["replay"] == before["replay"]
    expect(page.locator("#standing")).to_contain_text("Verified")


def test_a_start_that_a_sign_in_overtakes_does_not_blame_the_server(laptop):
    def as_someone_else(route):
        route.continue_(headers={**route.request.headers, "x-owner": "1-1"})

    laptop.route("**/api/v1/runs/", as_someone_else)
    open_frozen(laptop, "/rush/")
    start(laptop, "/rush/")
    expect(laptop.locator("#note")).to_contain_text("Someone signed in or out just then")


def test_without_a_server_the_page_deals_and_says_so(laptop):
    page = laptop
    page.route("**/api/v1/runs/", lambda route: None)
    open_frozen(page, "/rush/")
    page.locator("#start").click()
    page.clock.fast_forward(LONGEST_DEAL)
    await_play(page)
    expect(page.locator("#note")).to_contain_text("unranked")
    lay_pipe(page, 1, click)
    page.keyboard.press("f")
    skip_to_result(page, PACE)
    expect(page.locator("#standing")).to_contain_text("unranked")
    expect(page.locator("#entry")).to_be_hidden()
    expect(page.locator("#best")).to_have_text("50")
