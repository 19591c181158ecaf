from typing import Any

from django.dispatch import receiver

from accounts.models import Player
from accounts.signals import data_requested
from rooms.challenges.models import Challenge


@receiver(data_requested)
def hand_over_challenges(player: Player, **_: Any) -> dict[str, Any]:
    """Those that the player sent. Their attempts at others' are among their rooms and runs."""
    sent = Challenge.objects.filter(sender__player=player).select_related("round__room")
    rows = (
        {
            "code": challenge.room.code,
            "run": challenge.run_id,
            "replay": None if challenge.run_id else challenge.replay(),
            "outcome": challenge.outcome,
            "sent_at": challenge.sent_at,
            "seen_at": challenge.seen_at,
        }
        for challenge in sent.order_by("id").iterator(10)
    )
    return {"challenges": rows}
