"""Which day it is, and when a period ends and closes, in the operator's zone.

Throughout this app a period goes by its first day, so the giant's "day" is a Monday.
"""

from datetime import UTC, date, datetime, time, timedelta

from django.conf import settings
from django.utils import timezone

from daily.definition import DAILY
from games.definition import Series
from games.tables import TableKey

DAY = timedelta(days=1)
# How long after its end a period's attempts can still be finished.
GRACE = timedelta(hours=1)


def today() -> date:
    return timezone.localdate(timezone=settings.DAILY_ZONE)


def present_start(series: Series) -> date:
    return series.start_of(today())


def end_of(day: date, series: Series = DAILY) -> datetime:
    # In UTC, because arithmetic within a zone ignores a change of its clocks.
    return datetime.combine(day + series.length, time(), settings.DAILY_ZONE).astimezone(UTC)


def close_of(day: date, series: Series = DAILY) -> datetime:
    return end_of(day, series) + GRACE


def last_closed_day(series: Series = DAILY) -> date:
    previous = present_start(series) - series.length
    return previous if close_of(previous, series) <= timezone.now() else previous - series.length


def table_of(day: date, series: Series = DAILY) -> str:
    return TableKey(series.game.name, {"series": series.name}, day).name
