from typing import Any

from django.db.models import F
from django.dispatch import receiver

from accounts.models import Player
from accounts.signals import data_requested


@receiver(data_requested)
def hand_over_groups(player: Player, **_: Any) -> dict[str, Any]:
    """Without the others' names. A group's code goes only to its owner."""
    members = player.group_memberships.order_by("id").values(
        "name", "given_name", "removed", "joined_at", group_name=F("group__name")
    )
    owned = player.own_groups.order_by("id").values("code", "name", "created_at")
    return {"groups": list(members), "own_groups": list(owned)}
