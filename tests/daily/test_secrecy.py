"""Today's board needs an attempt. Replays by others, and practice, wait for the day to close."""

import pytest
from django.contrib import admin

from accounts.models import User
from daily.models import Puzzle
from daily.tasks import deal_week
from tests.daily.attempting import TODAY, begin, ranked_runs, solve, streak, times, utc

TOMORROW = "2027-02-01"


@pytest.fixture
def solved(guest):
    deal_week()
    return solve(guest, name="Grace")


def boards_seen(visitor, run):
    """The days whose boards turn up in any page or answer that could tell of the daily."""
    pages = ["/", "/daily/", f"/daily/?practice={TODAY}", f"/runs/{run}/", "/leaderboard/"]
    routes = ["daily/", "daily/attempt/", "daily/calendar/", "me/data/", "me/runs/", "saves/daily/"]
    for day in (TODAY, TOMORROW):
        routes += [f"daily/{day}/", f"daily/{day}/board/", f"leaderboards/daily-{day}/"]
    answers = [*map(visitor.client.get, pages), *map(visitor.get, [*routes, f"runs/{run}/"])]
    seen = set()
    for answer in answers:
        for puzzle in Puzzle.objects.all():
            if puzzle.board.partition(":")[2] in answer.content.decode():
                assert "no-store" in answer["Cache-Control"]
                seen.add(str(puzzle.date))
    return seen


def test_without_an_attempt_no_board_shows_until_its_day_closes(solved, stranger, clock):
    assert boards_seen(stranger, solved.id) == set()
    clock.move_to(utc("2027-02-01 00:59:59.999"))
    assert boards_seen(stranger, solved.id) == set()
    clock.advance(1)
    assert boards_seen(stranger, solved.id) == {TODAY}


def test_a_player_sees_todays_board_and_no_later_one(solved, guest):
    assert boards_seen(guest, solved.id) == {TODAY}


def test_even_a_solver_waits_for_the_replays_of_others(solved, stranger, clock):
    solve(stranger)
    clock.move_to(utc("2027-02-01 00:59:59.999"))
    assert stranger.get(f"runs/{solved.id}/").json()["code"] == "secret"
    clock.advance(1)
    assert stranger.get(f"runs/{solved.id}/").json()["replay"] == solved.replay


def test_an_attempt_cannot_name_its_day(solved, stranger):
    answer = stranger.post(f"daily/attempt/?date={TOMORROW}", {"date": TOMORROW})
    assert answer.json()["replay"]["board"] == solved.header["board"]


def test_the_admin_has_no_boards(solved, visit):
    assert not admin.site.is_registered(Puzzle)
    assert boards_seen(visit(User.objects.create_superuser("Root")), solved.id) == set()


@pytest.mark.parametrize("day", ["2027-01-30", "2027-02-30", "0001-01-01", "9999-12-31", "soon"])
def test_a_day_without_a_puzzle_is_not_dealt_for_the_asking(guest, day):
    begin(guest)
    for route in (f"daily/{day}/", f"daily/{day}/board/"):
        answer = guest.get(route)
        assert (answer.status_code, answer.json()["code"]) == (404, "not_found")
    assert Puzzle.objects.count() == 1


def test_practice_changes_nothing(solved, stranger, clock):
    clock.advance(days=1)
    play = begin(stranger)
    assert stranger.get(f"daily/{TODAY}/board/").json()["board"] == solved.header["board"]
    assert (ranked_runs(stranger), times(stranger)["count"]) == ([solved.id], 1)
    assert (streak(stranger), play.read()["status"]) == ((0, 0), "playing")
