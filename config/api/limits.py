"""Rate limits, counted in the cache for each session and each address."""

import hashlib
import ipaddress
import time
from dataclasses import dataclass
from typing import TYPE_CHECKING

from django.conf import settings
from django.core.cache import cache
from rest_framework.request import Request
from rest_framework.throttling import BaseThrottle

from config.refusal import Refusal

if TYPE_CHECKING:
    from rest_framework.views import APIView


@dataclass(frozen=True)
class RateLimit:
    """A view names one as its `rate_limit`. Views that name the same one share its count."""

    name: str
    per_session: int
    per_address: int
    seconds: int = 60


# A school of 200 behind one address sends 2,400 batches of moves a minute.
GENERAL = RateLimit("general", per_session=600, per_address=20_000)


class Throttle(BaseThrottle):
    def allow_request(self, request: Request, view: "APIView") -> bool:
        if settings.RATE_LIMITS:
            limit = getattr(view, "rate_limit", GENERAL)
            shares = {}
            # The session comes first, so one runaway page cannot use up its neighbours' share.
            if session := request.COOKIES.get(settings.SESSION_COOKIE_NAME):
                shares[f"session {session}"] = limit.per_session
            network = network_of(request.META.get("REMOTE_ADDR", ""))
            _spend(limit, {**shares, f"address {network}": limit.per_address})
        return True


def _spend(limit: RateLimit, shares: dict[str, int]) -> None:
    window, passed = divmod(int(time.time()), limit.seconds)
    allowances = {
        f"rate:{limit.name}:{window}:{hashlib.sha256(who.encode()).hexdigest()[:24]}": allowed
        for who, allowed in shares.items()
    }
    if not cache.spend(allowances, limit.seconds):  # type: ignore[attr-defined]
        raise Refusal(
            "That was too many requests. Wait a little and try again.",
            "throttled",
            status=429,
            retry_after=limit.seconds - passed,
        )


def network_of(address: str) -> str:
    """One IPv6 subscriber has a whole /64 of addresses to choose from."""
    if ":" not in address or "." in address:
        return address
    return str(ipaddress.ip_network((address, 64), strict=False))
