"""Streaks are never stored. They are worked out from the periods that a player solved."""

from datetime import date
from typing import NamedTuple

from accounts.models import Player
from daily.attempts import attempts_of, unfinished_attempts
from daily.days import present_start
from daily.definition import DAILY
from games.definition import Series


class Streak(NamedTuple):
    current: int
    longest: int


def streak_of(player: Player | None, series: Series = DAILY) -> Streak:
    solved = attempts_of(player, series).filter(solved=True).values_list("date", flat=True)
    lengths: dict[date, int] = {}
    for day in sorted(solved):
        lengths[day] = lengths.get(day - series.length, 0) + 1
    # A streak lives on while its next day can still be played.
    unfinished = unfinished_attempts(player, series).first()
    next_day = unfinished.date if unfinished else present_start(series)
    last = max(lengths, default=date.min)
    current = lengths[last] if last >= next_day - series.length else 0
    return Streak(current, max(lengths.values(), default=0))
