"""Reading and writing how far a run has got.

Nearly all of a busy site's requests do only this, so it is plain SQL, in as few round trips as
can be. The ORM takes longer to build these statements than the database takes to run them.
"""

import json
from collections.abc import Sequence
from datetime import UTC
from typing import Any
from uuid import UUID

from django.db import connection, transaction

from games.models import Run
from games.reasons import from_code, to_code

# In the model's order. The other fields load when they are first used.
_COLUMNS = "game, started_at, may_pause, move_count, paused, warning, ended_at, status, reason"
_FIELDS = ["id", *_COLUMNS.split(", ")]
_READ = f"""
    SELECT {_COLUMNS},
        (SELECT arrived FROM games_batch WHERE run_id = games_run.id AND stop = move_count)
    FROM games_run WHERE id = %s AND player_id = %s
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


def read_progress(run_id: UUID, player_id: UUID) -> Run | None:
    with connection.cursor() as cursor:
        cursor.execute(_READ, [run_id.hex, player_id.hex])
        row = cursor.fetchone()
    if row is None:
        return None
    run = Run.from_db(connection.alias, _FIELDS, [run_id, *row[:-1]])
    run.warning, run.reason = from_code(run.warning), from_code(run.reason)
    run.last_arrived = row[-1] or 0
    if run.started_at.tzinfo is None:  # SQLite keeps no zone.
        run.started_at = run.started_at.replace(tzinfo=UTC)
        run.ended_at = run.ended_at and run.ended_at.replace(tzinfo=UTC)
    return run


def write_progress(before: Run, after: Run, new_moves: Sequence[Any], arrived: int) -> bool:
    """False, with nothing written, if the run has changed since `before` was read."""
    values = {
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
    if not new_moves:
        return _changes_a_row(_UPDATE, values)
    if connection.vendor == "postgresql":
        return _changes_a_row(_BOTH, values)
    with transaction.atomic():
        return _changes_a_row(_UPDATE, values) and _changes_a_row(_INSERT, values)


def _changes_a_row(statement: str, values: dict[str, Any]) -> bool:
    with connection.cursor() as cursor:
        cursor.execute(statement, values)
        return bool(cursor.rowcount)
