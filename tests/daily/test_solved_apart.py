"""A daily that was solved where its run could not follow."""

import pytest

from daily.tasks import close_days
from games.verification import verify_run
from tests.daily.attempting import TODAY, begin, finish, streak, times, today
from tests.games.saves.saving import moment, report, reported
from tests.plays import solving_moves


def solve_apart(play, *first):
    """The report of a solve that has just been made on the device."""
    replay = {**play.header, "moves": [*first, *solving_moves(play.header, start=9000)]}
    play.wait_until(60_000)
    return reported(play.id, replay)


def attempt(visitor):
    return visitor.get(f"daily/{TODAY}/").json()["attempt"]


def test_a_parted_solve_keeps_the_streak_through_the_close_and_never_ranks(guest, clock):
    play = begin(guest)
    play.send([[100, "lock", 0]])
    game = solve_apart(play)
    report(guest, game)
    assert (streak(guest), today(guest)["unfinished"]) == ((1, 1), None)

    clock.advance(days=1)
    close_days()
    verify_run(play.id)
    assert (attempt(guest)["state"], attempt(guest)["time"]) == ("solved", game["outcome"]["time"])
    assert (streak(guest), times(guest)["count"]) == ((1, 1), 0)
    assert (play.read()["status"], play.read()["reason_code"]) == ("unranked", "solved_apart")


@pytest.mark.parametrize("is_closed", [True, False])
def test_a_solve_made_offline_in_time_keeps_the_streak(guest, clock, is_closed):
    play = begin(guest)
    game = solve_apart(play)
    clock.advance(days=1)
    if is_closed:
        close_days()
        verify_run(play.id)
    else:
        play.finish(game["replay"]["moves"], at=24 * 3600_000 + 60_000)
    assert streak(guest) == (0, 0)

    report(guest, game)

    assert (streak(guest), attempt(guest)["state"]) == ((1, 1), "solved")
    assert (play.read()["status"], times(guest)["count"]) == ("unranked", 0)


@pytest.mark.parametrize(
    "fault", ["public", "clock set back", "hinted", "run hinted", "forfeited", "no replay"]
)
def test_an_unfair_solve_is_in_the_history_but_keeps_no_streak(guest, clock, fault):
    play = begin(guest)
    if fault == "run hinted":
        play.send([[1, "hint"]])
    game = solve_apart(play, *([[1, "hint"]] if fault == "hinted" else []))
    if fault == "forfeited":
        guest.start("pipes", size=4)
    clock.advance(days=1)
    changes = {
        "public": {"at": moment()},
        "clock set back": {"at": moment(days=-1, hours=-1)},
        "no replay": {"replay": None},
    }
    [kept] = report(guest, game | changes.get(fault, {}))["games"]
    assert (kept["outcome"]["status"], streak(guest)) == ("solved", (0, 0))


def test_a_report_that_overtakes_its_moves_costs_no_rank(guest):
    play = begin(guest)
    report(guest, reported(play.id, {**play.header, "moves": solving_moves(play.header)}))
    assert finish(play)["status"] == "verified"
    assert (attempt(guest)["time"], attempt(guest)["reason"]) == (60_000, "")
    assert times(guest)["count"] == 1
