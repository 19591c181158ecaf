from typing import Any

from django.dispatch import receiver

from accounts.models import Player
from accounts.signals import data_requested
from games.export import exported_runs


@receiver(data_requested)
def hand_over_runs(player: Player, **_: Any) -> dict[str, Any]:
    return {"runs": exported_runs(player)}


# Kept for programs that import it. The site's own calls are in `sequences`.


def move_runs(guest: Player, player: Player, **_: Any) -> None:
    guest.runs.update(player=player)
