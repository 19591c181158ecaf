"""A timed game ranks by its game time, or by the server's less a second if that is longer."""

import pytest
from django.db import connection

from games.models import Batch, Run
from games.verdicts import time_to_rank
from leaderboard.desk.admin.base import result_of
from leaderboard.desk.export import table_csv
from tests.players import STARTS
from tests.plays import winning_moves


def solve(visitor, time, arrival, game="pipes", name=None):
    play = visitor.start(game)
    *moves, last = winning_moves(play.header)
    run = play.finish([*moves, [time, *last[1:]]], at=arrival)
    return play.enter(name).json() if name else run


@pytest.mark.parametrize("game", ["pipes", "flow"])
@pytest.mark.parametrize(
    ("arrival", "ranked"), [(2_000, 3_000), (4_000, 3_000), (4_001, 3_001), (8_000, 7_000)]
)
def test_the_servers_clock_is_a_floor(guest, game, arrival, ranked):
    run = solve(guest, 3_000, arrival, game)
    assert (run["status"], run["reason_code"]) == ("verified", "")
    assert (run["outcome"]["time"], run["ranked_time"]) == (3_000, ranked)


def test_it_is_the_last_move_that_is_timed_and_not_the_end(guest):
    play = guest.start("pipes")
    play.send(winning_moves(play.header), at=3_000)
    assert play.finish(at=600_000)["ranked_time"] == 2_000


@pytest.mark.parametrize("last", [None, Batch(moves=[[100, "cw", 0]], arrived=150)])
def test_a_game_that_no_move_ended_is_timed_by_its_end(clock, last):
    run = Run()
    clock.advance(9_000)
    assert time_to_rank(run, 5_000, last) == 8_000


def test_only_a_verified_timed_game_has_one(guest):
    assert guest.start("pipes").read()["ranked_time"] is None
    assert guest.start("rush").finish()["ranked_time"] is None
    late = solve(guest, 3_000, 8_001)
    assert (late["ranked_time"], late["reason_code"]) == (None, "late")


def test_a_shaved_time_gains_nothing_on_the_table_or_at_the_desk(guest, stranger):
    shaved = solve(guest, 2_000, 7_000, name="Shaver")
    solve(stranger, 5_000, 5_100, name="Honest")
    rows = guest.table("classic-4")["results"]
    assert [(row["name"], row["time"]) for row in rows] == [("Honest", 5_000), ("Shaver", 6_000)]
    assert '2,"Shaver","DE","",6000,' in "".join(table_csv("classic-4", ""))
    assert result_of(Run.objects.get(id=shaved["id"])) == "6.00 s"


@pytest.mark.parametrize("path", ["runs/", "daily/attempt/"])
def test_a_new_guests_clock_starts_after_their_session_is_written(guest, clock, path):
    def wait_for_the_lock(execute, sql, *more):
        if "django_session" in sql and not sql.startswith("SELECT"):
            clock.advance(700)
        return execute(sql, *more)

    with connection.execute_wrapper(wait_for_the_lock):
        run = guest.post(path, STARTS["pipes"]).json()
    assert guest.get(f"runs/{run['id']}/").json()["elapsed"] == 0
