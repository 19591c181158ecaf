from typing import Any

from django.dispatch import receiver

from accounts.models import Player
from accounts.signals import data_requested
from journey.levels import LEVELS


@receiver(data_requested)
def hand_over_journey(player: Player, **_: Any) -> dict[str, Any]:
    rows = (
        {
            "level": passed.level,
            "stars": passed.stars,
            "replay": {**LEVELS[passed.level].header, "moves": passed.moves},
        }
        for passed in player.levels.order_by("level").iterator(20)
    )
    return {"journey": rows}
