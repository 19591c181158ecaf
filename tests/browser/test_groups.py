"""A group is made by an account, and joined by a guest."""

from pathlib import Path

from playwright.sync_api import expect

from tests.browser.accounts.flows import new_name, sign_up
from tests.browser.audit import assert_accessible, audit
from tests.browser.playing import button, enter, solve_board, start, tap
from tests.browser.watch.watching import finish
from tests.web import WebPlayer


def test_a_guest_joins_by_the_link_plays_and_is_removed(site, laptop, phone):
    owner, guest = laptop, phone
    outsider = WebPlayer(site.url)
    finish(
        outsider,
        outsider.call("POST", "runs/", {"game": "pipes", "size": 4}),
        "Outsider",
        start=1,
        gap=1,
    )
    sign_up(owner, new_name())
    owner.goto("/groups/")
    owner.get_by_label("Name of the group").fill("Year 7 <b>")
    assert_accessible(owner)
    button(owner, "Make the group").click()
    expect(owner.get_by_role("heading", name="1 member")).to_be_visible()
    link = owner.get_by_label("Link for joining").input_value()

    guest.goto(link)
    audit(guest, "Year 7 <b>")
    expect(guest.locator("#members")).to_be_hidden()
    guest.get_by_label("Your name", exact=True).fill("Sam of 7B")
    button(guest, "Join the group").tap()
    expect(guest.get_by_role("heading", name="2 members")).to_be_visible()

    start(guest, "/pipes/", size=4)
    solve_board(guest, "classic", tap)
    enter(guest, "Sam of 7B", "BT")
    guest.get_by_role("link", name="1st of all time in Bhutan").tap()
    expect(guest.locator("#rows")).to_contain_text("Sam of 7B")
    guest.goto(f"{link}?table=classic-4&period=week")
    expect(guest.locator("#table-title")).to_contain_text("This week")
    expect(guest.locator("#rows bdi")).to_have_text(["Sam of 7B"])
    assert_accessible(guest)

    owner.goto(f"{link}?table=classic-4&period=day")
    expect(owner.locator("#rows bdi")).to_have_text(["Sam of 7B"])
    assert_accessible(owner)
    with owner.expect_download() as download:
        owner.get_by_role("link", name="CSV").click()
    assert '1,"Sam of 7B","BT"' in Path(download.value.path()).read_text("utf-8")

    button(owner, "Change the link").click()
    owner.get_by_role("dialog").get_by_role("button", name="Change the link").click()
    expect(owner.get_by_text("This is the new link.")).to_be_visible()
    button(owner, "Start a room").click()
    owner.wait_for_url("/room/*/")
    guest.reload()
    guest.get_by_role("link", name="Your groups").tap()
    guest.get_by_role("link", name="Year 7").tap()
    expect(guest.get_by_role("link", name="Go to the room")).to_be_visible()

    owner.go_back()
    button(owner, "Remove Sam of 7B").click()
    button(owner, "Remove").click()
    expect(owner.get_by_text("No scores yet")).to_be_visible()
    guest.reload()
    expect(guest.get_by_text("The owner has removed you")).to_be_visible()
