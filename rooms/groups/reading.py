"""A group as a member sees it. `GroupSerializer` describes the fields."""

from datetime import timedelta
from typing import Any

from django.utils import timezone

from accounts.models import Player
from rooms.groups.models import Group
from rooms.groups.names import shown_name
from rooms.models import Room

# After so long without a change, the group is no longer invited to its room.
ROOM_IDLE = timedelta(hours=2)


def outline_of(group: Group, reader: Player) -> dict[str, Any]:
    in_use = Room.objects.filter(id=group.room_id or 0, active_at__gt=timezone.now() - ROOM_IDLE)
    return {
        "code": group.code,
        "name": shown_name(group),
        "mine": group.owner_id == reader.id,
        "room": in_use.values_list("code", flat=True).first() if group.room_id else None,
    }


def whole_of(group: Group, reader: Player) -> dict[str, Any]:
    """Only its owner learns who was removed."""
    members = group.members.all() if group.owner_id == reader.id else group.members_in()
    found = members.order_by("id").values_list("id", "name", "player", "player__user", "removed")
    return {
        **outline_of(group, reader),
        "members": [
            {
                "id": member_id,
                "name": name,
                "registered": user is not None,
                "owner": player == group.owner_id,
                "you": player == reader.id,
                "removed": removed,
            }
            for member_id, name, player, user, removed in found
        ],
    }
