from typing import Any

from django.contrib.sessions.backends import db
from django.db import connection
from django.utils import timezone


class SessionStore(db.SessionStore):
    """Django's own, read with plain SQL: every request would otherwise build this query anew."""

    def load(self) -> dict[str, Any]:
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
