"""Streaks are never stored. They are worked out from the days that a player solved."""

from datetime import date
from typing import NamedTuple

from accounts.models import Player
from daily.attempts import attempts_of, unfinished_attempts
from daily.days import DAY, today


class Streak(NamedTuple):
    current: int
    longest: int


def streak_of(player: Player | None) -> Streak:
    solved = attempts_of(player).filter(solved=True).values_list("date", flat=True)
    lengths: dict[date, int] = {}
    for day in sorted(solved):
        lengths[day] = lengths.get(day - DAY, 0) + 1
    # A streak lives on while its next day can still be played.
    unfinished = unfinished_attempts(player).first()
    next_day = unfinished.date if unfinished else today()
    last = max(lengths, default=date.min)
    current = lengths[last] if last >= next_day - DAY else 0
    return Streak(current, max(lengths.values(), default=0))
