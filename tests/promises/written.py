"""What people store with the release. Nothing here may depend on today's pages."""

import runpy
from types import SimpleNamespace

from playwright.sync_api import expect

from games.rules.replay import replay
from tests.plays import solving_moves
from tests.waiting import wait_for
from tests.web import WebPlayer, quick_finish

PASSWORD = "copper elbow 42"
PIPES = {"game": "pipes", "size": 4, "wrap": False}
SAVE = {"version": 1, "game": "connect", "board": "3x3:9d8a6cc41", "moves": [[5, "cw", 0]]}
PUZZLE_LINK = "/connect/?size=4&seed=11"
HIDING_REASON = "Played by a script"

HIDE = """
from accounts.models import User
from leaderboard.desk.models import Kind
from leaderboard.desk.rulings import rule
rule(Kind.HIDE, {run!r}, User.objects.get(username="Ada"), {reason!r})
"""


def hands_for(release):
    """The release's own helpers for its pages."""
    return SimpleNamespace(**runpy.run_path(release.source / "tests/browser/playing.py"))


def client_of(page, site):
    """An API client with a browser's cookies."""
    player = WebPlayer(site.url)
    player.session.cookies.clear()
    for cookie in page.context.cookies():
        player.session.cookies.set(cookie["name"], cookie["value"], domain="127.0.0.1")
    return player


def _send(player, run, moves, **more):
    player.call("POST", f"runs/{run['id']}/moves/", {"from": 0, "moves": moves, **more})
    return player.verdict(run["id"])


def _solve(player, run, **more):
    moves = solving_moves(run["replay"], gap=5)
    return _send(player, run, moves, outcome=replay({**run["replay"], "moves": moves}), **more)


def _in_outbox(page, ending):
    return wait_for(lambda: ending in page.evaluate("JSON.stringify(localStorage)"))


def play_by_api(site):
    """A guest with a run of each status but `pending`, and one that will be hidden."""
    player = WebPlayer(site.url)
    runs = {"hidden": player.play("Suspect"), "verified": player.play("李明 <b>", "XK")}
    wrong = player.call("POST", "runs/", {"game": "rush", "mode": "classic"})
    end = quick_finish(wrong)
    runs["rejected"] = _send(player, wrong, end["moves"], outcome=end["outcome"] | {"score": 999})
    runs["unranked"] = _solve(player, player.call("POST", "runs/", PIPES), paused=True)
    player.call("PUT", f"runs/{runs['unranked']['id']}/share/")
    unfinished = player.call("POST", "runs/", PIPES)
    runs["playing"] = _send(player, unfinished, solving_moves(unfinished["replay"])[:1])
    assert [run["status"] for run in runs.values()] == ["verified", *list(runs)[1:]]

    player.call("PUT", "saves/connect/", {"revision": 0, "replay": SAVE, "clock": 10})
    player.call("PUT", "bests/", {"bests": {"classic-6": 41250, "connect-5": 31}})
    player.call("PUT", "preferences/", {"preferences": {"sound": True}})
    return player, runs


def leave_pending(site):
    """With no worker running, its task stays in the data folder's queue."""
    player = WebPlayer(site.url)
    run = player.call("POST", "runs/", {"game": "rush", "mode": "rush"})
    player.call("POST", f"runs/{run['id']}/moves/", quick_finish(run))
    entered = player.call("PUT", f"runs/{run['id']}/entry/", {"name": "Late", "country": "JP"})
    assert entered["status"] == "pending"
    return player, run["id"]


def play_as_guest(page, hands):
    """Three finished games and a puzzle under way. It stops at the form for the last one's name."""
    hands.start(page, "/rush/")
    for index in hands.pipeline(hands.saved(page, "rush")["replay"], 1):
        hands.click(page, index)
    page.keyboard.press("f")
    expect(page.locator("#entry")).to_be_visible()

    page.goto("/connect/?size=4&seed=7")
    expect(hands.cell(page, 0)).to_be_visible()
    hands.solve_board(page, "connect")
    expect(page.locator("#result-title")).to_have_text("Perfect")
    page.goto(PUZZLE_LINK)
    expect(page.locator("#turns")).to_have_text("0")
    first, *turns_left = hands.turns_left(page, "connect")
    hands.click(page, first)
    expect(page.locator("#turns")).to_have_text("1")

    hands.start(page, "/pipes/", mode="classic", size=4)
    hands.solve_board(page, "classic")
    expect(page.locator("#entry option")).not_to_have_count(1)
    run = hands.saved(page, "classic")["run"]
    wait_for(lambda: page.request.get(f"/api/v1/runs/{run}/").json()["status"] == "verified")

    page.locator('#themes [value="dark"]').evaluate("choice => choice.click()")
    page.locator('[data-preference="sound"]').evaluate("choice => choice.click()")
    sound = page.locator('[data-preference="sound"]').is_checked()
    return SimpleNamespace(unsent_entry=run, turns_left=turns_left, sound=sound, **profile(page))


def play_as_account(page, hands, site):
    """An entry, a daily and a cloud save. It stops at a game that has just been dealt."""
    page.goto("/accounts/signup/")
    page.get_by_label("Name", exact=True).fill("Ada")
    page.get_by_label("Email").fill("ada@example.org")
    page.get_by_label("Password").fill(PASSWORD)
    hands.button(page, "Sign up").click()
    page.wait_for_url("/profile/")

    player = client_of(page, site)
    player.play("Ada", "FR")
    daily = _solve(player, player.call("POST", "daily/attempt/", {}))
    player.call("PUT", f"runs/{daily['id']}/entry/", {"name": "Ada", "country": "FR"})

    page.goto(PUZZLE_LINK)
    expect(page.locator("#turns")).to_have_text("0")
    hands.click(page, 0)
    hands.hide_tab(page)
    expect(page.locator("#saved span")).to_have_text("Synced")

    hands.start(page, "/pipes/", mode="wrap", size=4)
    return SimpleNamespace(player=player, daily=daily, **profile(page))


def enter_unheard(page, hands, guest):
    """For when the site is down."""
    page.get_by_label("Name", exact=True).fill("Zoë")
    page.locator("#entry select").select_option("NO")
    hands.button(page, "Enter score").click()
    _in_outbox(page, f"{guest.unsent_entry}/entry/")


def move_unheard(page, hands):
    """For when the site is down. Gives the save, and the turns that it still needs."""
    first, *turns_left = hands.turns_left(page, "wrap")
    hands.click(page, first)
    hands.hide_tab(page)
    save = hands.saved(page, "wrap")
    _in_outbox(page, f"{save['run']}/moves/")
    return save, turns_left


def moderate(site, reporter, run_id):
    reporter.call("POST", f"runs/{run_id}/reports/", {"about": "run", "comment": "Too quick"})
    site.manage("moderators", "add", "Ada")
    site.python(HIDE.format(run=run_id, reason=HIDING_REASON))


def profile(beside):
    """Its bests, and the link and result of each finished game, as another tab shows them."""
    page = beside.context.new_page()
    page.goto("/profile/")
    expect(page.locator("#history-rows a").first).to_be_visible()
    bests = page.locator("#best-rows tr").evaluate_all(
        "rows => rows.map(({ cells }) => [cells[0].innerText, cells[1].innerText])"
    )
    games = page.locator("#history-rows tr:has(a)").evaluate_all(
        "rows => rows.map((row) => [row.querySelector('a').pathname, row.cells[1].innerText])"
    )
    page.close()
    return {"bests": bests, "games": [game for game in games if game[1][0].isdigit()]}
