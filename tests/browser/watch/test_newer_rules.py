"""A page of this release meets games from a later one."""

import base64
import json
import zlib

from playwright.sync_api import expect

from tests.browser.playing import click, saved, start

NEWER = {"version": 2, "game": "pipes", "board": "3x3:9d8a6cc41", "moves": [[700, "cw", 2]]}
RUN = "0b6f2c0e-5a57-4d1c-9d0b-3f1e8c7a2b64"


def test_they_are_refused_by_name_when_watched_or_raced(phone):
    packed = base64.urlsafe_b64encode(zlib.compress(json.dumps(NEWER).encode())).decode()
    link = packed.rstrip("=")
    run = {"id": RUN, "status": "verified", "table": "classic-4", "replay": NEWER}
    phone.route(f"**/api/v1/runs/{RUN}/", lambda route: route.fulfill(json=run))
    watched = [f"/runs/{RUN}/", f"/runs/link/#{link}"]
    for address in [*watched, f"/race/pipes/?run={RUN}", f"/race/pipes/?run=link#{link}"]:
        phone.goto(address)
        expect(phone.get_by_text("version 2 of pipes")).to_be_visible()


def test_a_run_dealt_by_newer_rules_gives_way_to_an_unranked_game(laptop):
    dealt = {"id": RUN, "replay": {**NEWER, "moves": []}}
    laptop.route("**/api/v1/runs/", lambda route: route.fulfill(status=201, json=dealt))
    start(laptop, "/pipes/", size=4)
    click(laptop, 0)
    expect(laptop.locator("#note")).to_contain_text("newer rules")
    save = saved(laptop, "classic")
    assert (save["run"], save["replay"]["version"]) == (None, 1)
