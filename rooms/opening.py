"""Opening a room, and clearing away those that nobody uses."""

from collections.abc import Mapping
from datetime import timedelta
from typing import Any

from django.db import transaction
from django.utils import timezone

from games.definition import Definition
from rooms.codes import new_code
from rooms.models import UNDER_WAY, Kind, Room

KEPT_IDLE = timedelta(days=1)


def open_room(
    game: Definition, options: Mapping[str, Any], *, kind: Kind = Kind.PARTY, **settings: Any
) -> Room:
    """`settings` are further fields of the room."""
    fields = {"game": game.name, "options": dict(options), "kind": kind, **settings}
    while True:
        room, is_new = Room.objects.get_or_create(code=new_code(), defaults=fields)
        if is_new:
            return room


def clear_idle_rooms() -> None:
    """Their runs stay with their players."""
    unchanged = Room.objects.filter(kind=Kind.PARTY, active_at__lt=timezone.now() - KEPT_IDLE)
    idle = unchanged.exclude(members__away=False).exclude(played__state__in=UNDER_WAY)
    for room_id in list(idle.values_list("id", flat=True)):
        with transaction.atomic():
            if room := unchanged.select_for_update().filter(id=room_id).first():
                room.delete()
