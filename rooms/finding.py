"""Finding a room by its code, at a pace that leaves no hope of guessing one."""

import time
from collections.abc import Sequence

from django.conf import settings
from django.core.cache import cache
from django.http import HttpRequest
from django.utils.translation import gettext

from accounts.players import current_player_id
from config.api.seats import digest, place_of
from config.compiled import Compiled
from config.refusal import Refusal
from rooms.changes import no_such_room
from rooms.codes import read_code
from rooms.models import LIVE_KINDS, Kind, Room

# Wrong codes in a minute. One browser cannot use up what its class needs for typing errors.
MISSES_PER_SESSION = 10
MISSES_PER_ADDRESS = 100
MINUTE = 60

_coded = Compiled(lambda code: Room.objects.filter(code=code))


def room_coded(code: str, kinds: Sequence[Kind] = LIVE_KINDS) -> Room | None:
    return next((room for room in _coded(code) if room.kind in kinds), None)


def find_room(request: HttpRequest, typed: str, kinds: Sequence[Kind] = LIVE_KINDS) -> Room:
    """Past the limit a right code is refused like a wrong one, except to the room's members."""
    code = read_code(typed)
    room = room_coded(code, kinds) if code else None
    if settings.RATE_LIMITS and code:
        minute, passed = divmod(int(time.time()), MINUTE)
        allowances = _allowances(request, minute)
        if not (_may_try(allowances, is_miss=room is None) or _is_member(request, room)):
            sentence = gettext("That was too many wrong codes. Wait a minute and try again.")
            raise Refusal(sentence, "throttled", status=429, retry_after=MINUTE - passed)
    if room is None:
        raise no_such_room()
    return room


def _allowances(request: HttpRequest, minute: int) -> dict[str, int]:
    address = {f"misses:{minute}:{place_of(request)}": MISSES_PER_ADDRESS}
    key = request.session.session_key
    return {f"misses:{minute}:{digest(key)}": MISSES_PER_SESSION, **address} if key else address


def _may_try(allowances: dict[str, int], *, is_miss: bool) -> bool:
    if is_miss:
        return bool(cache.spend(allowances, MINUTE))  # type: ignore[attr-defined]
    return all(cache.get(key, 0) < allowed for key, allowed in allowances.items())


def _is_member(request: HttpRequest, room: Room | None) -> bool:
    player_id = current_player_id(request)
    return bool(room and player_id and room.members.filter(player=player_id).exists())
