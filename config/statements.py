"""Statements that every game runs. PostgreSQL takes longer to plan them than to run them.

Django's own switch would prepare every query, also those that have too many parameters for that.
"""

import json
import time
from collections.abc import Collection, Mapping, Sequence
from functools import lru_cache
from typing import Any

from django.db import DEFAULT_DB_ALIAS, connections

# A plan that was made for a table of ten rows reads all of it, however large it has since grown.
PLAN_SECONDS = 20
# As many as psycopg keeps prepared.
KEPT_STATEMENTS = 100


class _Prepared:
    """What one connection to PostgreSQL keeps."""

    def __init__(self, link: Any, cursor_class: Any) -> None:
        self._link, self._planned_at = link, time.monotonic()
        # A cursor that is given the very same string again keeps its adapters.
        self.cursor_for = lru_cache(KEPT_STATEMENTS)(lambda text: (cursor_class(link), text))

    def drop_old_plans(self) -> None:
        if (now := time.monotonic()) - self._planned_at >= PLAN_SECONDS:
            self._link.execute("DISCARD PLANS")
            self._planned_at = now


def run_prepared(statement: str, values: Sequence[Any] | Mapping[str, Any]) -> list[Any]:
    """Gives its rows, if it has any."""
    database: Any = connections[DEFAULT_DB_ALIAS]
    # Django's log of queries would show nothing for a prepared one.
    if database.vendor != "postgresql" or database.queries_logged:
        with database.cursor() as cursor:
            cursor.execute(statement, values)
            return list(cursor.fetchall()) if cursor.description else []
    if database.connection is None:
        database.ensure_connection()
    link = database.connection
    with database.wrap_database_errors:
        if not hasattr(link, "kept"):
            link.kept = _Prepared(link, database.Database.Cursor)
        link.kept.drop_old_plans()
        cursor, statement = link.kept.cursor_for(statement)
        database.make_cursor(cursor).execute(statement, values)
        return [] if cursor.rownumber is None else list(cursor.fetchall())


def among(keys: Collection[str], kind: str) -> tuple[str, str]:
    """A test for a column, and its one value, so that any number of keys make the same statement.

    The keys have only letters and digits. `kind` is the column's type in PostgreSQL.
    """
    if connections[DEFAULT_DB_ALIAS].vendor == "postgresql":
        # A scan would compare each of its rows with every key of an `= ANY`.
        return f"IN (SELECT unnest(%s::{kind}[]))", f"{{{','.join(keys)}}}"
    return "IN (SELECT value FROM json_each(%s))", json.dumps(list(keys))
