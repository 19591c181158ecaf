"""A copy of the site gets a new game in the way that docs/architecture.md describes."""

import shutil
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.accounts.flows import new_name, sign_up
from tests.browser.audit import assert_accessible
from tests.browser.playing import await_play, button, cell, click, enter, saved, start
from tests.browser.rooms.party import choose, join, make_room, names_in, part, start_round
from tests.browser.saves.devices import api, expect_saved, put_down, turn
from tests.site import Site

ROOT = Path(__file__).parents[2]
PLACES = {
    "rules.py": "games/rules/valves.py",
    "rules.js": "frontend/static/rules/valves.js",
    "draw.js": "frontend/static/draw/valves.js",
}
REGISTRATION = """
CATALOG["valves"] = RankedGame(
    name="valves",
    summary="Shut every valve.",
    options={"length": (3, 5)},
    deal=lambda length: {"length": length},
    table=lambda length: f"valves-{length}",
    order="time",
    lateness=5_000,
)
"""


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    copy = tmp_path_factory.mktemp("fifth-game")
    for package in [
        "accounts",
        "config",
        "daily",
        "frontend",
        "games",
        "leaderboard",
        "rooms",
        "duels",
        "sequences",
    ]:
        shutil.copytree(ROOT / package, copy / package)
    shutil.copy(ROOT / "manage.py", copy)
    for name, place in PLACES.items():
        shutil.copy(ROOT / "tests" / "fifth_game" / name, copy / place)
    with (copy / "games" / "catalog.py").open("a") as catalog:
        catalog.write(REGISTRATION)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("tests.site.MANAGE", [sys.executable, str(copy / "manage.py")])
        site = Site(copy, PYTHONPATH=str(copy))
        site.start()
        yield site
        site.stop()


def test_it_is_listed_played_verified_ranked_and_watched(laptop):
    laptop.goto("/")
    laptop.get_by_role("link", name="Valves").click()
    start(laptop, "/play/valves/", length=5)
    click(laptop, 0)
    expect(cell(laptop, 0)).to_have_accessible_name("Row 1, column 1: shut")
    for index in range(1, 5):
        click(laptop, index)
    enter(laptop, "Fifth", "FR")
    time = laptop.locator("#result-figure").inner_text()
    laptop.locator(".ranks a").first.click()
    expect(laptop.locator("#table-title")).to_contain_text("Valves 5")
    laptop.locator("tr.mine").get_by_role("link", name=time).click()
    expect(laptop.get_by_role("gridcell")).to_have_count(5)


def test_it_is_saved_here_and_on_the_server_and_keeps_a_best(laptop, device):
    sign_up(laptop, new_name())
    start(laptop, "/play/valves/", length=5)
    turn(laptop, 0, 1)
    laptop.goto("/")
    laptop.locator("#unfinished").get_by_role("link", name="Valves 5").click()
    expect(cell(laptop, 1)).to_have_accessible_name("Row 1, column 2: shut")
    turn(laptop, 2)
    put_down(laptop)

    other = device(storage_state={"cookies": laptop.context.cookies(), "origins": []})
    laptop.close()
    other.goto("/play/valves/")
    expect(cell(other, 2)).to_have_accessible_name("Row 1, column 3: shut")
    turn(other, 3, 4)
    expect(other.locator("#result-best")).to_be_visible()
    expect(other.locator("#best")).to_have_text(other.locator("#result-figure").inner_text())
    assert_accessible(other)
    put_down(other)
    assert api(other, "saves/")["bests"] == {"valves-5": saved(other, "valves")["outcome"]["time"]}
    other.goto("/profile/")
    expect(other.get_by_role("rowheader", name="Valves 5").first).to_be_visible()


def test_it_opens_and_is_dealt_offline(device):
    page = device(service_workers="allow")
    page.goto("/play/valves/")
    page.wait_for_function("() => navigator.serviceWorker.controller")
    page.context.set_offline(True)
    page.reload()
    start(page, "/play/valves/", length=3)
    expect(page.locator("#note")).to_contain_text("out of reach")
    expect_saved(page, "Offline, saved here")
    turn(page, 0, 1, 2)
    expect(page.locator("#result-best")).to_be_visible()
    assert saved(page, "valves")["table"] == "valves-3"


def test_it_is_raced(phone):
    phone.clock.install()
    start(phone, "/play/valves/", length=3)
    phone.clock.fast_forward(60_000)
    turn(phone, 0, 1, 2)
    phone.get_by_role("link", name="Watch").click()
    phone.get_by_role("link", name="Race this").click()
    button(phone, "Start the race").click()
    await_play(phone)
    expect(phone.locator("#ghost canvas")).to_be_visible()
    turn(phone, 0, 1, 2)
    expect(phone.locator("#result-title")).to_contain_text("You won by")
    assert_accessible(phone)


def test_it_is_played_in_a_room(laptop, phone):
    join(phone, make_room(laptop, "Ada"), "Bo")
    with laptop.expect_event("load"):
        choose(laptop, mode="valves", valves="valves-3")
    start_round(laptop, phone)
    for page in (phone, laptop):
        turn(page, 0, 1, 2)
        expect(part(page, "gallery").locator("figure")).to_have_count(2)
    expect(names_in(phone, "places")).to_have_text(["Bo", "Ada"])
