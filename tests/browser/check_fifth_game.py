"""A copy of the site gets a new game in the way that docs/architecture.md describes."""

import shutil
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.playing import cell, click, enter, start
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
    for package in ["accounts", "config", "daily", "frontend", "games", "leaderboard", "sequences"]:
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
    expect(laptop.locator("caption")).to_contain_text("Valves 5")
    laptop.locator("tr.mine").get_by_role("link", name=time).click()
    expect(laptop.get_by_role("gridcell")).to_have_count(5)
