"""Pipes gets a second version, in which a tile turns only clockwise."""

import pytest

from games.rules.game import NewerRulesError
from games.rules.pipes import Pipes
from games.rules.replay import GAMES, replay
from games.saves.models import Save
from tests.games.saves.saving import log, put, stored

TURNED_BACK = {**log(), "moves": [[100, "ccw", 0]]}


class SecondPipes(Pipes):
    VERSION = 2
    EARLIER = [Pipes]
    MOVES = {"cw": True}


@pytest.fixture
def second_version(monkeypatch):
    monkeypatch.setitem(GAMES, "pipes", SecondPipes)


def test_a_replay_is_played_by_the_version_that_it_names(second_version):
    assert replay(TURNED_BACK)["turns"] == 1
    assert replay({**TURNED_BACK, "version": 2}) == {"status": "invalid", "move": 0}


@pytest.mark.parametrize(("game", "version"), [("pipes", 3), ("connect", 2)])
def test_a_newer_version_is_refused_by_name(second_version, game, version):
    with pytest.raises(NewerRulesError, match=f"version {version} of {game}"):
        replay({**log(), "game": game, "version": version})


def test_new_runs_get_the_newest_version_of_their_own_game(guest, second_version):
    def dealt(**options):
        return guest.post("runs/", options).json()["replay"]["version"]

    assert (dealt(game="pipes", size=4), dealt(game="rush", mode="rush")) == (2, 1)


def test_a_run_goes_on_by_its_own_version_after_a_release(guest, monkeypatch):
    run = guest.post("runs/", {"game": "pipes", "size": 4}).json()["id"]
    monkeypatch.setitem(GAMES, "pipes", SecondPipes)

    answer = guest.post(f"runs/{run}/moves/", {"from": 0, "moves": [[1, "lock", 0]]})

    assert answer.json()["count"] == 1


def test_a_stored_save_by_newer_rules_is_left_alone(guest):
    put(guest, 0, log(0))
    newer = {**log(0), "version": 2}
    Save.objects.update(replay=newer)

    answer = put(guest, 1, log(0, 1))

    assert (answer.status_code, answer.json()["code"]) == (409, "newer")
    assert stored(guest)["replay"] == newer
