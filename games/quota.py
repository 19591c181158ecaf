"""How much a player, and an address, may add to the database in an hour."""

import time
from collections.abc import Callable, Sequence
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
    if refusal := spend_storage_each([(request, player_id, size)])[0]:
        raise refusal


def spend_storage_each(
    bills: Sequence[tuple[HttpRequest, UUID | None, int]],
) -> list[Refusal | None]:
    """As `spend_storage` for each. Nearly every player is ordinary, and they share one trip."""
    hour, passed = divmod(int(time.time()), HOUR)
    charges = {
        index: _Charge(request, size, f"stored:{hour}", player_id, place_of(request))
        for index, (request, player_id, size) in enumerate(bills)
        if size > 0 and settings.RATE_LIMITS
    }
    amounts = [{each.own: each.size, each.ordinary: each.size} for each in charges.values()]
    totals = cache.count_each(amounts, HOUR) if amounts else []  # type: ignore[attr-defined]
    refusals: list[Refusal | None] = [None] * len(bills)
    for (index, charge), (by_player, by_address) in zip(charges.items(), totals, strict=True):
        if not _stands(charge, by_player, by_address):
            sentence = gettext(
                "That is more than the server can store for you in one hour. Try again later."
            )
            refusals[index] = Refusal(sentence, "throttled", status=429, retry_after=HOUR - passed)
    return refusals


class _Charge:
    """Some bytes, and the keys of the counters that they may go to."""

    def __init__(
        self, request: HttpRequest, size: int, prefix: str, player_id: UUID | None, place: str
    ) -> None:
        self.request, self.size, self.own = request, size, f"{prefix}:{player_id}"
        self.ordinary, self.heavy = f"{prefix}:ordinary:{place}", f"{prefix}:heavy:{place}"


def _stands(charge: _Charge, by_player: int, by_address: int) -> bool:
    """For a charge that was counted as ordinary, with these totals. If not, it is taken back."""
    size = charge.size
    if by_player <= ORDINARY:
        if by_address <= ORDINARY_PER_ADDRESS or has_seat(charge.request):
            return True
        _add({charge.own: -size, charge.ordinary: -size})
    else:
        _, by_address = _add({charge.ordinary: -size, charge.heavy: size})
        if by_player <= PER_PLAYER and by_address <= HEAVY_PER_ADDRESS:
            return True
        _add({charge.own: -size, charge.heavy: -size})
    return False


def _add(sizes: dict[str, int]) -> list[int]:
    return list(cache.count(sizes, HOUR))  # type: ignore[attr-defined]
