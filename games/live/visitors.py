"""Who is at the other end of a socket, and whether that is still so."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Any
from uuid import UUID

from django.conf import settings
from django.contrib import auth
from django.db import connection
from django.http import HttpRequest
from django.utils import timezone
from django.utils.translation import get_language, gettext
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.players import current_player_id
from config.api.seats import place_of
from config.api.views import ApiView
from config.refusal import Refusal
from config.sessions import GUEST_KEY, SessionStore
from config.statements import among, run_prepared

# Where a handshake's request has a list for its visitor. No header can be taken for it.
ADMITTED_KEY = "pipeyard.admitted"

_IDENTITY_KEYS = (auth.SESSION_KEY, GUEST_KEY)


@dataclass(eq=False)
class Visitor:
    # The handshake, by which limits are counted as for any other request.
    request: HttpRequest
    player_id: UUID | None
    place: str
    session_key: str | None
    identity: list[object]
    # An account's, as stored. Changing it ends all its other sessions.
    password: str | None
    language: str = settings.LANGUAGE_CODE
    # The session as it was stored at the last look, which spares decoding it at each.
    stored_session: str = ""


class HandshakeView(ApiView):
    """A socket's handshake passes through the site as a request, and so meets all its checks."""

    @extend_schema(exclude=True)
    def get(self, request: Request) -> Response:
        if ADMITTED_KEY not in request.META:
            raise Refusal(gettext("There is nothing at that address."), "not_found", status=404)
        # Browsers let any site open a socket with our cookies, but always say which.
        ours = [f"{request.scheme}://{request.get_host()}", *settings.CSRF_TRUSTED_ORIGINS]
        if request.headers.get("Origin") not in ours:
            raise Refusal(gettext("You may not do that."), "origin", status=403)
        visitor = Visitor(
            request._request,
            player_id=current_player_id(request),
            place=place_of(request),
            identity=[request.session.get(key) for key in _IDENTITY_KEYS],
            session_key=request.session.session_key,
            password=getattr(request.user, "password", None),
            language=get_language() or settings.LANGUAGE_CODE,
        )
        request.META[ADMITTED_KEY].append(visitor)
        return Response(status=204)


def outdated(visitors: Collection[Visitor]) -> set[Visitor]:
    """Those who have signed in or out, become a player or been deleted since their handshake."""
    visitors = [visitor for visitor in visitors if visitor.session_key]
    now = connection.ops.adapt_datetimefield_value(timezone.now())
    sessions = _pairs(
        "SELECT session_key, session_data FROM django_session "
        "WHERE expire_date > %s AND session_key",
        [now],
        [visitor.session_key for visitor in visitors],
        "text",
    )
    # A guest's session ends with the guest, but an account's outlives a ban or a new password.
    passwords = _pairs(
        "SELECT CAST(id AS text), password FROM accounts_user WHERE is_active AND id",
        [],
        [visitor.identity[0] for visitor in visitors if visitor.password is not None],
        "bigint",
    )
    return {
        visitor
        for visitor in visitors
        if not _has_same_identity(visitor, sessions.get(visitor.session_key))
        or (visitor.password is not None and visitor.password != passwords.get(visitor.identity[0]))
    }


def _has_same_identity(visitor: Visitor, stored: str | None) -> bool:
    if stored is None:
        return False
    if stored != visitor.stored_session:
        session = SessionStore().decode(stored)
        if [session.get(key) for key in _IDENTITY_KEYS] != visitor.identity:
            return False
        visitor.stored_session = stored
    return True


def _pairs(statement: str, first: list[Any], keys: list[Any], kind: str) -> dict[object, str]:
    if not keys:
        return {}
    is_wanted, wanted = among(keys, kind)
    return dict(run_prepared(f"{statement} {is_wanted}", [*first, wanted]))
