from typing import Any

from django.dispatch import receiver

from accounts.models import Player
from accounts.signals import data_requested, players_merged


@receiver(players_merged)
def move_runs(guest: Player, player: Player, **_: Any) -> None:
    guest.runs.update(player=player)


@receiver(data_requested)
def hand_over_runs(player: Player, **_: Any) -> dict[str, Any]:
    fields = ("id", "table", "started_at", "ended_at", "status", "reason", "outcome", "shared")
    runs = [
        {field: getattr(run, field) for field in fields}
        | {"replay": run.replay(), "arrivals": list(run.batches.values("stop", "arrived"))}
        for run in player.runs.order_by("started_at")
    ]
    return {"runs": runs}
