"""Saves that name a run."""

import pytest

from tests.games.saves.saving import log, put, stored
from tests.players import Play


@pytest.fixture
def play(phone):
    return phone.start("pipes")


def turns(play, *cells):
    return log(*cells, board=play.header["board"])


def test_a_run_that_is_picked_up_elsewhere_is_the_same_run(phone, laptop, play):
    put(phone, 0, play.replay, 0, run=play.id)

    run = laptop.get(f"runs/{stored(laptop)['run']}/").json()

    assert Play(laptop, run).finish()["status"] == "verified"
    assert play.read()["status"] == "verified"


def test_a_save_may_be_ahead_of_its_run(phone, play):
    play.send(turns(play, 0)["moves"])

    assert put(phone, 0, turns(play, 0, 1), run=play.id).json()["run"] == play.id


def test_a_save_says_when_more_moves_have_reached_its_run(phone, laptop, play):
    put(phone, 0, turns(play, 0), run=play.id)
    play.send(turns(play, 0, 1, 2)["moves"])

    assert (stored(laptop)["replay"], stored(laptop)["run_count"]) == (turns(play, 0), 3)


def test_a_save_that_has_parted_from_its_run_is_kept_as_practice(phone, play):
    play.send(turns(play, 0, 1)["moves"])

    save = put(phone, 0, turns(play, 0, 2), run=play.id).json()

    assert (save["run"], save["replay"]) == (None, turns(play, 0, 2))
    assert play.read()["replay"] == turns(play, 0, 1)


def test_naming_a_strangers_run_gives_nothing_away(stranger, play):
    play.send(turns(play, 0, 1)["moves"])

    put(stranger, 0, turns(play), run=play.id)

    assert (stored(stranger)["run"], stored(stranger)["run_count"]) == (None, None)
