"""Arcade, its guided level and practice, through the real server and worker."""

import re

from playwright.sync_api import expect

from tests.browser.arcade import SEED, SEEDED, lay, practise, route
from tests.browser.audit import assert_accessible
from tests.browser.playing import (
    SET_PREFERENCE,
    button,
    cell,
    enter,
    freeze_time,
    moves_of,
    saved,
    start,
    tap,
    type_on,
)
from tests.browser.rooms import party
from tests.browser.rush_clock import await_server_time, open_frozen

LONG_BREAK = 4000


def speed_up(page):
    """A second press straight after the first would be taken for a late "Pour now"."""
    page.keyboard.press("f")
    page.clock.fast_forward(701)
    page.keyboard.press("f")


def leave_practice(page):
    page.keyboard.press("p")
    button(page, "Leave practice").click()


def open_practised(page, reached):
    page.add_init_script(SEEDED)
    open_frozen(page, "/rush/?mode=arcade")
    page.evaluate(SET_PREFERENCE, ["rush-level-arcade", str(reached)])


def test_a_newcomer_is_guided_and_then_ranks_a_game(phone):
    page = phone
    page.clock.install()
    page.goto("/rush/?mode=arcade")
    page.locator("#start").tap()
    guide = page.locator(".guide")
    expect(guide).to_contain_text("first piece")
    freeze_time(page)
    page.clock.fast_forward(60_000)
    tap(page, 0)
    expect(cell(page, 0)).to_have_accessible_name(re.compile("empty"))
    for index in (22, 23, 34, 33, None, 35, None, 25):
        tap(page, index) if index else page.locator(".hold").tap()
    expect(guide).to_contain_text("Your pipe is ready")
    speed_up(page)
    page.clock.fast_forward(2000)
    expect(page.locator("#level-card")).to_contain_text("each crossing pays more")
    assert saved(page, "rush") is None
    page.clock.fast_forward(LONG_BREAK)
    expect(page.locator("#level")).to_have_text("1")

    way = route(saved(page, "rush")["replay"]["seed"], 1)
    lay(page, way["cells"])
    page.keyboard.press("h")
    expect(page.locator(".hold")).to_have_accessible_name(re.compile("Swap with the reserve"))
    assert moves_of(page, "rush")[-1] == ("hold",)
    speed_up(page)
    await_server_time(page, way["time"] + 1000)
    page.clock.fast_forward(way["time"] + 250)
    expect(page.locator("#level-card")).to_contain_text("A bonus pipe pays 750")
    button(page, "End game").tap()
    button(page, "Yes, end the game").tap()
    page.clock.resume()
    expect(page.locator("#result-figure")).to_have_text(f"{way['score']:,}")
    enter(page, "Arcadian")
    page.goto("/leaderboard/?table=rush-arcade")
    expect(page.locator("tr.mine")).to_contain_text(f"{way['score']:,}")


def test_each_piece_is_met_and_the_next_is_introduced(laptop):
    page = laptop
    open_practised(page, 9)
    meetings = [
        (2, "bonus", "bonus pipe, .*with brew", "A reservoir holds"),
        (3, "reservoir", "reservoir, .*with brew", "pieces drop down"),
        (5, "gap", "with brew, gap in the wall", "A pump drives"),
        (6, "pump", "pump, .*with brew", "A one-way pipe"),
        (7, "", "one-way pipe, inlet .*with brew", "a bonus round"),
        (9, "", "end piece, open", "End piece+1,000"),
    ]
    for level, through, label, news in meetings:
        practise(page, level)
        way = route(SEED, level, through)
        lay(page, way["cells"])
        speed_up(page)
        page.clock.fast_forward(way["time"] + 500)
        expect(page.locator("#level-card")).to_contain_text(news)
        expect(page.locator("#score")).to_have_text(f"{way['score']:,}")
        expect(page.get_by_role("gridcell", name=re.compile(label)).first).to_be_attached()
        leave_practice(page)
    assert saved(page, "rush") is None


def test_a_bonus_round_drops_downwards_on_a_phone_and_practice_waits(phone):
    page = phone
    open_practised(page, 4)
    practise(page, 4)
    rows = page.get_by_role("grid").get_by_role("row")
    expect(rows).to_have_count(7)
    tap(page, 0)
    page.clock.run_for(50)
    type_on(page, 10)
    expect(page.locator("#speech")).to_contain_text("At row 6, column 1:")
    page.clock.fast_forward(5000)
    page.goto("/rush/")
    expect(button(page, "Carry on")).to_be_visible()
    page.clock.fast_forward(60_000)
    page.keyboard.press("Enter")
    expect(page.locator("#countdown")).to_have_text("15")
    for index in (60, 50):
        expect(cell(page, index)).not_to_have_accessible_name(re.compile("empty"))
    page.clock.fast_forward(15_000)
    expect(page.locator("#level-card")).to_contain_text("The bonus round won 0 points")
    page.clock.fast_forward(LONG_BREAK)
    expect(page.locator("#level")).to_have_text("5")
    expect(rows).to_have_count(10)
    page.clock.resume()
    assert_accessible(page)


def test_the_guide_can_be_skipped_and_classic_loads_nothing_of_arcade(laptop):
    page, fetched = laptop, []
    page.on("request", lambda request: fetched.append(request.url))
    page.goto("/rush/")
    page.locator("#start").click()
    expect(page.locator(".guide")).to_be_visible()
    assert_accessible(page)
    button(page, "Skip").click()
    expect(page.locator("#level")).to_have_text("1")
    assert saved(page, "rush")["run"]
    assert [address for address in fetched if "arcade" in address] == []


def test_a_game_outlasts_a_reload_and_can_be_watched_and_raced(laptop):
    page = laptop
    start(page, "/rush/", mode="arcade")
    page.keyboard.press("h")
    page.reload()
    expect(page.locator(".hold")).to_have_accessible_name(re.compile("Swap with the reserve"))
    # The clock is held until the server has given the time.
    expect(page.locator("#countdown")).not_to_have_text(page.locator("#countdown").inner_text())
    page.keyboard.press("f")
    expect(page.locator("#standing")).to_contain_text("nothing to rank")
    run = saved(page, "rush")["run"]
    page.goto(f"/runs/{run}/")
    expect(page.get_by_role("gridcell", name=re.compile("tank"))).to_be_attached()
    page.goto(f"/race/rush/?run={run}")
    page.locator("#menu [data-starts-race]").click()
    page.locator(".hold").click()
    expect(page.locator(".hold")).to_have_accessible_name(re.compile("Swap with the reserve"))


def test_it_plays_in_a_room(phone):
    party.make_room(phone, "Ann")
    party.choose(phone, mode="rush", rush="rush-arcade")
    party.start_round(phone)
    phone.locator(".hold").tap()
    tap(phone, 0)
    assert moves_of(phone, party.slot_of(phone)) == [("hold",), ("lay", 0)]
    phone.keyboard.press("f")
    expect(party.part(phone, "headline")).to_be_visible()


def test_it_plays_on_when_its_sounds_cannot_be_loaded(laptop):
    page = laptop
    page.route("**/arcade/sounds.js", lambda request: request.abort())
    start(page, "/rush/", mode="arcade")
    with page.expect_event("requestfailed", lambda request: "sounds.js" in request.url):
        page.evaluate(SET_PREFERENCE, ["music", True])
    page.keyboard.press("h")
    assert moves_of(page, "rush") == [("hold",)]


def test_a_replay_gives_a_bonus_round_no_goal(laptop):
    laptop.goto("/rush/")
    lengths = laptop.evaluate(
        """async () => {
            const site = document.querySelector("script[src$='pages/site.js']").src;
            const { default: rush } = await import(new URL("../games/rush/game.js", site));
            const { Rules, commentary } = await rush.forMode("arcade");
            return [3, 4].map((level) => commentary.figures(new Rules({ seed: 7 }, level))[2][1]);
        }"""
    )
    assert lengths == ["0/11", "0"]
