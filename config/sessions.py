import hashlib
import time
from typing import Any

from django.contrib.sessions.backends import db
from django.core.cache import cache
from django.db import connection
from django.utils import timezone

# Longer than any request that a page still waits for.
REPLACED_SECONDS = 60


def was_replaced(key: str) -> bool:
    """Whether a sign-in or a change of password has just given this session another key."""
    replaced_at: float = cache.get(_mark_of(key), 0)
    return time.time() - replaced_at < REPLACED_SECONDS


def _mark_of(key: str) -> str:
    return f"replaced:{hashlib.sha256(key.encode()).hexdigest()}"


class SessionStore(db.SessionStore):
    def cycle_key(self) -> None:
        if self.session_key:
            cache.set(_mark_of(self.session_key), time.time(), REPLACED_SECONDS)
        super().cycle_key()

    def load(self) -> dict[str, Any]:
        """With plain SQL, since every request would otherwise build this query anew."""
        found = None
        if self.session_key and self.session_key.isalnum():
            with connection.cursor() as cursor:
                cursor.execute(
                    "SELECT session_data FROM django_session "
                    "WHERE session_key = %s AND expire_date > %s",
                    [self.session_key, connection.ops.adapt_datetimefield_value(timezone.now())],
                )
                found = cursor.fetchone()
        if found:
            return self.decode(found[0])
        self._session_key = None
        return {}
