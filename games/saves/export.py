from typing import Any

from accounts.models import Player
from games.saves.bests import bests_of
from games.saves.preferences import preferences_of
from games.saves.serializers import SaveSerializer
from games.saves.slots import saves_of


def saved_data(player: Player | None) -> dict[str, Any]:
    """All that this app holds for a player, as JSON values."""
    return {
        "saves": SaveSerializer(saves_of(player), many=True).data,
        "bests": bests_of(player),
        "preferences": preferences_of(player),
    }
