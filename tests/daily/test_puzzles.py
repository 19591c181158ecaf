from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest
from django.db import connection

from config.celery import app
from daily import puzzles
from daily.models import Attempt, Puzzle
from daily.tasks import close_days, deal_week
from games.rules.board import parse_board
from games.rules.grade import grade
from tests.daily.attempting import begin, solve, streak, today
from tests.players import Visitor


def boards():
    return {str(puzzle.date): puzzle.board for puzzle in Puzzle.objects.order_by("date")}


def test_the_scheduler_deals_a_week_ahead_and_never_deals_a_day_again(guest, clock):
    assert {deal_week.name, close_days.name} <= set(app.conf.beat_schedule)
    deal_week()
    week = boards()
    assert (min(week), max(week), len(set(week.values()))) == ("2027-01-31", "2027-02-07", 8)
    clock.advance(days=1)
    deal_week()
    assert boards() == {**week, "2027-02-08": boards()["2027-02-08"]}
    assert begin(guest).header["board"] == week["2027-02-01"]


def test_boards_are_classic_six_by_six_and_of_medium_grade(db):
    deal_week()
    for board in boards().values():
        assert board.startswith("6x6:")
        assert grade(parse_board(board)) == "medium"


def test_a_board_does_not_follow_from_its_date(db, clock):
    deal_week()
    week = set(boards().values())
    Puzzle.objects.all().delete()
    deal_week()
    assert week.isdisjoint(boards().values())


def test_every_day_has_a_puzzle_while_the_scheduler_is_down_for_ten_days(guest, visit, clock):
    deal_week()
    played = {}
    for _ in range(10):
        clock.advance(days=1)
        played[today(guest)["date"]] = board = solve(guest).header["board"]
        assert begin(visit()).header["board"] == board
    deal_week()
    assert played.items() <= boards().items()
    assert (len(set(played.values())), max(boards())) == (10, "2027-02-17")
    assert streak(guest) == (10, 10)


def test_a_day_on_which_the_whole_site_was_down_can_be_practised(guest, clock):
    deal_week()
    clock.advance(days=10)
    board = guest.get("daily/2027-02-09/board/").json()["board"]
    assert boards()["2027-02-09"] == board


@pytest.fixture
def race(transactional_db, monkeypatch):
    """Starts attempts at once: each request has dealt a board before either stores its own."""
    both_have_dealt, deal = Barrier(2, timeout=30), puzzles.deal_ranked

    def deal_in_step(*args, **options):
        both_have_dealt.wait()
        return deal(*args, **options)

    def start(visitor):
        try:
            return visitor.post("daily/attempt/")
        finally:
            connection.close()

    monkeypatch.setattr(puzzles, "deal_ranked", deal_in_step)
    with ThreadPoolExecutor(2) as pool:
        yield lambda *visitors: list(pool.map(start, visitors))


def test_two_first_requests_at_once_get_the_same_board(race):
    answers = race(Visitor(), Visitor())
    assert [answer.status_code for answer in answers] == [201, 201]
    assert {answer.json()["replay"]["board"] for answer in answers} == {Puzzle.objects.get().board}


def test_two_devices_at_once_get_the_same_attempt(race, user):
    answers = race(Visitor(user), Visitor(user))
    assert sorted(answer.status_code for answer in answers) == [200, 201]
    assert {answer.json()["id"] for answer in answers} == {str(Attempt.objects.get().run_id)}
