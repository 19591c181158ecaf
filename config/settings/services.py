"""The database and the cache: embedded unless DATABASE_URL and REDIS_URL name others."""

from typing import Any

from config.data_folder import DATABASE_FILE
from config.serving.lanes import THREADS
from config.settings.environment import DATA_FOLDER, DATABASE_URL, REDIS_URL, env

_database: dict[str, Any] = (
    env.db_url_config(DATABASE_URL)
    if DATABASE_URL
    else {"ENGINE": "django.db.backends.sqlite3", "NAME": DATA_FOLDER / DATABASE_FILE}
)
if _database["ENGINE"] == "django.db.backends.sqlite3":
    _database["CONN_MAX_AGE"] = None
    _database["OPTIONS"] = {
        # A transaction that starts as a reader fails at once when it meets another writer.
        # One that takes the write lock first waits its turn.
        "transaction_mode": "IMMEDIATE",
        "timeout": 20,
        "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=NORMAL",
    }
else:
    _database["CONN_MAX_AGE"] = 0
    _database["OPTIONS"] = {
        "connect_timeout": 5,
        # Only `config.statements` prepares, and does so at first use.
        "prepare_threshold": 0,
        "pool": {
            # Checking each connection would cost every request a round trip. Instead idle ones
            # are closed, and after a restart each of the others fails one request with a 503.
            "min_size": 0,
            "max_idle": 30,
            # The live path has two more: one writes moves, and one asks about topics.
            "max_size": THREADS + 2,
            "timeout": 5,
            # Waits between attempts keep doubling, so start afresh before they are long.
            "reconnect_timeout": 3,
        },
        **_database.get("OPTIONS", {}),
    }

DATABASES = {"default": _database}

_cache: dict[str, Any] = (
    {
        "BACKEND": "config.caches.SharedCache",
        "LOCATION": REDIS_URL,
        "OPTIONS": {"socket_timeout": 0.25, "socket_connect_timeout": 0.25},
    }
    if REDIS_URL
    # The embedded default has one web process, so its memory is shared by all requests.
    else {"BACKEND": "config.caches.LocalCache"}
)

CACHES = {"default": _cache}
