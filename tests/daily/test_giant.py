"""What the weekly giant does otherwise than the daily, whose code it runs on."""

from datetime import date, timedelta

import pytest

from config.celery import app
from daily import puzzles
from daily.models import Attempt, Giant, Tally
from daily.tasks import close_days, deal_giants
from games.cleanup import end_abandoned_runs
from games.models import Run
from games.rules.board import parse_board
from games.rules.deal import deal
from games.rules.giant import GIANT_TILES
from games.rules.grade import grade
from games.rules.grids import GRIDS
from tests.accounts.forms import sign_in, submit
from tests.daily import attempting
from tests.daily.attempting import finish, utc
from tests.players import Play
from tests.plays import solving_moves

MONDAY, NEXT_MONDAY = "2027-02-01", "2027-02-08"
HOUR = 3_600_000


@pytest.fixture(autouse=True)
def on_monday(clock):
    clock.move_to(utc(f"{MONDAY} 09:00"))


@pytest.fixture
def small(monkeypatch):
    """A real giant takes up to two seconds to deal."""
    monkeypatch.setattr(
        puzzles, "deal_giant", lambda grid, seed: deal("pipes", 5, seed=seed, grid=grid)
    )


def begin(visitor):
    answer = visitor.post("giant/attempt/", {"forfeit": False})
    assert answer.status_code == 201, answer.content
    return Play(visitor, answer.json())


def state(visitor, series="giant"):
    return visitor.get(f"{series}/").json()["attempt"]["state"]


def test_a_fresh_install_deals_a_hard_shaped_board_that_everyone_gets(guest, visit):
    week = guest.get("giant/").json()
    assert (week["date"], week["next_in"], week["attempt"]) == (MONDAY, 159 * HOUR, None)

    play = begin(guest)

    board = parse_board(play.header["board"])
    assert (board.grid, grade(board)) == (week["grid"], "hard")
    assert sum(map(bool, board.tiles)) in GIANT_TILES
    assert 0 in board.tiles
    assert begin(visit()).header == play.header
    assert finish(play, 20 * 60_000)["status"] == "verified"


def test_the_scheduler_deals_ahead_on_another_grid_each_week(db, small, clock):
    assert deal_giants.name in app.conf.beat_schedule
    deal_giants()
    dealt = dict(Giant.objects.values_list("date", "board"))
    assert sorted(map(str, dealt)) == [MONDAY, NEXT_MONDAY, "2027-02-15"]
    clock.advance(days=13)
    deal_giants()
    assert dealt.items() < set(Giant.objects.values_list("date", "board"))
    mondays = [date(2027, 2, 1) + timedelta(weeks=week) for week in range(len(GRIDS))]
    assert set(map(puzzles.grid_of, mondays)) == set(GRIDS)


def test_weeks_that_the_scheduler_missed_are_played_and_practised(guest, small, clock):
    deal_giants()
    clock.advance(weeks=5, days=2)
    assert begin(guest).read()["table"] == "giant-2027-03-08"
    archive = guest.get("giant/calendar/").json()
    assert (archive["first"], archive["last_closed"]) == (MONDAY, "2027-03-01")
    assert len(archive["grids"]) == 6
    board = guest.get("giant/2027-03-01/board/").json()["board"]
    assert parse_board(board).grid == archive["grids"]["2027-03-01"]
    assert "Monday" in guest.get("giant/2027-03-02/board/").json()["error"]


def test_one_attempt_goes_on_over_days_and_devices(user, visit, small, clock):
    play = begin(visit(user))
    moves = solving_moves(play.header)
    play.send(moves[:5], paused=True)
    clock.advance(days=4)
    close_days()
    end_abandoned_runs()

    laptop = visit(user)
    again = laptop.post("giant/attempt/")
    assert (again.status_code, again.json()["id"]) == (200, play.id)
    run = Play(laptop, again.json()).finish(moves[5:], at=100 * HOUR)
    assert (run["status"], run["marked"], run["ranked_time"]) == (
        "verified",
        True,
        100 * HOUR - 1000,
    )

    slower = begin(visit())
    finish(slower, 3 * HOUR)
    assert play.enter().status_code == slower.enter("Bo").status_code == 200
    assert [row["run"] for row in laptop.table(f"giant-{MONDAY}")["results"]] == [
        slower.id,
        play.id,
    ]
    times = slower.visitor.get(f"giant/{MONDAY}/").json()["times"]
    assert (times["count"], times["beaten"], times["bars"][1]) == (2, 1, 1)
    puzzles.board_of(date(2027, 2, 1))
    assert attempting.times(laptop, MONDAY)["count"] == 0


def test_it_and_other_games_leave_each_other_alone(guest, small, clock):
    attempting.begin(guest)
    begin(guest)
    assert (state(guest, "daily"), state(guest)) == ("playing", "playing")
    clock.advance(days=2)
    assert guest.post("daily/attempt/", {"forfeit": False}).status_code == 201
    guest.start("pipes")
    assert (state(guest, "daily"), state(guest)) == ("unsolved", "playing")


def test_it_is_secret_until_an_hour_after_its_week(guest, visit, small, clock):
    play, stranger = begin(guest), visit()
    finish(play)
    play.enter()
    paths = [f"runs/{play.id}/", f"giant/{MONDAY}/board/"]
    clock.move_to(utc(f"{NEXT_MONDAY} 00:59"))
    assert [stranger.get(path).json()["code"] for path in paths] == ["secret", "secret"]
    clock.advance(minutes=1)
    assert [stranger.get(path).status_code for path in paths] == [200, 200]


def test_a_new_giant_asks_before_it_ends_the_last(guest, small, clock):
    last = begin(guest)
    clock.move_to(utc(f"{NEXT_MONDAY} 00:30"))
    assert guest.get("giant/").json()["unfinished"]["run"] == last.id
    assert "Last week's giant" in guest.post("giant/attempt/", {"forfeit": False}).json()["error"]
    assert guest.post("giant/attempt/").status_code == 201
    assert last.read()["reason_code"] == "forfeited"


def test_a_finish_after_its_week_has_closed_does_not_count(guest, small):
    run = begin(guest).finish(at=161 * HOUR)
    assert (run["status"], run["reason_code"]) == ("unranked", "week_closed")


def test_signing_in_keeps_the_first_attempt_of_each_series(user, guest, visit, small, clock):
    first = begin(visit(user))
    clock.advance(minutes=1)
    daily = attempting.solve(guest)
    later = begin(guest)
    finish(later)

    sign_in(guest)

    firsts = Attempt.objects.filter(first=True).values_list("run", flat=True)
    assert set(map(str, firsts)) == {first.id, daily.id}
    assert Run.objects.get(id=later.id).reason.code == "not_first_of_week"


def test_the_download_has_the_attempt_and_deletion_takes_its_time_away(guest, small):
    play = begin(guest)
    finish(play)
    data = guest.get("me/data/").json()
    assert ([week["run"] for week in data["giant"]], data["daily"]) == ([play.id], [])
    assert Tally.objects.get().count == 1

    submit(guest, "/accounts/delete/", owner=guest.client.get("/accounts/delete/").context["owner"])

    assert (Attempt.objects.count(), Tally.objects.get().count) == (0, 0)
