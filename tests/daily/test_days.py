import os
import subprocess
import sys

import pytest

from tests.daily.attempting import begin, finish, ranked_runs, solve, streak, today, utc

HOUR = 3_600_000

# A zone, a day there, when it starts in UTC, and how many hours it has.
DAYS = [
    ("UTC", "2027-02-01", "2027-02-01 00:00", 24),
    ("Europe/Berlin", "2027-03-28", "2027-03-27 23:00", 23),
    ("Europe/Berlin", "2027-10-31", "2027-10-30 22:00", 25),
    ("Asia/Kolkata", "2027-02-02", "2027-02-01 18:30", 24),
    ("Australia/Lord_Howe", "2027-04-04", "2027-04-03 13:00", 24.5),
    # Here the clocks change at midnight itself, which is skipped in spring and repeated in autumn.
    ("America/Havana", "2027-03-14", "2027-03-14 05:00", 23),
    ("America/Havana", "2027-11-07", "2027-11-07 04:00", 25),
]


@pytest.mark.parametrize(("name", "day", "start", "hours"), DAYS)
def test_a_day_runs_from_midnight_to_midnight(guest, clock, zone, name, day, start, hours):
    zone(name)
    clock.move_to(utc(start))
    assert (today(guest)["date"], today(guest)["next_in"]) == (day, hours * HOUR)
    clock.advance(-1)
    assert today(guest)["date"] < day
    assert today(guest)["next_in"] == 1
    clock.advance(hours=hours)
    assert today(guest)["date"] == day
    clock.advance(1)
    assert today(guest)["date"] > day


@pytest.mark.parametrize(("name", "day", "start", "hours"), DAYS)
def test_the_day_before_closes_one_real_hour_later(guest, clock, zone, name, day, start, hours):
    zone(name)
    clock.move_to(utc(start))
    clock.advance(-1)
    begin(guest)
    board = f"daily/{today(guest)['date']}/board/"
    clock.advance(HOUR)
    assert guest.get(board).status_code == 404
    clock.advance(1)
    assert guest.get(board).status_code == 200


@pytest.mark.parametrize(("name", "day", "start", "hours"), DAYS)
def test_a_streak_counts_dates_and_not_hours(guest, clock, zone, name, day, start, hours):
    zone(name)
    # Ten minutes apart around one midnight, and then almost two days apart.
    for minutes in (-5, 5, hours * 60 + 23 * 60):
        clock.move_to(utc(start))
        clock.advance(minutes=minutes)
        solve(guest)
    assert streak(guest) == (3, 3)


def test_an_attempt_that_ends_after_midnight_belongs_to_its_own_day(guest, clock):
    clock.move_to(utc("2027-01-31 23:59"))
    play = begin(guest)
    play.wait_until(90_000)
    state = today(guest)
    assert (state["date"], state["attempt"]) == ("2027-02-01", None)
    assert (state["unfinished"]["date"], state["unfinished"]["run"]) == ("2027-01-31", play.id)

    finish(play, 120_000)
    play.enter()
    assert ranked_runs(guest, "2027-01-31") == [play.id]
    assert ranked_runs(guest, "2027-02-01") == []
    assert begin(guest).header != play.header


@pytest.mark.parametrize(("arrival", "counts"), [(61 * 60_000 - 1, True), (61 * 60_000, False)])
def test_a_finish_counts_until_the_day_closes(guest, clock, arrival, counts):
    clock.move_to(utc("2027-01-31 23:59"))
    play = begin(guest)
    run = finish(play, 50_000, at=arrival)
    play.enter()
    assert (run["status"] == "verified") is counts
    assert ("before its day closed" in run["reason"]) is not counts
    assert ranked_runs(guest, "2027-01-31") == [play.id] * counts
    assert streak(guest) == (counts, counts)


@pytest.mark.parametrize(
    ("typed", "printed"),
    [
        ("", "UTC"),
        (" europe/BERLIN ", "Europe/Berlin"),
        ("Europe", "PIPEYARD_DAILY_ZONE must be a time zone"),
        ("../Mars", "PIPEYARD_DAILY_ZONE must be a time zone"),
    ],
)
def test_the_operator_sets_the_zone(typed, printed):
    code = "from config.settings.daily import DAILY_ZONE; print(DAILY_ZONE)"
    env = {**os.environ, "PIPEYARD_DAILY_ZONE": typed}
    done = subprocess.run([sys.executable, "-c", code], env=env, capture_output=True, text=True)
    assert printed in (done.stdout or done.stderr).splitlines()[-1]
