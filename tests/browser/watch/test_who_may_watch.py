import pytest
from playwright.sync_api import expect

from tests.browser.audit import assert_accessible
from tests.browser.playing import button, click, saved, solve_board, turns_left
from tests.browser.watch.watching import (
    await_viewer,
    entered_run,
    expect_heading,
    figure,
    finish,
    start_run,
)
from tests.web import WebPlayer

PRIVATE = "This game is private, or is not there"


def test_a_run_is_private_until_its_player_shares_it(device, phone):
    player = device(permissions=["clipboard-read", "clipboard-write"])
    start_run(player, "/pipes/", size=4)
    address = f"/runs/{saved(player, 'classic')['run']}/"
    player.goto(address)
    expect_heading(player, "You are still playing this game")
    player.get_by_role("link", name="Carry on playing").click()
    button(player, "Carry on").click()
    solve_board(player, "classic")
    player.locator("#watch").click()
    expect(player.locator(".caption-player")).to_have_text("Your game")
    phone.goto(address)
    expect_heading(phone, PRIVATE)
    assert_accessible(phone)

    button(player, "Share").click()
    button(player, "Share and get the link").click()
    button(player, "Copy link").click()
    expect(player.locator("#share-news")).to_have_text("Link copied.")
    assert_accessible(player)
    phone.goto(player.evaluate("navigator.clipboard.readText()"))
    expect(phone.locator(".caption-player")).to_have_text("A shared game")

    button(player, "Stop sharing").click()
    expect(player.locator("#share-news")).to_contain_text("private again")
    phone.reload()
    expect_heading(phone, PRIVATE)


def test_a_game_that_the_server_never_saw_opens_from_the_history_and_from_a_link(laptop, phone):
    laptop.goto("/connect/?size=4&seed=11")
    expect(laptop.locator("#fewest")).not_to_have_text("–")
    turns = len(turns_left(laptop, "connect"))
    solve_board(laptop, "connect")
    address = f"/runs/{saved(laptop, 'connect')['id']}/"
    laptop.locator("#again").click()
    click(laptop, turns_left(laptop, "connect")[0])
    left = f"/runs/{saved(laptop, 'connect')['id']}/"
    laptop.locator("#new").click()

    laptop.goto("/profile/")
    laptop.locator(f'a[href="{left}"]').click()
    expect(laptop.locator(".caption-figure")).to_have_text("Unfinished")
    laptop.go_back()
    laptop.locator(f'a[href="{address}"]').click()
    laptop.get_by_label("Speed").select_option("16")
    await_viewer(laptop, "ended")
    expect(figure(laptop, "Turns")).to_have_text(str(turns))
    expect(figure(laptop, "Joined")).to_have_text("16/16")

    phone.goto(address)
    expect_heading(phone, "This game is not on this device")
    button(laptop, "Share").click()
    expect(button(laptop, "Copy link")).to_be_visible()
    link = laptop.locator("#share-link").input_value()
    phone.goto(link[:-20])
    expect_heading(phone, "This game cannot be read")
    phone.goto(link)
    expect(phone.locator(".caption-figure")).to_have_text(f"{turns} turns")
    phone.get_by_role("link", name="Race this").tap()
    phone.get_by_role("link", name="How to play").tap()
    expect(phone.locator("#how-to-play")).to_be_in_viewport()
    phone.wait_for_url(f"**/race/connect/?run=link#{link.split('#')[1]}")
    expect(phone.locator(".caption-figure")).to_have_text(f"{turns} turns")


@pytest.mark.parametrize("address", ["/runs/{}/", "/race/pipes/?run={}"])
def test_an_open_daily_shows_its_board_to_nobody_else(site, laptop, address):
    player = WebPlayer(site.url)
    run = finish(player, player.call("POST", "daily/attempt/"), "Early")
    laptop.goto(address.format(run["id"]))
    expect_heading(laptop, "No spoilers")
    expect(laptop.get_by_role("gridcell")).to_have_count(0)

    cookies = player.session.cookies.items()
    laptop.context.add_cookies([{"name": n, "value": v, "url": site.url} for n, v in cookies])
    laptop.reload()
    if "race" in address:
        expect_heading(laptop, "No spoilers")
    else:
        expect(laptop.locator("#race-later")).to_be_visible()
        expect(laptop.locator("#race")).to_be_hidden()


def test_with_no_connection_it_says_so_and_can_try_again(site, laptop):
    run = entered_run(site, "rush")
    laptop.route("**/api/v1/runs/*/", lambda route: route.abort(), times=1)
    laptop.goto(f"/runs/{run['id']}/")
    expect_heading(laptop, "The server is out of reach")
    button(laptop, "Try again").click()
    expect(laptop.locator(".caption-figure")).to_have_text("100 points")
