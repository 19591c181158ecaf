"""Who is known at a network address, so that those who come later cannot shut them out.

The first players to be seen at an address have seats there, for as long as they keep coming.
However many guests someone makes afterwards, they get only the seats that are left.
"""

import hashlib
import ipaddress
import time
from functools import lru_cache

from django.contrib import auth
from django.core.cache import cache
from django.http import HttpRequest

from config.sessions import GUEST_KEY, SessionStore

# A school of 200 and its teachers.
SEATS = 250
KEPT_SECONDS = 3_600
RENEWED_SECONDS = 300


def network_of(address: str) -> str:
    """One IPv6 subscriber has a whole /64 of addresses to choose from."""
    if ":" not in address or "." in address:
        return address
    return str(ipaddress.ip_network((address, 64), strict=False))


def place_of(request: HttpRequest) -> str:
    """The request's network, as the cache knows it."""
    return digest(network_of(request.META.get("REMOTE_ADDR", "")))


@lru_cache(maxsize=10_000)
def digest(private: str) -> str:
    return hashlib.sha256(private.encode()).hexdigest()[:24]


def who_asks(request: HttpRequest) -> dict[str, str]:
    """The filter that finds the request's player. It is empty for a made-up cookie, or none."""
    session = getattr(request, "session", None)
    if session is None:
        return {}
    if not session.accessed:
        # Reading the request's own would make a public answer private.
        session = SessionStore(session.session_key)
    if user := session.get(auth.SESSION_KEY):
        return {"user": user}
    return {"id": guest} if (guest := session.get(GUEST_KEY)) else {}


def offer_seat(request: HttpRequest) -> None:
    if who := who_asks(request):
        _offer_seat(place_of(request), digest(str(who)), int(time.time()) // 60)


def has_seat(request: HttpRequest) -> bool:
    return digest(str(who_asks(request))) in _seated(place_of(request))


@lru_cache(maxsize=10_000)
def _offer_seat(place: str, player: str, minute: int) -> None:
    """Once a minute, which also mends the loss when two players sit down at the same instant."""
    seated, now = _seated(place), time.time()
    is_due = now - seated[player] > RENEWED_SECONDS if player in seated else len(seated) < SEATS
    if is_due:
        cache.set(f"seats:{place}", {**seated, player: now}, KEPT_SECONDS)


def _seated(place: str) -> dict[str, float]:
    """When each was last seen."""
    since = time.time() - KEPT_SECONDS
    return {player: at for player, at in cache.get(f"seats:{place}", {}).items() if at > since}
