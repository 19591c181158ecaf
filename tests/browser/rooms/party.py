"""What players do in a room."""

import re

from playwright.sync_api import expect

from tests.browser.playing import button, click, solve_board


def part(page, name):
    return page.locator(f'[data-part="{name}"]')


def code_of(page):
    return re.search(r"/room/([A-Z]{8})/", page.url)[1]


def slot_of(page):
    return f"room-{code_of(page)}"


def make_room(page, name, watching=False):
    page.goto("/room/")
    part(page, "host-name").fill(name)
    page.locator("#make-room [name=watching]").set_checked(watching)
    page.locator("#make-room button").click()
    expect(part(page, "people-list")).to_contain_text(name)
    return code_of(page)


def join(page, code, name, how="join-playing"):
    if code not in page.url:
        page.goto(f"/room/{code}/")
    part(page, "join-name").fill(name)
    part(page, how).click()
    expect(part(page, "join")).to_be_hidden()


def choose(host, **choices):
    """Chooses values such as size=4 or rounds=2."""
    part(host, "change-game").click()
    for name, value in choices.items():
        if name == "grid":
            part(host, "open-grids").click()
        host.locator(f'#choosing [name="{name}"][value="{value}"]').click()
    host.locator("#choosing .primary").click()
    expect(host.locator("#choosing")).to_be_hidden()


def await_board(*pages):
    for page in pages:
        expect(page.locator("[data-at-board] #game")).to_have_attribute("data-card", "")


def start_round(host, *others):
    part(host, "next-round").click()
    await_board(host, *others)


def finish(page, press=click):
    solve_board(page, slot_of(page), press)
    expect(part(page, "headline")).to_be_visible()


def open_person(page, name):
    part(page, "people-list").get_by_role("button", name=name).click()


def confirm(page, action):
    button(page, action).last.click()


def names_in(page, table):
    return part(page, table).locator("tbody bdi")
