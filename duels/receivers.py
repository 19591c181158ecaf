from typing import Any

from django.db.models import F
from django.dispatch import receiver

from accounts.models import Player
from accounts.signals import data_requested
from duels.models import Rating, Side, Ticket


@receiver(data_requested)
def hand_over_duels(player: Player, **_: Any) -> dict[str, Any]:
    """The player's own side of each duel. Its rounds are among those of the rooms."""
    sides = Side.objects.filter(member__player=player).order_by("duel")
    duels = sides.values(
        *("wins", "left", "conduct", "mu", "sigma", "new_mu", "new_sigma"),
        code=F("duel__room__code"),
        paired_at=F("duel__paired_at"),
        ending=F("duel__ending"),
        unrated=F("duel__unrated"),
    )
    rating = Rating.objects.filter(player=player).values("mu", "sigma", "duels", "provisional")
    return {
        "duels": duels.iterator(),
        "duel_rating": rating.first(),
        "duel_search": Ticket.objects.filter(player=player).values("name", "since").first(),
    }
