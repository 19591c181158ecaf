"""Which day it is, and when a day ends and closes, in the operator's zone."""

from datetime import UTC, date, datetime, time, timedelta

from django.conf import settings
from django.utils import timezone

from daily.definition import DAILY, OPTIONS
from games.tables import TableKey

DAY = timedelta(days=1)
# How long after its end a day's attempts can still be finished.
GRACE = timedelta(hours=1)


def today() -> date:
    return timezone.localdate(timezone=settings.DAILY_ZONE)


def end_of(day: date) -> datetime:
    # In UTC, because arithmetic within a zone ignores a change of its clocks.
    return datetime.combine(day + DAY, time(), settings.DAILY_ZONE).astimezone(UTC)


def close_of(day: date) -> datetime:
    return end_of(day) + GRACE


def last_closed_day() -> date:
    yesterday = today() - DAY
    return yesterday if close_of(yesterday) <= timezone.now() else yesterday - DAY


def table_of(day: date) -> str:
    return TableKey(DAILY.game.name, OPTIONS, day).name
