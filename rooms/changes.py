"""Changing a room: one writer at a time, and every change counted and made known."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext

from config.compiled import Compiled
from config.refusal import Refusal
from config.rows import update_row
from rooms.models import Lane, Member, Room
from rooms.news import announce_change

_OWN_FIELDS = [field.name for field in Room._meta.concrete_fields if not field.primary_key]
_locked = Compiled(lambda id: Room.objects.select_for_update(no_key=True).filter(id=id))


@contextmanager
def changing(room: Room) -> Iterator[Room]:
    """Gives the room as it is now, locked. Its own fields are saved at the end."""
    with holding(room) as locked:
        yield locked
        save_change(locked)


@contextmanager
def holding(room: Room) -> Iterator[Room]:
    """As `changing`, for a caller who calls `save_change` itself."""
    with transaction.atomic():
        locked = lock_room(room.id)
        if locked is None:
            raise no_such_room()
        yield locked


def lock_room(room_id: int) -> Room | None:
    return _locked.first(room_id)


def save_change(room: Room, only: Member | Lane | None = None) -> None:
    """For a locked room. If `only` one part has changed, its pages are sent no more than that."""
    room.revision += 1
    room.active_at = timezone.now()
    update_row(room, _OWN_FIELDS)
    announce_change(room, only)


def no_such_room() -> Refusal:
    sentence = gettext("There is no room with that code. It may have closed.")
    return Refusal(sentence, "no_such_room", status=404)
