"""Counts that let a rank sum buckets, instead of counting every better row.

A bucket covers a stretch of positions. It splits when it grows and joins its neighbour when it
shrinks, so it stays small however the results are spread, even if they all tie. Writers must
hold the table's lock.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple

from config.rows import in_slices, placeholders
from config.statements import run_prepared
from leaderboard.ledgers import ALL_TIME, Ledger
from leaderboard.models import Bucket, PeriodBucket, Standing
from leaderboard.positions import FIRST

LARGEST = 2048

# As SQL, because the ORM takes longer to put these together than the database to answer them.
# Each finds the bucket that holds a position, for every row of `asked`.
_HOLDING = """
    LEFT JOIN {buckets} AS holding ON holding.id = (
        SELECT id FROM {buckets}
        WHERE "table" = asked.name AND scope = asked.scope AND start <= asked.place
        ORDER BY start DESC LIMIT 1
    )
"""
# The counts of the earlier buckets, and the better rows in the position's own.
_BEFORE = """
    (
        SELECT COALESCE(SUM("count"), 0) FROM {buckets}
        WHERE "table" = asked.name AND scope = asked.scope AND start < holding.start
    ) + (
        SELECT COUNT(*) FROM {rows}
        WHERE "table" = asked.name AND scope = asked.scope
            AND position >= holding.start AND position < asked.place
    )
"""
_SIZE = """
    SELECT COALESCE(SUM("count"), 0) FROM {buckets}
    WHERE "table" = asked.name AND scope = asked.scope
"""
_COUNT_BEFORE = f"""
    WITH asked (name, scope, place) AS (VALUES {{asked}})
    SELECT {_BEFORE} FROM asked {_HOLDING}
"""
_PLACES = f"""
    WITH asked (name, scope, place) AS (VALUES {{asked}})
    SELECT asked.scope, {_BEFORE} + 1, ({_SIZE}) FROM asked {_HOLDING}
"""
# The buckets that change, as they will be. Where a scope has none yet, this is its first.
_RECOUNT = f"""
    WITH asked (name, scope, place, change) AS (VALUES {{asked}})
    SELECT name, asked.scope, COALESCE(start, %s), COALESCE("count", 0) + SUM(change)
    FROM asked {_HOLDING}
    GROUP BY name, asked.scope, start, "count" HAVING SUM(change) <> 0
"""
_PUT = """
    INSERT INTO {buckets} ("table", scope, start, "count") VALUES {asked}
    ON CONFLICT ("table", scope, start) DO UPDATE SET "count" = excluded."count"
"""


class Place(NamedTuple):
    rank: int
    # How many rows the scope has.
    of: int


def count_before(table: str, scope: str, position: bytes, ledger: Ledger = ALL_TIME) -> int:
    """How many rows are better than this position."""
    return int(_ask(ledger, _COUNT_BEFORE, [(table, scope, position)])[0][0])


def places_of(table: str, positions: dict[str, bytes], ledger: Ledger) -> dict[str, Place]:
    """For a position in each of some scopes."""
    asked = [(table, scope, position) for scope, position in positions.items()]
    found = _ask(ledger, _PLACES, asked) if asked else []
    return {scope: Place(int(rank), int(size)) for scope, rank, size in found}


def recount(row: Standing, change: int) -> None:
    """Note that this standing has just been added (1) or deleted (-1)."""
    recount_many(row.table, [(row.scope, bytes(row.position), change)])


def recount_many(
    table: str, changes: Sequence[tuple[str, bytes, int]], ledger: Ledger = ALL_TIME
) -> None:
    """As `recount`, for rows given as scope, position and change."""
    counts: dict[tuple[str, bytes], int] = {}
    for some in in_slices([(table, *change) for change in changes]):
        if changed := _ask(ledger, _RECOUNT, some, FIRST):
            _ask(ledger, _PUT, changed)
            counts |= {(scope, bytes(start)): count for _, scope, start, count in changed}
    # From the last, so that none is looked at after it has been joined to another.
    for (scope, start), count in sorted(counts.items(), reverse=True):
        if _is_too_small(start, count) or count > LARGEST:
            _balance(ledger, ledger.buckets.objects.get(table=table, scope=scope, start=start))


def fresh_buckets(
    table: str, scope: str, positions: Sequence[bytes], ledger: Ledger = ALL_TIME
) -> list[Any]:
    """Unsaved buckets, with room to grow, for all of a scope's positions in order."""
    size = LARGEST * 3 // 4
    return [
        ledger.buckets(
            table=table,
            scope=scope,
            start=positions[index] if index else FIRST,
            count=min(size, len(positions) - index),
        )
        for index in range(0, len(positions), size)
    ]


def _ask(
    ledger: Ledger, statement: str, asked: Sequence[Sequence[object]], *more: object
) -> list[Any]:
    names = {"rows": ledger.rows._meta.db_table, "buckets": ledger.buckets._meta.db_table}
    values: list[Any] = [*(value for row in asked for value in row), *more]
    return run_prepared(statement.format(**names, asked=placeholders(asked)), values)


def _is_too_small(start: bytes, count: int) -> bool:
    return count < LARGEST // 4 and start != FIRST


def _balance(ledger: Ledger, bucket: Bucket | PeriodBucket) -> None:
    if _is_too_small(bytes(bucket.start), bucket.count):
        bucket = _join_previous(ledger, bucket)
    while bucket.count > LARGEST:
        _split(ledger, bucket)
    bucket.save()


def _join_previous(ledger: Ledger, bucket: Bucket | PeriodBucket) -> Bucket | PeriodBucket:
    bucket.delete()
    alike = ledger.buckets.objects.filter(table=bucket.table, scope=bucket.scope)
    previous = alike.filter(start__lt=bucket.start).latest("start")
    previous.count += bucket.count
    return previous


def _split(ledger: Ledger, bucket: Bucket | PeriodBucket) -> None:
    kept = max(bucket.count // 2, bucket.count - LARGEST)
    where = {"table": bucket.table, "scope": bucket.scope}
    rows = ledger.rows.objects.filter(**where, position__gte=bucket.start).order_by("position")
    ledger.buckets.objects.create(**where, start=rows[kept].position, count=bucket.count - kept)
    bucket.count = kept
