"""Reading and writing how far a run has got.

Nearly all of a busy site's requests do only this, so it is plain SQL, in as few round trips as
can be. The ORM takes longer to build these statements than the database takes to run them.
"""

import json
from collections.abc import Collection, Sequence
from datetime import UTC
from typing import Any, NamedTuple
from uuid import UUID

from django.db import DEFAULT_DB_ALIAS, connection, transaction

from config.statements import among, run_prepared
from games.models import Run
from games.reasons import from_code, to_code

# In the model's order. The other fields load when they are first used.
_FIELDS = (
    *("id", "player_id", "game", "started_at", "table", "may_pause", "may_enter"),
    *("move_count", "paused", "warning", "ended_at", "status", "reason"),
)
_READ = f"""
    SELECT {", ".join(f'"{field}"' for field in _FIELDS)},
        (SELECT arrived FROM games_batch WHERE run_id = games_run.id AND stop = move_count)
    FROM games_run WHERE id
"""

_UPDATE = """
    UPDATE games_run SET move_count = %(stop)s, paused = %(paused)s, warning = %(warning)s
    WHERE id = %(id)s AND status = 'playing'
        AND move_count = %(start)s AND paused = %(was_paused)s AND warning = %(was_warned)s
"""
_INSERT = """
    INSERT INTO games_batch (run_id, moves, stop, arrived)
    SELECT %(id)s, %(moves)s, %(stop)s, %(arrived)s
"""
_BOTH = f"WITH updated AS ({_UPDATE} RETURNING 1) {_INSERT} FROM updated"
# Waiting for one run's lock, with the others' in hand, could deadlock and would hold them all up.
# The status is written as an expression so that its index, of all runs in play, is not chosen.
_MANY = """
    WITH free AS MATERIALIZED (
        SELECT sent.* FROM json_to_recordset(%s) AS sent (
            id uuid, start int, was_paused bool, was_warned text,
            stop int, paused bool, warning text, moves text, arrived bigint
        ), LATERAL (
            SELECT FROM games_run WHERE id = sent.id FOR NO KEY UPDATE SKIP LOCKED
        ) AS locked
    ), updated AS (
        UPDATE games_run AS run
        SET move_count = free.stop, paused = free.paused, warning = free.warning
        FROM free
        WHERE run.id = ANY(%s::uuid[]) AND run.id = free.id AND run.status || '' = 'playing'
            AND (run.move_count, run.paused, run.warning) = (start, was_paused, was_warned)
        RETURNING free.*
    ), inserted AS (
        INSERT INTO games_batch (run_id, moves, stop, arrived)
        SELECT id, moves::jsonb, stop, arrived FROM updated WHERE stop > start
    )
    SELECT id FROM updated
"""


class Change(NamedTuple):
    before: Run
    after: Run
    new_moves: Sequence[Any]
    arrived: int


def read_progress(run_id: UUID, player_id: UUID) -> Run | None:
    run = read_progress_of([run_id]).get(run_id)
    return run if run and run.player_id == player_id else None


def read_progress_of(run_ids: Collection[UUID]) -> dict[UUID, Run]:
    if not run_ids:
        return {}
    is_wanted, ids = among([run_id.hex for run_id in run_ids], "uuid")
    return {run.id: run for run in map(_as_run, run_prepared(f"{_READ} {is_wanted}", [ids]))}


def _as_run(row: Sequence[Any]) -> Run:
    run = Run.from_db(DEFAULT_DB_ALIAS, _FIELDS, row[:-1])
    run.warning, run.reason = from_code(run.warning), from_code(run.reason)
    run.last_arrived = row[-1] or 0
    if run.started_at.tzinfo is None:  # SQLite keeps no zone, and ids as text.
        run.id, run.player_id = UUID(row[0]), UUID(row[1])
        run.started_at = run.started_at.replace(tzinfo=UTC)
        run.ended_at = run.ended_at and run.ended_at.replace(tzinfo=UTC)
    return run


def write_progress_of(changes: Sequence[Change]) -> set[UUID]:
    """Gives the runs that were written. One that has changed, or is locked, is left out."""
    if not changes:
        return set()
    if connection.vendor != "postgresql":
        with transaction.atomic(savepoint=False):
            return {change.before.id for change in changes if write_progress(*change)}
    rows = [_values(*change) for change in changes]
    _, ids = among([row["id"] for row in rows], "uuid")
    return {run_id for (run_id,) in run_prepared(_MANY, [json.dumps(rows), ids])}


def write_progress(before: Run, after: Run, new_moves: Sequence[Any], arrived: int) -> bool:
    """False, with nothing written, if the run has changed since `before` was read."""
    values = _values(before, after, new_moves, arrived)
    if not new_moves:
        return _changes_a_row(_UPDATE, values)
    if connection.vendor == "postgresql":
        return _changes_a_row(_BOTH, values)
    with transaction.atomic(savepoint=False):
        return _changes_a_row(_UPDATE, values) and _changes_a_row(_INSERT, values)


def _values(before: Run, after: Run, new_moves: Sequence[Any], arrived: int) -> dict[str, Any]:
    return {
        "id": before.id.hex,
        "start": before.move_count,
        "was_paused": before.paused,
        "was_warned": to_code(before.warning),
        "stop": after.move_count,
        "paused": after.paused,
        "warning": to_code(after.warning),
        "moves": json.dumps(new_moves),
        "arrived": arrived,
    }


def _changes_a_row(statement: str, values: dict[str, Any]) -> bool:
    with connection.cursor() as cursor:
        cursor.execute(statement, values)
        return bool(cursor.rowcount)
