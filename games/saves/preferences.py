"""A player's choices. Of two values for one name, the later to arrive stands."""

import json
from collections.abc import Mapping

from django.db import transaction
from django.utils.translation import gettext

from accounts.models import Player
from accounts.players import lock_player
from config.refusal import Refusal
from games.quota import Charge, free
from games.saves.models import Preference

MOST_PREFERENCES = 100

Values = Mapping[str, str | bool]


def preferences_of(player: Player | None) -> Values:
    return dict(player.preferences.order_by("name").values_list("name", "value")) if player else {}


@transaction.atomic
def set_preferences(player: Player, values: Values, *, charge: Charge = free) -> Values:
    """Set the named ones, leave the others, and give them all."""
    lock_player(player)
    held = preferences_of(player)
    merged = {**held, **values}
    if len(merged) > MOST_PREFERENCES:
        sentence = gettext("A player can keep %(most)d preferences at most.") % {
            "most": MOST_PREFERENCES
        }
        raise Refusal(sentence, "too_many", field="preferences")
    charge(len(json.dumps(merged)) - len(json.dumps(held)))
    Preference.objects.bulk_create(
        [Preference(player=player, name=name, value=value) for name, value in values.items()],
        update_conflicts=True,
        unique_fields=["player", "name"],
        update_fields=["value"],
    )
    return merged
