"""Dealing each day's board and each week's, once."""

import secrets
from collections.abc import Callable
from datetime import date
from typing import NamedTuple

from django.utils.translation import gettext, gettext_lazy

from config.refusal import Refusal
from daily.days import last_closed_day, present_start, today
from daily.definition import DAILY, GIANT
from daily.models import Giant, Puzzle
from games.definition import Series, Text
from games.rules.giant import deal_giant
from games.rules.grade import deal_ranked
from games.rules.grids import GRIDS

SIZE = 6
DAYS_AHEAD = 7
WEEKS_AHEAD = 2


def grid_of(monday: date) -> str:
    """The giant takes the grids in turn."""
    return list(GRIDS)[monday.toordinal() // 7 % len(GRIDS)]


class _Stock(NamedTuple):
    """How a series' boards are dealt and kept."""

    model: type[Puzzle | Giant]
    # Given the day and a seed.
    deal: Callable[[date, int], str]
    periods_ahead: int
    still_secret: Text


_STOCKS = {
    DAILY.name: _Stock(
        Puzzle,
        lambda _day, seed: deal_ranked("pipes", SIZE, seed=seed),
        DAYS_AHEAD,
        gettext_lazy("This board opens an hour after its day ends."),
    ),
    GIANT.name: _Stock(
        Giant,
        lambda monday, seed: deal_giant(grid_of(monday), seed=seed),
        WEEKS_AHEAD,
        gettext_lazy("This board opens an hour after its week ends."),
    ),
}


def board_of(day: date, series: Series = DAILY) -> str:
    """Dealt now if it is missing. Of two who deal at once, both get the one that was stored."""
    stock = _STOCKS[series.name]
    if puzzle := stock.model.objects.filter(date=day).first():
        return puzzle.board
    # Dealt before the transaction opens, so that no other writer waits for it. The seed is fresh
    # each time: one that is worked out from its board says nothing of the next.
    board = stock.deal(day, secrets.randbits(32))
    return stock.model.objects.get_or_create(date=day, defaults={"board": board})[0].board


def deal_ahead(series: Series = DAILY) -> None:
    first = present_start(series)
    for ahead in range(_STOCKS[series.name].periods_ahead + 1):
        board_of(first + ahead * series.length, series)


def first_day(series: Series = DAILY) -> date:
    """The day on which this site had its first puzzle."""
    dates = _STOCKS[series.name].model.objects.order_by("date").values_list("date", flat=True)
    return dates.first() or present_start(series)


def check_has_begun(day: date, series: Series = DAILY) -> None:
    if not first_day(series) <= day <= today():
        raise Refusal(gettext("There is no puzzle for that day."), "not_found", status=404)
    if day != series.start_of(day):
        raise Refusal(gettext("A week goes by the date of its Monday."), "not_found", status=404)


def practice_board(day: date, series: Series = DAILY) -> str:
    check_has_begun(day, series)
    if day > last_closed_day(series):
        raise Refusal(_STOCKS[series.name].still_secret, "secret", status=404)
    return board_of(day, series)
