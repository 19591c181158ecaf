"""The tour goes on through a room."""

from playwright.sync_api import expect

from tests.browser.playing import button
from tests.browser.rooms.party import (
    choose,
    confirm,
    finish,
    join,
    make_room,
    open_person,
    part,
    start_round,
)


def test_a_room_and_its_projector(device):
    host, friend, projector = device(), device(), device()
    projector.goto("/room/BBBBBBBB/")
    code = make_room(host, "Ада")
    projector.goto(f"/room/{code}/projector/")
    join(friend, code, "Бо")
    part(host, "link-copy").click()
    choose(host, size=4, rounds=2)
    start_round(host, friend)
    finish(host)
    expect(part(friend, "time-left")).not_to_be_empty()
    part(friend, "look-around").click()
    part(friend, "give-up").click()
    confirm(friend, "Give up")
    for page in (host, friend, projector):
        expect(part(page, "gallery-controls")).to_be_visible()
    button(friend, "Wow").click()
    part(friend, "next-round").click()
    open_person(host, "Бо")
    part(host, "report").click()
    expect(part(host, "person-news")).not_to_be_empty()
    part(host, "remove").click()
    confirm(host, "Remove")
    expect(part(friend, "shut-out")).to_be_visible()
