"""Whether the database has stopped taking writes, as on a full disk.

A trial write would not tell: a small one fits into room that a game's larger one left unused.
"""

import shutil
import sqlite3
import time
from pathlib import Path

from django.core.cache import cache
from django.db import connection

REMEMBERED_SECONDS = 30
LEAST_FREE_BYTES = 1024 * 1024

_KEY = "database-unwritable"
_SQLITE_CODES = {sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR, sqlite3.SQLITE_READONLY}
# disk_full, io_error and read_only_sql_transaction, which is how some hosts meet a full disk.
_POSTGRES_CODES = {"53100", "58030", "25006"}


def note_failure(error: BaseException | None) -> None:
    """Remember a request's error, if it is the database's refusal to write."""
    cause = error and error.__cause__
    # The higher bytes of SQLite's code only say more.
    sqlite_code = getattr(cause, "sqlite_errorcode", 0) & 0xFF
    if sqlite_code in _SQLITE_CODES or getattr(cause, "sqlstate", None) in _POSTGRES_CODES:
        cache.set(_KEY, time.time(), REMEMBERED_SECONDS)


def is_unwritable() -> bool:
    if connection.vendor == "sqlite":
        folder = Path(connection.settings_dict["NAME"]).parent
        if shutil.disk_usage(folder).free < LEAST_FREE_BYTES:
            return True
    return bool(abs(time.time() - cache.get(_KEY, 0)) < REMEMBERED_SECONDS)
