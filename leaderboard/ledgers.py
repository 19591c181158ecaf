"""Where a table's rows are kept: those of all time in one ledger, and its periods' in another."""

from collections.abc import Callable
from dataclasses import dataclass

from leaderboard.models import WORLD, Bucket, PeriodBucket, PeriodStanding, Standing
from leaderboard.periods import has_periods, periods_at
from leaderboard.positions import finish_of


@dataclass(frozen=True)
class Ledger:
    rows: type[Standing | PeriodStanding]
    buckets: type[Bucket | PeriodBucket]
    # The scopes in which an entry competes, given its country and position.
    scopes_of: Callable[[str, bytes], list[str]]


def _period_scopes(country: str, position: bytes) -> list[str]:
    periods = periods_at(finish_of(position))
    return [period.scope(region) for period in periods for region in (WORLD, country)]


ALL_TIME = Ledger(Standing, Bucket, lambda country, _: [WORLD, country])
PERIODS = Ledger(PeriodStanding, PeriodBucket, _period_scopes)


def ledgers_of(table: str) -> list[Ledger]:
    return [ALL_TIME, PERIODS] if has_periods(table) else [ALL_TIME]
