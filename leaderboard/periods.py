"""The days, weeks and months of a table, in the daily's zone. A game counts where it ended."""

from calendar import monthrange
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta

from django.conf import settings
from django.utils import timezone

from games.tables import read_table

SPANS = DAY, WEEK, MONTH = ("day", "week", "month")


@dataclass(frozen=True)
class Period:
    span: str
    first_day: date

    @classmethod
    def around(cls, span: str, day: date) -> "Period":
        days_into = {DAY: 0, WEEK: day.weekday(), MONTH: day.day - 1}[span]
        return cls(span, day - timedelta(days_into))

    @classmethod
    def of_scope(cls, scope: str) -> "Period":
        span, _, first_day = scope.split("-", 2)
        return cls(span, date.fromisoformat(first_day))

    @property
    def last_day(self) -> date:
        first = self.first_day
        length = {DAY: 1, WEEK: 7, MONTH: monthrange(first.year, first.month)[1]}[self.span]
        return first + timedelta(length - 1)

    @property
    def starts_at(self) -> datetime:
        return _midnight(self.first_day)

    @property
    def ends_at(self) -> datetime:
        return _midnight(self.last_day + timedelta(1))

    @property
    def is_present(self) -> bool:
        return self.first_day <= day_at(timezone.now()) <= self.last_day

    def scope(self, region: str) -> str:
        """Names its rows for the world or a country. Those of one span and region sort by date."""
        return f"{self.span}-{region}-{self.first_day}"


def day_at(moment: datetime) -> date:
    return moment.astimezone(settings.DAILY_ZONE).date()


def periods_at(moment: datetime) -> list[Period]:
    day = day_at(moment)
    return [Period.around(span, day) for span in SPANS]


def has_periods(table: str) -> bool:
    """A daily's or a giant's table is of one period already."""
    key = read_table(table)
    return key is not None and key.period is None


def _midnight(day: date) -> datetime:
    return datetime.combine(day, time(), settings.DAILY_ZONE).astimezone(UTC)
