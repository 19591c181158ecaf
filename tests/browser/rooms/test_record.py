"""What is kept of a room's games, when a round ends without its player."""

from datetime import UTC, datetime, timedelta

from playwright.sync_api import expect

from tests.browser.playing import READ_SAVE, button, pipeline, saved, tap
from tests.browser.rooms.party import (
    await_board,
    choose,
    confirm,
    finish,
    join,
    make_room,
    part,
    slot_of,
    start_round,
)
from tests.browser.saves.devices import api
from tests.waiting import wait_for

READ_HISTORY = READ_SAVE.replace("saves.read(slot)", "records.history")


def test_a_game_finished_offline_after_its_round_is_one_record(laptop, phone):
    join(phone, make_room(laptop, "Ms Lee", watching=True), "Sam")
    with phone.expect_event("load"):
        choose(laptop, mode="rush")
    part(laptop, "next-round").click()
    await_board(phone)
    slot = slot_of(phone)
    for index in pipeline(saved(phone, slot)["replay"], 1):
        tap(phone, index)
    run = f"runs/{saved(phone, slot)['run']}/"
    wait_for(lambda: api(phone, run)["count"])
    phone.context.set_offline(True)
    button(laptop, "End round").click()
    confirm(laptop, "End the round")
    expect(part(laptop, "next-round")).to_be_visible()
    phone.keyboard.press("f")
    ending = wait_for(lambda: saved(phone, slot).get("outcome"), seconds=30)

    phone.context.set_offline(False)
    phone.reload()
    expect(part(phone, "own-replay")).to_be_visible()
    phone.goto("/profile/")

    expect(phone.locator('a[href^="/runs/"]')).to_have_count(1)
    assert [game["outcome"] for game in phone.evaluate(READ_HISTORY)] == [ending]
    assert ending["score"] > 0


def test_a_rooms_game_keeps_its_date_and_is_not_offered_to_the_tables(phone):
    make_room(phone, "Ada")
    choose(phone, size=4)
    start_round(phone)
    finish(phone, tap)
    expect(part(phone, "own-replay")).to_be_visible()

    phone.evaluate("localStorage.clear()")
    phone.clock.set_system_time(datetime.now(UTC) + timedelta(hours=9))
    phone.reload()
    [played] = wait_for(lambda: phone.evaluate(READ_HISTORY))
    assert played["at"] / 1000 < datetime.now(UTC).timestamp() + 60
    part(phone, "own-replay").click()
    expect(part(phone, "verdict")).to_contain_text("Verified")
    expect(button(phone, "Enter score")).to_be_hidden()
