import pytest

from daily.verdicts import NOT_FIRST
from tests.accounts.forms import sign_in
from tests.daily.attempting import begin, finish, ranked_runs, solve, streak, times, today, utc


def play_days(visitor, clock, pattern):
    """A day for each sign: solved (x), begun only (o) or missed (.). The last is today."""
    for index, sign in enumerate(pattern):
        clock.advance(days=int(index > 0))
        if sign != ".":
            (solve if sign == "x" else begin)(visitor)


@pytest.mark.parametrize(
    ("pattern", "current", "longest"),
    [("x", 1, 1), ("xx.", 2, 2), ("xxo", 2, 2), ("xx..", 0, 2), ("xxx.x", 1, 3), ("xoxx", 2, 2)],
)
def test_streaks(guest, clock, pattern, current, longest):
    play_days(guest, clock, pattern)
    assert streak(guest) == (current, longest)


def test_a_streak_lives_while_yesterdays_attempt_can_be_finished(guest, clock):
    play_days(guest, clock, "xo")
    clock.move_to(utc("2027-02-02 00:59"))
    assert streak(guest) == (1, 1)
    clock.advance(minutes=1)
    assert streak(guest) == (0, 1)


def test_a_merge_fills_the_gaps(guest, visit, user, clock):
    account = visit(user)
    for visitor in (account, guest, account):
        solve(visitor)
        clock.advance(days=1)
    sign_in(guest)
    assert streak(guest) == streak(account) == (3, 3)


@pytest.fixture(params=["the guest began", "the account began"])
def rivals(request, guest, visit, user, clock):
    """The attempts of a guest and of the account that they will sign in to, the first first."""
    pair = [guest, visit(user)]
    first = begin(pair.pop(request.param == "the account began"))
    clock.advance(1)
    return first, begin(pair[0])


def test_the_first_attempt_ranks_though_it_is_slower(guest, rivals):
    first, later = rivals
    for play, time in ((later, 40_000), (first, 90_000)):
        finish(play, time)
        play.enter("Passer-by")
    sign_in(guest)
    assert ranked_runs(guest) == [first.id]
    assert (later.read()["status"], later.read()["reason"]) == ("unranked", NOT_FIRST)
    assert guest.post("daily/attempt/").json()["id"] == today(guest)["attempt"]["run"] == first.id
    assert (times(guest)["count"], streak(guest)) == (1, (1, 1))


def test_the_later_solve_keeps_the_streak_but_cannot_rank(guest, rivals):
    first, later = rivals
    first.visitor.start("pipes")
    finish(later)
    sign_in(guest)
    later.enter()
    assert (ranked_runs(guest), times(guest)["count"], streak(guest)) == ([], 0, (1, 1))
    assert today(guest)["attempt"]["state"] == "solved"


def test_the_later_attempt_can_be_finished_after_the_merge(guest, rivals):
    first, later = rivals
    sign_in(guest)
    assert today(guest)["unfinished"]["run"] == first.id
    assert later.read()["warning"] == NOT_FIRST
    assert finish(later)["reason"] == NOT_FIRST
    assert streak(guest) == (1, 1)
    assert finish(first, 90_000)["status"] == "verified"


@pytest.mark.parametrize(("first_is_solved", "offered"), [(True, False), (False, True)])
def test_the_later_attempt_is_offered_only_if_the_streak_needs_it(
    guest, rivals, first_is_solved, offered
):
    first, _ = rivals
    finish(first) if first_is_solved else first.visitor.start("pipes")
    sign_in(guest)
    assert bool(today(guest)["unfinished"]) is offered
