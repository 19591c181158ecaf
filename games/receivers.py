from typing import Any

from django.dispatch import receiver

from accounts.models import Player
from accounts.signals import players_merged


@receiver(players_merged)
def move_runs(guest: Player, player: Player, **_: Any) -> None:
    guest.runs.update(player=player)
