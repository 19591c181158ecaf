"""A day's times, entered or not. They are read from tallies, so a busy day costs no more."""

from dataclasses import dataclass
from datetime import date

from django.db.models import F

from daily.definition import DAILY, GIANT, SERIES_BY_NAME
from daily.models import Attempt, Tally
from games.definition import Series
from games.models import Run, Status
from leaderboard.models import Entry, Visibility

STRETCH = 5_000
# All longer times share the tally that starts here.
LAST_STRETCH = 30 * 60_000

BARS = 12
BAR_WIDTHS = (5_000, 10_000, 15_000, 20_000, 30_000, 60_000, 120_000)
# The bars are made wide enough for this share of the times. The last bar takes the rest.
COVERED = 0.95

# The lengths above are the daily's. A giant's times, pauses and all, run to hours or days.
_SCALES = {DAILY.name: 1, GIANT.name: 60}


@dataclass(frozen=True)
class Times:
    count: int
    bar_width: int
    bars: list[int]
    # The share of the others who rank after the reader, if there are any.
    beaten: float | None


def times_of(day: date, own: Attempt | None, series: Series = DAILY) -> Times:
    held = Tally.objects.filter(series=series.name, date=day)
    rows = list(held.values_list("behind", "start", "count"))
    tallies = [(start, count) for _, start, count in rows]
    total = sum(count for _, count in tallies)

    def covers(width: int) -> bool:
        return sum(count for start, count in tallies if start < BARS * width) >= COVERED * total

    widths = [_SCALES[series.name] * width for width in BAR_WIDTHS]
    width = next(filter(covers, widths), widths[-1])
    bars = [0] * BARS
    for start, count in tallies:
        bars[min(start // width, BARS - 1)] += count

    beaten = None
    if own and own.time is not None and (others := total - (own.tallied_time is not None)):
        beaten = _count_beaten(own, own.time, rows) / others
    return Times(total, width, bars, beaten)


def retally(run: Run) -> None:
    """Count a locked run's time if it is verified, unless its entry is kept off the tables."""
    attempt = Attempt.objects.filter(run=run).first()
    if attempt is None:
        return
    attempt.run = run
    kept_off = Entry.objects.filter(run=run).exclude(visibility=Visibility.SHOWN)
    time = attempt.time if run.status == Status.VERIFIED and not kept_off.exists() else None
    if (time, run.ranks_behind) != (attempt.tallied_time, attempt.tallied_behind):
        count_attempt(attempt, -1)
        attempt.tallied_time, attempt.tallied_behind = time, run.ranks_behind
        count_attempt(attempt, 1)
        attempt.save(update_fields=["tallied_time", "tallied_behind"])


def count_attempt(attempt: Attempt, change: int) -> None:
    """Add its tallied time to the tallies, or take it off."""
    series, behind = SERIES_BY_NAME[attempt.series], attempt.tallied_behind
    change_tally(attempt.date, attempt.tallied_time, change, behind=behind, series=series)


def change_tally(
    day: date, time: int | None, change: int, *, behind: bool = False, series: Series = DAILY
) -> None:
    if time is not None:
        tally, _ = Tally.objects.get_or_create(
            series=series.name, date=day, start=stretch_of(time, series), behind=behind
        )
        Tally.objects.filter(id=tally.id).update(count=F("count") + change)


def stretch_of(time: int, series: Series = DAILY) -> int:
    scale = _SCALES[series.name]
    return min(time - time % (scale * STRETCH), scale * LAST_STRETCH)


def _count_beaten(own: Attempt, time: int, rows: list[tuple[bool, int, int]]) -> int:
    scale, behind = _SCALES[own.series], own.run.ranks_behind
    own_stretch = stretch_of(time, SERIES_BY_NAME[own.series])
    close = Attempt.objects.filter(
        series=own.series, date=own.date, tallied_behind=behind, tallied_time__gt=time
    )
    if own_stretch < scale * LAST_STRETCH:
        close = close.filter(tallied_time__lt=own_stretch + scale * STRETCH)
    later = (count for apart, start, count in rows if (apart, start) > (behind, own_stretch))
    return close.count() + sum(later)
