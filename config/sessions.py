import hashlib
from contextlib import suppress
from datetime import timedelta
from typing import Any

from django.contrib.sessions.backends import db
from django.contrib.sessions.backends.base import UpdateError
from django.contrib.sessions.models import Session
from django.db import connection
from django.utils import timezone

from config.statements import run_prepared

# Where a session holds the id of its guest.
GUEST_KEY = "player"

# Longer than any request that a page still waits for.
REPLACED_SECONDS = 60


def was_replaced(key: str) -> bool:
    """Whether a sign-in or a change of password has just given this session another key."""
    return Session.objects.filter(pk=_mark_of(key), expire_date__gt=timezone.now()).exists()


def _mark_of(key: str) -> str:
    """The key of an empty row that every web process can see. With its colon, it never loads."""
    return f"replaced:{hashlib.sha256(key.encode()).hexdigest()[:30]}"


class SessionStore(db.SessionStore):
    _saved_early: tuple[str | None, dict[str, Any]] | None = None

    def save_early(self) -> None:
        """Write any change now, so that the answer need not wait for the database once more."""
        if self.modified:
            # A session that has just been replaced fails again at the end, where that is handled.
            with suppress(UpdateError):
                self.save()
                self._saved_early = (self.session_key, dict(self.items()))

    def save(self, must_create: bool = False) -> None:
        if must_create or self._saved_early != (self.session_key, dict(self.items())):
            super().save(must_create)

    def cycle_key(self) -> None:
        if self.session_key:
            until = timezone.now() + timedelta(seconds=REPLACED_SECONDS)
            empty = {"session_data": self.encode({}), "expire_date": until}
            Session.objects.get_or_create(pk=_mark_of(self.session_key), defaults=empty)
        super().cycle_key()

    def load(self) -> dict[str, Any]:
        """With plain SQL, since building the query is dear: see `benchmarks.session`."""
        found = None
        if self.session_key and self.session_key.isalnum():
            found = run_prepared(
                "SELECT session_data FROM django_session "
                "WHERE session_key = %s AND expire_date > %s",
                [self.session_key, connection.ops.adapt_datetimefield_value(timezone.now())],
            )
        if found:
            return self.decode(found[0][0])
        self._session_key = None
        return {}
