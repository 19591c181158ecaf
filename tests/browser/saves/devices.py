"""Putting a game down and picking it up."""

from playwright.sync_api import expect

from tests.browser.playing import button, click, hide_tab, moves_of, saved
from tests.site import wait_for


def expect_saved(page, words):
    expect(page.locator("#saved span")).to_have_text(words)


def turn(page, *cells):
    for index in cells:
        click(page, index)


def turns(*cells):
    return [("cw", index) for index in cells]


def expect_moves(page, slot, moves):
    wait_for(lambda: saved(page, slot) and moves_of(page, slot) == moves, seconds=30)


def put_down(page):
    """Looks away, and waits until the cloud has the game."""
    hide_tab(page)
    expect_saved(page, "Synced")


def pick_up(page):
    hide_tab(page, False)


def carry_on(page):
    button(page, "Carry on").click()


def branch(page, device):
    """One of the games in the choice dialog."""
    heading = page.get_by_role("heading", name=device)
    return page.locator("#choice[open] section").filter(has=heading)


def keep(page, device):
    branch(page, device).get_by_role("button").click()


def api(page, path):
    return page.request.get(f"/api/v1/{path}").json()
