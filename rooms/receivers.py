from typing import Any

from django.db.models import F
from django.dispatch import receiver

from accounts.models import Player
from accounts.signals import data_requested
from rooms.models import Lane


@receiver(data_requested)
def hand_over_rooms(player: Player, **_: Any) -> dict[str, Any]:
    """The player's own part in each room, without the others' names."""
    members = player.memberships.order_by("id").values(
        *("name", "given_name", "state", "watching", "joined_at", "seen_at", "reaction"),
        code=F("room__code"),
        kind=F("room__kind"),
    )
    lanes = Lane.objects.filter(member__player=player).exclude(run=None).order_by("id")
    places = lanes.values(
        "run", "rank", "points", code=F("round__room__code"), number=F("round__number")
    )
    return {
        "rooms": members.iterator(),
        "room_rounds": places.iterator(),
        "room_reports": list(
            player.room_reports.order_by("id").values("name", "comment", "made_at")
        ),
    }
