"""Finding one's way through the tables, and from a table to its game."""

from playwright.sync_api import expect

from tests.browser.playing import await_play, button, click, saved, start
from tests.browser.watch.watching import await_viewer, finish
from tests.web import WebPlayer


def play_this_game(page, table):
    page.goto(f"/leaderboard/?table={table}")
    expect(page.locator("#table-title")).to_contain_text("World")
    page.get_by_role("link", name="Play this game").click()


def test_next_shows_the_top_of_a_page_and_back_returns_to_the_place(phone, site):
    player = WebPlayer(site.url)
    for number in range(45):
        run = player.call("POST", "runs/", {"game": "pipes", "size": 4, "wrap": True})
        finish(player, run, f"Pager {number}", start=1, gap=1)
    phone.goto("/leaderboard/?table=wrap-4")
    ranks = phone.locator("#rows .rank")

    button(phone, "Next").click()
    expect(ranks.first).to_have_text("26")
    expect(ranks.first).to_be_in_viewport()
    expect(phone.locator("#table-title")).to_be_focused()

    phone.locator("#rows a").last.click()
    await_viewer(phone, "ended")
    phone.go_back()
    expect(ranks.first).to_have_text("26")
    expect(ranks.last).to_be_in_viewport()
    button(phone, "Previous").click()
    expect(ranks.first).to_have_text("1")


def test_a_tables_link_leads_to_its_game_whatever_was_played_last(laptop):
    start(laptop, "/rush/", mode="classic")
    classic = saved(laptop, "rush")["id"]
    play_this_game(laptop, "rush-rush")
    expect(laptop.locator("#menu [value=rush]")).to_be_checked()
    button(laptop, "Continue").click()
    await_play(laptop)
    assert saved(laptop, "rush")["id"] == classic
    play_this_game(laptop, "rush-rush")
    laptop.locator("#start").click()
    await_play(laptop)
    assert saved(laptop, "rush")["table"] == "rush-rush"

    start(laptop, "/pipes/", size=4)
    click(laptop, 0)
    for table, slot in [("classic-7", "classic"), ("flow-wrap-5-quick", "flow")]:
        play_this_game(laptop, table)
        laptop.locator("#start").click()
        await_play(laptop)
        assert saved(laptop, slot)["table"] == table

    play_this_game(laptop, "daily-2020-02-02")
    expect(laptop).to_have_url("/daily/?practice=2020-02-02")
    play_this_game(laptop, "daily")
    expect(laptop).to_have_url("/daily/")
