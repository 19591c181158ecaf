"""Counts that let a rank sum buckets, instead of counting every better row.

A bucket covers a stretch of positions. It splits when it grows and joins its neighbour when it
shrinks, so it stays small however the results are spread, even if they all tie. Writers must
hold the table's lock.
"""

from bisect import bisect
from collections.abc import Sequence

from django.db import connection

from config.rows import update_rows
from leaderboard.models import Bucket, Standing
from leaderboard.positions import FIRST

LARGEST = 2048

# As SQL, because the ORM takes longer to put these together than the database to answer them.
_HOLDING = """
    FROM leaderboard_bucket
    WHERE "table" = %(table)s AND scope = %(scope)s AND start <= %(position)s
    ORDER BY start DESC LIMIT 1
"""
# The counts of the earlier buckets, and the better rows in the position's own.
_COUNT_BEFORE = f"""
    SELECT (
        SELECT COALESCE(SUM("count"), 0) FROM leaderboard_bucket
        WHERE "table" = %(table)s AND scope = %(scope)s AND start < holding.start
    ) + (
        SELECT COUNT(*) FROM leaderboard_standing
        WHERE "table" = %(table)s AND scope = %(scope)s
            AND position >= holding.start AND position < %(position)s
    )
    FROM (SELECT start {_HOLDING}) AS holding
"""
_ADD_IF_ROOM = f"""
    UPDATE leaderboard_bucket SET "count" = "count" + 1
    WHERE id = (SELECT id {_HOLDING}) AND "count" < %(largest)s
"""


def count_before(table: str, scope: str, position: bytes) -> int:
    """How many rows are better than this position."""
    with connection.cursor() as cursor:
        cursor.execute(_COUNT_BEFORE, {"table": table, "scope": scope, "position": position})
        found = cursor.fetchone()
    return int(found[0]) if found else 0


def recount(row: Standing, change: int) -> None:
    """Note that this standing has just been added (1) or deleted (-1)."""
    if change == 1 and _added_where_room(row):
        return
    bucket = _holding(row.table, row.scope, row.position)
    bucket = bucket or Bucket(table=row.table, scope=row.scope, start=FIRST)
    bucket.count += change
    _save_balanced(bucket)


def recount_many(table: str, changes: Sequence[tuple[str, bytes, int]]) -> None:
    """As `recount`, for rows given as scope, position and change."""
    scopes = {scope for scope, _, _ in changes}
    stored = Bucket.objects.filter(table=table, scope__in=scopes)
    missing = scopes - set(stored.filter(start=FIRST).values_list("scope", flat=True))
    Bucket.objects.bulk_create(Bucket(table=table, scope=scope, start=FIRST) for scope in missing)
    by_start = {(bucket.scope, bytes(bucket.start)): bucket for bucket in stored}
    starts = sorted(by_start)
    touched = set()
    for scope, position, change in changes:
        start = starts[bisect(starts, (scope, position)) - 1]
        by_start[start].count += change
        touched.add(start)
    # From the last, so that none is looked at after it has been joined to another.
    changed = [by_start[start] for start in sorted(touched, reverse=True)]
    update_rows(changed, ["count"])
    for bucket in changed:
        if _is_too_small(bucket) or bucket.count > LARGEST:
            bucket.refresh_from_db()
            _save_balanced(bucket)


def fresh_buckets(table: str, scope: str, positions: Sequence[bytes]) -> list[Bucket]:
    """Unsaved buckets, with room to grow, for all of a scope's positions in order."""
    size = LARGEST * 3 // 4
    return [
        Bucket(
            table=table,
            scope=scope,
            start=positions[index] if index else FIRST,
            count=min(size, len(positions) - index),
        )
        for index in range(0, len(positions), size)
    ]


def _added_where_room(row: Standing) -> bool:
    where = {"table": row.table, "scope": row.scope}
    with connection.cursor() as cursor:
        cursor.execute(_ADD_IF_ROOM, {**where, "position": bytes(row.position), "largest": LARGEST})
        return bool(cursor.rowcount)


def _holding(table: str, scope: str, position: bytes | memoryview) -> Bucket | None:
    buckets = Bucket.objects.filter(table=table, scope=scope, start__lte=position)
    return buckets.order_by("-start").first()


def _is_too_small(bucket: Bucket) -> bool:
    return bucket.count < LARGEST // 4 and bucket.start != FIRST


def _save_balanced(bucket: Bucket) -> None:
    if _is_too_small(bucket):
        bucket = _join_previous(bucket)
    while bucket.count > LARGEST:
        _split(bucket)
    bucket.save()


def _join_previous(bucket: Bucket) -> Bucket:
    bucket.delete()
    previous = _holding(bucket.table, bucket.scope, bucket.start)
    assert previous is not None
    previous.count += bucket.count
    return previous


def _split(bucket: Bucket) -> None:
    kept = max(bucket.count // 2, bucket.count - LARGEST)
    where = {"table": bucket.table, "scope": bucket.scope}
    rows = Standing.objects.filter(**where, position__gte=bucket.start).order_by("position")
    Bucket.objects.create(**where, start=rows[kept].position, count=bucket.count - kept)
    bucket.count = kept
