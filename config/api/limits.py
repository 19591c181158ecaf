"""Rate limits, counted in the cache for each session and each address."""

import math
import time
from collections.abc import Sequence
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
        self.count(getattr(view, "rate_limit", GENERAL), request._request)
        return True

    def count(self, limit: RateLimit, request: HttpRequest) -> None:
        """Raises a Refusal if the request is over the limit."""
        if refusal := self.count_each(limit, [request])[0]:
            raise refusal

    def count_each(self, limit: RateLimit, requests: Sequence[HttpRequest]) -> list[Refusal | None]:
        """Those within their usual allowances share one trip to the cache."""
        if not settings.RATE_LIMITS or not requests:
            return [None] * len(requests)
        window, passed = divmod(int(time.time()), limit.seconds)
        askers = [_Asker(request, limit, window) for request in requests]
        usual = [asker.usual_allowances() for asker in askers]
        within = cache.spend_each(usual, limit.seconds)  # type: ignore[attr-defined]
        return [
            None if is_within or self._has_reserve(asker) else _throttled(limit.seconds - passed)
            for asker, is_within in zip(askers, within, strict=True)
        ]

    def is_regular(self, who: dict[str, str]) -> bool:
        """Whether the player is too old to be part of a flood. `accounts.throttle` knows."""
        return False

    def _has_reserve(self, asker: "_Asker") -> bool:
        """An address has several allowances, so that nobody can use up that of an earlier comer."""
        limit, place, who = asker.limit, asker.place, asker.who
        if not who or cache.get(asker.session_counter(), 0) > limit.per_session:
            return False
        seat = f"seat:{place}:{digest(str(who))}"
        if has_seat(asker.request) and asker.spend(seat, limit.per_seat):
            return True
        return self.is_regular(who) and asker.spend(f"regulars:{place}", limit.per_address)


class _Asker:
    """A request's counters for one window of one limit."""

    def __init__(self, request: HttpRequest, limit: RateLimit, window: int) -> None:
        self.request, self.limit = request, limit
        self.place, self.who = place_of(request), who_asks(request)
        self._prefix = f"rate:{limit.name}:{window}"

    def session_counter(self) -> str:
        return f"{self._prefix}:session:{digest(self.request.session.session_key or '')}"

    def usual_allowances(self) -> dict[str, int]:
        if not self.who:
            return {f"{self._prefix}:strangers:{self.place}": self.limit.per_address}
        # The session comes first, so one runaway page cannot use up its neighbours' share.
        return {
            self.session_counter(): self.limit.per_session,
            f"{self._prefix}:players:{self.place}": self.limit.per_address,
        }

    def spend(self, counter: str, allowed: int) -> bool:
        allowance = {f"{self._prefix}:{counter}": allowed}
        return bool(cache.spend(allowance, self.limit.seconds))  # type: ignore[attr-defined]


def _throttled(wait: int) -> Refusal:
    sentence = gettext("That was too many requests. Wait a little and try again.")
    return Refusal(sentence, "throttled", status=429, retry_after=wait)
