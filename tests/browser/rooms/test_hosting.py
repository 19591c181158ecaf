"""A class on small phones, with its teacher's projector. Each view is audited as it appears."""

from playwright.sync_api import expect

from tests.browser.audit import assert_accessible
from tests.browser.chromium import PHONE
from tests.browser.playing import await_play, button, pipeline, saved, start, tap
from tests.browser.rooms.party import (
    choose,
    confirm,
    finish,
    join,
    make_room,
    names_in,
    open_person,
    part,
    slot_of,
    start_round,
)

SMALL_PHONE = {**PHONE, "viewport": {"width": 320, "height": 640}, "device_scale_factor": 1}


def board_box(page):
    return page.locator("#stage").bounding_box()


def test_a_class_plays_hexagons_before_a_projector(device):
    teacher, pupil, late = device(), device(SMALL_PHONE), device(SMALL_PHONE)
    start(pupil, "/pipes/", size=4)
    alone = board_box(pupil)
    pupil.goto("/room/")
    assert_accessible(pupil)
    code = make_room(teacher, "Ms Lee", watching=True)
    pupil.goto(f"/room/{code}/")
    expect(part(pupil, "join")).to_be_visible()
    assert_accessible(pupil)
    join(pupil, code, "Sam")
    teacher.get_by_role("link", name="Projector view").click()
    choose(teacher, grid="hexagonal", rounds=2)
    expect(part(teacher, "people-list")).to_contain_text("Sam")
    assert teacher.get_by_alt_text("QR code").evaluate("(picture) => picture.naturalWidth") > 0
    assert_accessible(teacher)

    part(teacher, "next-round").click()
    await_play(pupil)
    assert board_box(pupil)["height"] >= alone["height"]
    assert_accessible(pupil)
    join(late, code, "Sam")
    expect(part(late, "headline-advice")).to_contain_text("You play from the next one.")
    for watcher in (teacher, late):
        expect(part(watcher, "runners").locator("bdi")).to_have_text(["Sam"])
        expect(watcher.locator("canvas:visible")).to_have_count(0)
    assert_accessible(late)

    finish(pupil, tap)
    expect(part(teacher, "headline")).to_have_text("Sam wins the round")
    expect(names_in(teacher, "standings").first).to_have_text("Sam")
    for page in (teacher, pupil):
        expect(page.get_by_role("img", name="The board of Sam")).to_be_visible()
        assert_accessible(page)
    button(late, "Well played").click()
    expect(part(teacher, "cheers")).to_contain_text("Sam 2")
    expect(part(pupil, "announcer")).to_have_text("Sam 2: Well played")


def test_a_host_keeps_order_and_the_next_one_picks_pipe_rush(device):
    host, friend, pest = (device(SMALL_PHONE) for _ in range(3))
    code = make_room(host, "Ada")
    join(friend, code, "Bo")
    join(pest, code, "Pest")
    part(host, "change-game").click()
    assert_accessible(host)
    button(host, "Cancel").click()
    friend.goto("/room/")
    friend.get_by_role("link", name="Back to your room").click()

    start_round(host, friend, pest)
    button(host, "Show the room").click()
    open_person(host, "Pest")
    button(host, "Report this name").click()
    expect(part(host, "person-news")).to_contain_text("A moderator will look at it.")
    assert_accessible(host)
    button(host, "Remove from the room").click()
    confirm(host, "Remove")
    expect(part(pest, "shut-out-reason")).to_contain_text("removed")
    expect(pest.locator("#game")).to_be_hidden()

    part(host, "lock").check()
    stranger = device()
    stranger.goto(f"/room/{code}/")
    expect(part(stranger, "join-locked")).to_be_visible()
    open_person(host, "Ada")
    button(host, "Leave the room").click()
    confirm(host, "Leave")
    host.wait_for_url("/")

    button(friend, "Show the room").click()
    button(friend, "End round").click()
    confirm(friend, "End the round")
    expect(part(friend, "next-round")).to_have_text("Rematch")
    expect(names_in(stranger, "places")).to_have_text(["Ada", "Bo"])

    part(friend, "lock").uncheck()
    part(stranger, "join-name").fill("Cy")
    with friend.expect_event("load"):
        choose(friend, mode="rush")
    expect(part(stranger, "choice")).to_contain_text("Pipe Rush")
    with stranger.expect_event("load"):
        part(stranger, "join-playing").click()
    start_round(friend, stranger)
    for index in pipeline(saved(friend, slot_of(friend))["replay"], 1):
        tap(friend, index)
    for page in (friend, stranger):
        page.keyboard.press("f")
    expect(part(stranger, "headline")).to_have_text("Bo wins the round")
    expect(names_in(friend, "places")).to_have_text(["Bo", "Cy"])
    expect(part(friend, "gallery").locator("figure")).to_have_count(2)
    assert_accessible(friend)
