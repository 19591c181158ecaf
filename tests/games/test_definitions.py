from dataclasses import replace
from datetime import date

import pytest

from games.catalog import CATALOG, PIPES, definitions, standard_tables
from games.definition import Tables
from games.saves.models import SLOTS
from games.tables import TableKey, read_table
from leaderboard.desk.signs import PLACING
from leaderboard.tables import table_exists

MONDAY, DAY = date(2026, 12, 28), date(2027, 1, 3)


def pipes(size, grid="square", wrap=False):
    return TableKey("pipes", {"size": size, "wrap": wrap, "grid": grid})


@pytest.mark.parametrize(
    ("name", "key", "title"),
    [
        ("rush-rush", TableKey("rush", {"mode": "rush"}), "Pipe Rush: Rush"),
        ("classic-12", pipes(12), "Classic 12×12"),
        ("classic-25", pipes(25), "Classic 25×25"),
        ("wrap-4", pipes(4, wrap=True), "Wrap 4×4"),
        ("classic-hexagonal-15", pipes(15, "hexagonal"), "Hexagonal 15×15"),
        ("wrap-snubsquare-7", pipes(7, "snubsquare", wrap=True), "Snub square 7×7, wrapping"),
        (
            "flow-wrap-6-steady",
            TableKey("flow", {"size": 6, "wrap": True, "speed": "steady"}),
            "Flow 6×6, wrapping, steady",
        ),
        ("connect-5", TableKey("connect", {"size": 5}), "Pipe Connect 5×5"),
        ("daily-2027-01-03", TableKey("pipes", {"series": "daily"}, DAY), "Daily 2027-01-03"),
        ("giant-2026-12-28", TableKey("pipes", {"series": "giant"}, MONDAY), "Giant 2026-12-28"),
    ],
)
def test_a_key_and_its_name_give_each_other(name, key, title):
    assert (read_table(name), key.name, key.title) == (key, name, title)
    assert table_exists(name) == (key.game in CATALOG)


@pytest.mark.parametrize(
    "name",
    [
        *("", "practice", "classic", "classic-3", "classic-06", "flow-walls-9-quick", "daily-"),
        *("classic-square-6", "classic-hexagonal-6", "classic-13", "flow-hexagonal-5"),
        *("2027-01-03", "daily-20270103", "daily-2027-02-30", "daily-2026-W53"),
        *("giant-2027-01-03", "giant-2026-W53", "giant-2026-W53-1"),
    ],
)
def test_only_the_one_spelling_is_a_name(name):
    assert read_table(name) is None


def test_options_without_a_table_are_refused(guest, monkeypatch):
    walled = Tables(*(kind for kind in PIPES.table_kinds if kind.slot == "classic"))
    monkeypatch.setitem(CATALOG, "pipes", replace(PIPES, table=walled))

    refused = guest.post("runs/", {"game": "pipes", "size": 4, "wrap": True})

    assert refused.status_code == 400
    assert "do not go together" in refused.json()["error"]
    assert guest.post("runs/", {"game": "pipes", "size": 4}).status_code == 201


def test_what_is_derived_still_has_what_was_released():
    released = {"classic": "pipes", "wrap": "pipes", "flow": "flow", "daily": "pipes"}
    assert SLOTS.items() >= (released | {"connect": "connect"}).items()
    assert {"lay", "cw", "ccw", "half"} <= PLACING
    assert len(standard_tables()) >= 2 + 18 + 30


@pytest.mark.parametrize("game", definitions().values(), ids=definitions())
def test_every_game_deals_a_header_that_its_rules_take(game):
    kind = game.table_kinds[0]
    dealt = game.deal(**{option: choices[0] for option, choices in kind.options.items()})
    header = {"version": game.version, "game": game.name, **dealt}
    assert not game.rules[game.version](header).over
    assert {kind.slot for kind in game.table_kinds} <= {slot.name for slot in game.slots}
