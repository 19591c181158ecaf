"""The release writes a data folder and two browsers' storage, and today's code opens them.

Only what a player or an API client sees is checked, so that the forms of storage may change.
"""

import base64
import json
import re
import zlib
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect, sync_playwright

from games.rules.replay import replay
from tests.browser.accounts.flows import sign_in
from tests.browser.chromium import LAPTOP, launch
from tests.browser.playing import await_play, button, click
from tests.operating.cluster import Cluster
from tests.plays import solving_moves
from tests.promises import written
from tests.site import MANAGE, Site
from tests.waiting import wait_for
from tests.web import WebPlayer

PATIENCE = 30_000
expect.set_options(timeout=PATIENCE)

# Their words may be improved, but not their figures.
SENTENCES = {"reason", "warning", "notice"}
# They move with the clock.
PASSING = {"next_in", "last_seen", "last_seen_at", "made_at", "today", "last_closed"}


@pytest.fixture(scope="module")
def new_device():
    with sync_playwright() as playwright:
        browser, faults = launch(playwright), []

        def new_device(site):
            options = {"locale": "en-GB", "service_workers": "block", "reduced_motion": "reduce"}
            context = browser.new_context(base_url=site.url, **LAPTOP, **options)
            context.set_default_timeout(PATIENCE)
            context.on("weberror", lambda fault: faults.append(fault.error.stack))
            return context

        yield new_device
    assert faults == []


@pytest.fixture(scope="module")
def kept(release, new_device, tmp_path_factory):
    """All that was stored, with the site started again on today's code."""
    site, hands = Site(tmp_path_factory.mktemp("upgraded")), written.hands_for(release)
    site.run_from(release.program)
    kept = SimpleNamespace(site=site, devices=[new_device(site), new_device(site)])
    try:
        site.start()
        kept.client, kept.runs = written.play_by_api(site)
        guest, account = (device.new_page() for device in kept.devices)
        kept.guest = written.play_as_guest(guest, hands)
        kept.account = written.play_as_account(account, hands, site)
        written.moderate(site, kept.account.player, kept.runs["hidden"]["id"])
        players = [kept.client, kept.account.player, written.client_of(guest, site)]
        paths = [paths_of(player, kept.account.daily["table"]) for player in players]
        kept.before = list(map(answers, players, paths))
        assert site.stop() == 0
        written.enter_unheard(guest, hands, kept.guest)
        kept.account.unsent, kept.account.turns_left = written.move_unheard(account, hands)
        guest.close()
        account.close()
        with Cluster(site) as cluster:
            cluster.start("web", "web", f"--port={site.port}")
            cluster.wait_for_web()
            kept.pending = written.leave_pending(site)

        site.command = MANAGE
        site.start()
        kept.after = list(map(answers, players, paths))
        yield kept
    finally:
        site.stop()
    assert "Traceback" not in site.console.read_text()


def paths_of(player, daily):
    return [
        *["me/", "me/runs/", "me/data/", "saves/", f"daily/{daily.removeprefix('daily-')}/"],
        *(f"leaderboards/{table}/" for table in ["rush-classic", "classic-4", daily]),
        "leaderboards/rush-classic/?country=XK",
        *(f"runs/{run['id']}/" for run in player.call("GET", "me/runs/")),
    ]


def answers(player, paths):
    return {path: player.call("GET", path) for path in paths}


def losses(then, now, place=""):
    """Where `now` does not say all that `then` did. It may say more."""
    if isinstance(then, dict) and isinstance(now, dict):
        passing = PASSING | ({"elapsed"} if then.get("status") == "playing" else set())
        for key in then.keys() - passing:
            old, new = then[key], now.get(key, ...)
            if key in SENTENCES and old and isinstance(new, str) and new:
                old, new = (re.findall(r"\d+", sentence) for sentence in (old, new))
            yield from losses(old, new, f"{place} {key}")
    elif isinstance(then, list) and isinstance(now, list) and len(then) == len(now):
        for index, pair in enumerate(zip(then, now, strict=True)):
            yield from losses(*pair, f"{place} {index}")
    elif then != now:
        yield f"{place}: {then!r} became {now!r}"


def expect_profile(page, then):
    page.goto("/profile/")
    for game, best in then.bests:
        expect(page.locator("#best-rows tr", has_text=game)).to_contain_text(best)
    for link, result in then.games:
        row = page.locator("#history tr", has=page.locator(f'a[href="{link}"]'))
        expect(row).to_contain_text(result)
    for link, _ in then.games:
        page.goto(link)
        expect(page.get_by_role("gridcell").first).to_be_visible()


def test_the_same_cookies_get_all_the_same_answers(kept):
    assert [row["name"] for row in kept.client.table()] == ["李明 <b>", "Ada"]
    lost = list(losses(kept.before, kept.after))
    assert not lost, "\n".join(lost)


def test_a_pending_run_is_ranked_and_an_unfinished_one_goes_on(kept):
    player, run_id = kept.pending
    assert player.verdict(run_id)["ranks"]["world"] == 1

    run = kept.runs["playing"]
    moves = solving_moves(run["replay"])
    end = {"from": 1, "moves": moves[1:], "outcome": replay({**run["replay"], "moves": moves})}
    kept.client.call("POST", f"runs/{run['id']}/moves/", end)
    assert kept.client.verdict(run["id"])["outcome"] == end["outcome"]


def test_a_guests_browser_has_its_games_and_sends_its_entry(kept):
    page, guest = kept.devices[0].new_page(), kept.guest
    assert (len(guest.bests), len(guest.games)) == (3, 3)
    page.goto("/pipes/")
    [row] = wait_for(lambda: kept.client.table("classic-4"), every=0.2)
    assert (row["name"], row["country"], row["run"]) == ("Zoë", "NO", guest.unsent_entry)
    expect(page.locator('#themes [value="dark"]')).to_be_checked()
    expect(page.locator('[data-preference="sound"]')).to_be_checked(checked=guest.sound)
    expect_profile(page, guest)

    page.goto(written.PUZZLE_LINK)
    expect(page.locator("#turns")).to_have_text("1")
    for index in guest.turns_left:
        click(page, index)
    expect(page.locator("#result-title")).to_have_text("Perfect")


def test_an_accounts_browser_is_signed_in_and_sends_its_moves(kept):
    page, account = kept.devices[1].new_page(), kept.account
    path, moves = f"runs/{account.unsent['run']}/", account.unsent["replay"]["moves"]
    assert (kept.after[1][path]["count"], len(moves)) == (0, 1)
    page.goto("/pipes/")
    wait_for(lambda: account.player.call("GET", path)["replay"]["moves"] == moves, every=0.2)
    button(page, "Carry on").click()
    await_play(page)
    for index in account.turns_left:
        click(page, index)
    expect(page.locator("#result-title")).to_have_text("Solved")
    expect_profile(page, account)


def test_the_password_brings_the_cloud_save_and_the_desk_to_a_new_device(kept, new_device):
    page = new_device(kept.site).new_page()
    sign_in(page, "Ada", written.PASSWORD)
    page.goto("/connect/")
    expect(page.locator("#turns")).to_have_text("1")

    hidden = kept.runs["hidden"]["id"]
    assert written.HIDING_REASON in kept.client.verdict(hidden)["review"]["notice"]
    page.goto(f"/admin/desk/case/{hidden}/")
    for words in [written.HIDING_REASON, "Too quick"]:
        expect(page.locator("#content")).to_contain_text(words)


def test_links_open_for_a_stranger(kept, new_device):
    page, shared = new_device(kept.site).new_page(), kept.runs["unranked"]
    assert WebPlayer(kept.site.url).verdict(shared["id"])["replay"] == shared["replay"]
    packed = base64.urlsafe_b64encode(zlib.compress(json.dumps(shared["replay"]).encode()))
    for link in [f"/runs/{shared['id']}/", f"/runs/link/#{packed.decode().rstrip('=')}"]:
        page.goto(link)
        expect(page.get_by_role("gridcell")).to_have_count(16)
