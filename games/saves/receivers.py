from typing import Any

from django.dispatch import receiver

from accounts.models import Player
from accounts.signals import data_requested
from config.api.views import represented
from games.saves.export import saved_data
from games.saves.history_serializers import HintedSerializer, RecordReplaySerializer
from games.saves.merging import merge_saved_data


@receiver(data_requested)
def hand_over_saved_data(player: Player, **_: Any) -> dict[str, Any]:
    records = player.records.select_related("run").order_by("played_at", "key")
    return saved_data(player) | {
        "history": (represented(RecordReplaySerializer, each) for each in records.iterator(20)),
        "hinted": HintedSerializer(player.hinted.order_by("hinted_at"), many=True).data,
    }


# Kept for programs that import it. The site's own calls are in `sequences`.


def move_saved_data(guest: Player, player: Player, **_: Any) -> None:
    merge_saved_data(guest, player)
