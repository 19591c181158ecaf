import base64
import json
import re
import zlib

from playwright.sync_api import expect

from games.rules.deal import deal
from tests.browser.audit import assert_accessible
from tests.browser.playing import await_play, button, cell, click, saved, solve_board, start, tap
from tests.browser.watch.watching import check_in_view, entered_run, packed, picture, start_run
from tests.plays import scoring_moves

STORED = "JSON.stringify(Object.entries(localStorage).sort())"
PARTS = ("#stage", "#ghost", ".lanes", ".game > .stats", ".controls")


def bar(page, lane):
    return page.locator(f"#lane-{lane}").evaluate("(bar) => bar.position")


def replay_in(link):
    return json.loads(zlib.decompress(base64.urlsafe_b64decode(link.split("#")[1] + "==")))


def begin_frozen(page):
    """Starts the race with the page's clock standing still."""
    expect(button(page, "Start the race")).to_be_visible()
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 60)
    button(page, "Start the race").click()
    await_play(page)


def test_racing_a_puzzle_keeps_nothing_and_replaces_nothing(site, phone):
    run = entered_run(site, "pipes", start=1000)
    moves, finish = run["replay"]["moves"], run["outcome"]["time"]
    phone.clock.install()
    start(phone, "/pipes/", size=5)
    tap(phone, 0)
    phone.goto(f"/runs/{run['id']}/")
    phone.get_by_role("link", name="Race this").tap()
    expect(phone.locator(".caption-player")).to_have_text("Ada")
    before, writes = saved(phone, "classic")["replay"], []
    # These are written whenever the page is idle, race or no race.
    idle = "/outbox|save:classic|asked-to-last/"
    kept = f"Object.entries(localStorage).filter(([key]) => !{idle}.test(key)).sort()"
    others = phone.evaluate(kept)
    phone.on("request", lambda sent: sent.url.endswith("/api/v1/runs/") and writes.append(sent))

    begin_frozen(phone)
    expect(phone.locator("#lead")).to_have_text("Neck and neck")
    phone.clock.run_for(400)
    for _, _, index in moves:
        tap(phone, index)
    phone.clock.run_for(1000)
    expect(phone.locator("#result-title")).to_have_text(f"You won by {(finish - 400) / 1000:.3f} s")
    assert bar(phone, "mine") == 1 > bar(phone, "theirs") > 0
    expect(phone.locator("#decider-mine")).to_have_text("0:00.400")

    button(phone, "Race again").last.tap()
    phone.clock.run_for(800)
    expect(phone.locator("#figure-theirs")).not_to_have_text("16/16")
    phone.clock.run_for(2200)
    expect(phone.locator("#figure-theirs")).to_have_text("16/16")
    expect(phone.locator("#lead")).to_have_text("The ghost has finished")
    expect(button(phone, "Fit")).to_be_hidden()
    check_in_view(phone, *PARTS)
    phone.clock.resume()
    assert_accessible(phone)
    assert (saved(phone, "classic")["replay"], phone.evaluate(kept), writes) == (before, others, [])


def test_racing_pipe_rush_deals_the_same_pieces(site, laptop):
    run = entered_run(site, "rush")
    laptop.clock.install()
    # The address names the wrong game, and the page finds the right one.
    laptop.goto(f"/race/pipes/?run={run['id'].upper()}")
    laptop.wait_for_url(f"**/race/rush/?run={run['id']}")
    expect(button(laptop, "Start the race")).to_be_visible()
    dealt, stored = picture(laptop, "#ghost canvas"), laptop.evaluate(STORED)
    begin_frozen(laptop)
    laptop.clock.run_for(run["outcome"]["time"] + 200)
    expect(laptop.locator("#lead")).to_have_text("100 points behind")
    assert laptop.locator("#ghost canvas").evaluate("(canvas) => canvas.toDataURL()") != dealt
    for move in scoring_moves(run["replay"])[:-1]:
        click(laptop, move[2])
    button(laptop, "Pour now").click()
    check_in_view(laptop, *PARTS, "#pour", "#queue")
    laptop.clock.fast_forward(3000)
    laptop.clock.resume()
    expect(laptop.locator("#result-title")).to_have_text("You lost by 50 points")
    expect(laptop.locator("#standing")).to_have_text("Ada: 100 points, 0 levels cleared.")
    assert laptop.evaluate(STORED) == stored
    assert_accessible(laptop)

    button(laptop, "Send").click()
    expect(button(laptop, "Copy link")).to_be_focused()
    sent = laptop.locator("#share-link").input_value()
    assert "/race/rush/?run=link#" in sent
    assert replay_in(sent) == replay_in(laptop.locator("#watch").get_attribute("href"))
    assert len(replay_in(sent)["moves"]) == len(scoring_moves(run["replay"]))
    expect(laptop.locator("#watch-ghost")).to_have_attribute("href", f"/runs/{run['id']}/")

    laptop.keyboard.press("Escape")
    button(laptop, "Race again").click()
    button(laptop, "End game").click()
    button(laptop, "Yes, end the game").click()
    expect(laptop.locator("#result-title")).to_have_text("You lost by 100 points")
    expect(laptop.locator("#figure-theirs")).to_have_text("100")


def test_racing_ones_private_run_offers_to_share_it_with_a_friend(laptop, phone):
    start_run(laptop, "/pipes/", mode="flow", size=4, speed="gentle")
    solve_board(laptop, "flow")
    moves = saved(laptop, "flow")["replay"]["moves"]
    laptop.locator("#watch").click()
    laptop.get_by_role("link", name="Race this").click()
    expect(laptop.locator("#race-private")).to_be_visible()
    assert_accessible(laptop)
    button(laptop, "Send").click()
    button(laptop, "Share and get the link").click()
    expect(button(laptop, "Copy link")).to_be_focused()

    phone.goto(laptop.locator("#share-link").input_value())
    button(phone, "Start the race").tap()
    await_play(phone)
    for _, _, index in moves:
        tap(phone, index)
    expect(phone.locator("#result-title")).to_have_text(re.compile(r"You (won|lost) by"))
    expect(phone.locator("#figure-mine")).to_have_text("16/16")


def test_a_large_board_in_a_link_is_raced_under_the_lens(phone):
    game = {"version": 1, "game": "pipes", "board": deal("pipes", 25, seed=1), "moves": []}
    phone.goto(f"/race/pipes/?run=link#{packed(game)}")
    button(phone, "Start the race").tap()
    await_play(phone)
    assert cell(phone, 0).bounding_box()["width"] >= 30
    button(phone, "Fit").tap()
    expect(cell(phone, 0)).to_be_in_viewport(ratio=1)
    check_in_view(phone, *PARTS, ".zooming")
