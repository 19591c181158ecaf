"""Dealing each day's board, once."""

import secrets
from datetime import date

from django.utils.translation import gettext

from config.refusal import Refusal
from daily.days import DAY, last_closed_day, today
from daily.models import Puzzle
from games.rules.grade import deal_ranked

SIZE = 6
DAYS_AHEAD = 7


def board_of(day: date) -> str:
    """Dealt now if it is missing. Of two who deal at once, both get the one that was stored."""
    if puzzle := Puzzle.objects.filter(date=day).first():
        return puzzle.board
    # Dealt before the transaction opens, so that no other writer waits for it.
    return Puzzle.objects.get_or_create(date=day, defaults={"board": _deal()})[0].board


def deal_ahead() -> None:
    first = today()
    for ahead in range(DAYS_AHEAD + 1):
        board_of(first + ahead * DAY)


def first_day() -> date:
    """The day on which this site had its first puzzle."""
    return Puzzle.objects.order_by("date").values_list("date", flat=True).first() or today()


def check_has_begun(day: date) -> None:
    if not first_day() <= day <= today():
        raise Refusal(gettext("There is no puzzle for that day."), "not_found", status=404)


def practice_board(day: date) -> str:
    check_has_begun(day)
    if day > last_closed_day():
        raise Refusal(gettext("This board opens an hour after its day ends."), "secret", status=404)
    return board_of(day)


def _deal() -> str:
    # A fresh seed each time: one that is worked out from its board says nothing of the next.
    return deal_ranked("pipes", SIZE, seed=secrets.randbits(32))
