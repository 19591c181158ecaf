"""The whole site stops and starts again in the middle of a round."""

from playwright.sync_api import expect

from tests.browser.playing import tap, turns_left
from tests.browser.rooms.party import (
    choose,
    finish,
    join,
    make_room,
    names_in,
    part,
    slot_of,
    start_round,
)


def test_a_round_goes_on_after_a_restart_and_flow_follows(site, laptop, phone):
    join(phone, make_room(laptop, "Ada"), "Bo")
    choose(laptop, size=4)
    start_round(laptop, phone)
    first, second, *_ = turns_left(phone, slot_of(phone))
    tap(phone, first)
    site.stop()
    tap(phone, second)
    expect(part(phone, "out-of-reach")).to_be_visible()
    site.start()
    expect(part(phone, "out-of-reach")).to_be_hidden()
    finish(phone, tap)
    expect(part(laptop, "time-left")).not_to_be_empty()
    finish(laptop)
    expect(names_in(phone, "places")).to_have_text(["Bo", "Ada"])

    with laptop.expect_event("load"):
        choose(laptop, mode="flow")
    start_round(laptop, phone)
    expect(part(phone, "board-kind")).to_have_text("Flow")
