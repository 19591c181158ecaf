"""What a player of a room does off the usual path."""

from playwright.sync_api import expect

from tests.browser.audit import assert_accessible
from tests.browser.playing import button, tap
from tests.browser.rooms.party import (
    choose,
    confirm,
    finish,
    join,
    make_room,
    names_in,
    open_person,
    part,
    start_round,
)
from tests.web import WebPlayer


def test_a_game_is_not_given_up_unasked(phone):
    make_room(phone, "Ada")
    start_round(phone)

    button(phone, "Tools").click()
    button(phone, "Copy this board").click()
    expect(phone.get_by_text("A game with help gets no place")).to_be_visible()
    button(phone, "Cancel").click()
    phone.reload()
    button(phone, "Show the room").click()
    open_person(phone, "Ada")
    button(phone, "Only watch").click()
    expect(phone.get_by_text("Your game in this round ends as it stands.")).to_be_visible()
    expect(part(phone, "headline-advice")).to_have_text("Your clock is running.")
    confirm(phone, "Only watch")

    expect(part(phone, "people-list")).to_contain_text("Watching")


def test_the_host_s_grace_is_kept_and_other_pages_lead_back(phone):
    code = make_room(phone, "Ada")
    part(phone, "change-game").click()
    phone.locator("#choosing [name=grace]").select_option("30")
    phone.locator("#choosing .primary").click()
    expect(part(phone, "grace")).to_contain_text("0:30")
    phone.reload()
    choose(phone, size=4)
    expect(part(phone, "choice")).to_contain_text("4×4")
    expect(part(phone, "grace")).to_contain_text("0:30")
    start_round(phone)
    finish(phone, tap)

    way_back = phone.get_by_role("link", name="Back to your room")
    for leave in (part(phone, "own-replay").click, lambda: phone.goto("/")):
        leave()
        way_back.click()
        phone.wait_for_url(f"**/room/{code}/")
    open_person(phone, "Ada")
    button(phone, "Leave the room").click()
    phone.wait_for_url("/")
    expect(way_back).to_be_hidden()


def test_leaving_one_room_keeps_the_way_back_to_another(phone):
    make_room(phone, "Ada")
    tab = phone.context.new_page()
    code = make_room(tab, "Ada")

    open_person(phone, "Ada")
    button(phone, "Leave the room").click()
    phone.wait_for_url("/")

    expect(phone.locator("#way-back")).to_have_attribute("href", f"/room/{code}/")


def test_a_big_room_shows_its_first_rows_and_the_reader_s_own(site, laptop, phone):
    code = make_room(laptop, "Teacher", watching=True)
    for number in range(14):
        WebPlayer(site.url).call("POST", f"rooms/{code}/players/", {"name": f"Pupil {number}"})
    join(phone, code, "Zoe")
    part(laptop, "next-round").click()
    expect(part(laptop, "headline")).to_have_text("The race is on")
    button(laptop, "End round").click()
    confirm(laptop, "End the round")

    shown = names_in(phone, "places").filter(visible=True)
    expect(shown).to_have_count(11)
    expect(shown.last).to_have_text("Zoe")
    assert_accessible(phone)
    part(phone, "places").get_by_label("Show everyone").check()
    expect(shown).to_have_count(15)
