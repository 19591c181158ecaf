"""Statements that every game runs. PostgreSQL takes longer to plan them than to run them.

Django's own switch would prepare every query, also those that have too many parameters for that.
"""

import json
import time
from collections.abc import Collection, Mapping, Sequence
from typing import Any
from weakref import WeakKeyDictionary

from django.db import DEFAULT_DB_ALIAS, connections

# A plan that was made for a table of ten rows reads all of it, however large it has since grown.
PLAN_SECONDS = 10

_planned_at: WeakKeyDictionary[Any, float] = WeakKeyDictionary()


def run_prepared(statement: str, values: Sequence[Any] | Mapping[str, Any]) -> list[Any]:
    """Gives its rows, if it has any. Each connection keeps its last hundred statements."""
    database: Any = connections[DEFAULT_DB_ALIAS]
    # Django's log of queries would show nothing for a prepared one.
    if database.vendor != "postgresql" or database.queries_logged:
        with database.cursor() as cursor:
            cursor.execute(statement, values)
            return list(cursor.fetchall()) if cursor.description else []
    database.ensure_connection()
    with database.wrap_database_errors:
        _drop_old_plans(database.connection)
    with database._prepare_cursor(database.Database.Cursor(database.connection)) as cursor:
        cursor.execute(statement, values)
        return [] if cursor.rownumber is None else list(cursor.fetchall())


def _drop_old_plans(link: Any) -> None:
    now = time.monotonic()
    if now - _planned_at.setdefault(link, now) >= PLAN_SECONDS:
        link.execute("DISCARD PLANS")
        _planned_at[link] = now


def among(keys: Collection[str]) -> tuple[str, str]:
    """A test for a column, and its one value, so that any number of keys make the same statement.

    The keys have only letters and digits.
    """
    if connections[DEFAULT_DB_ALIAS].vendor == "postgresql":
        return "= ANY(%s)", f"{{{','.join(keys)}}}"
    return "IN (SELECT value FROM json_each(%s))", json.dumps(list(keys))
