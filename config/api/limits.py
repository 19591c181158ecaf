"""Rate limits, counted in the cache for each session and each address."""

import math
import time
from dataclasses import dataclass
from typing import TYPE_CHECKING

from django.conf import settings
from django.core.cache import cache
from django.http import HttpRequest
from django.utils.translation import gettext
from rest_framework.request import Request
from rest_framework.throttling import BaseThrottle

from config.api.seats import digest, has_seat, place_of, who_asks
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

    @property
    def per_seat(self) -> int:
        """What a player with a seat keeps when the address's allowance has gone."""
        return math.ceil(self.per_address / 100)


# A school of 200 behind one address sends 2,400 batches of moves a minute.
GENERAL = RateLimit("general", per_session=600, per_address=20_000)


class Throttle(BaseThrottle):
    def allow_request(self, request: Request, view: "APIView") -> bool:
        limit = getattr(view, "rate_limit", GENERAL)
        window, passed = divmod(int(time.time()), limit.seconds)
        if settings.RATE_LIMITS and not self._is_within(limit, window, request._request):
            raise Refusal(
                gettext("That was too many requests. Wait a little and try again."),
                "throttled",
                status=429,
                retry_after=limit.seconds - passed,
            )
        return True

    def is_regular(self, who: dict[str, str]) -> bool:
        """Whether the player is too old to be part of a flood. `accounts.throttle` knows."""
        return False

    def _is_within(self, limit: RateLimit, window: int, request: HttpRequest) -> bool:
        """An address has several allowances, so that nobody can use up that of an earlier comer."""

        def key(name: str) -> str:
            return f"rate:{limit.name}:{window}:{name}"

        def spend(allowances: dict[str, int]) -> bool:
            counters = {key(name): allowed for name, allowed in allowances.items()}
            return bool(cache.spend(counters, limit.seconds))  # type: ignore[attr-defined]

        place, who = place_of(request), who_asks(request)
        if not who:
            return spend({f"strangers:{place}": limit.per_address})
        # The session comes first, so one runaway page cannot use up its neighbours' share.
        session = f"session:{digest(request.session.session_key or '')}"
        if spend({session: limit.per_session, f"players:{place}": limit.per_address}):
            return True
        if cache.get(key(session), 0) > limit.per_session:
            return False
        if has_seat(request) and spend({f"seat:{place}:{digest(str(who))}": limit.per_seat}):
            return True
        return self.is_regular(who) and spend({f"regulars:{place}": limit.per_address})
