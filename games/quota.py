"""How much a player, and an address, may add to the database in an hour."""

import time
from collections.abc import Callable
from uuid import UUID

from django.conf import settings
from django.core.cache import cache
from django.http import HttpRequest
from django.utils.translation import gettext

from config.api.seats import has_seat, place_of
from config.refusal import Refusal

HOUR = 3_600

# In bytes. The busiest real play adds 250,000 an hour.
PER_PLAYER = 5_000_000
ORDINARY = 500_000
# An address has two allowances, so that its heavy users cannot take what a school needs.
ORDINARY_PER_ADDRESS = 200 * ORDINARY
HEAVY_PER_ADDRESS = 10 * PER_PLAYER

# What a row and its index take beside its contents.
ROW = 100

# Called with the number of bytes that are about to be added. It may raise a Refusal.
Charge = Callable[[int], None]


def free(size: int) -> None:
    """The `Charge` for what the site stores of its own accord."""


def spend_storage(request: HttpRequest, player_id: UUID | None, size: int) -> None:
    """Count bytes that are about to be added, or refuse them. What is refused costs nothing."""
    if size <= 0 or not settings.RATE_LIMITS:
        return
    hour, passed = divmod(int(time.time()), HOUR)
    own = f"stored:{hour}:{player_id}"
    place = place_of(request)
    ordinary, heavy = f"stored:{hour}:ordinary:{place}", f"stored:{hour}:heavy:{place}"
    # Nearly every player is ordinary, and then this is the only trip to the cache.
    by_player, by_address = _add({own: size, ordinary: size})
    if by_player <= ORDINARY:
        if by_address <= ORDINARY_PER_ADDRESS or has_seat(request):
            return
        _add({own: -size, ordinary: -size})
    else:
        _, by_address = _add({ordinary: -size, heavy: size})
        if by_player <= PER_PLAYER and by_address <= HEAVY_PER_ADDRESS:
            return
        _add({own: -size, heavy: -size})
    sentence = gettext(
        "That is more than the server can store for you in one hour. Try again later."
    )
    raise Refusal(sentence, "throttled", status=429, retry_after=HOUR - passed)


def _add(sizes: dict[str, int]) -> list[int]:
    return list(cache.count(sizes, HOUR))  # type: ignore[attr-defined]
