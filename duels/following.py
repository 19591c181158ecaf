"""What a ruling, a new name and a deletion mean for duels and ratings."""

from django.db import transaction
from django.db.models import QuerySet

from accounts.models import Player
from duels.models import Conduct, Duel, Rating
from duels.ratings import lock_ratings, mark_stale, update_row
from leaderboard.desk.models import Kind, Ruling


def rerate_for_ruling(ruling: Ruling) -> None:
    """For one that has been made or undone. The sweep does the rating. Safe to call twice."""
    if ruling.run_id:
        mark_stale(Duel.objects.filter(sides__member__lanes__run=ruling.run_id))
    elif ruling.player_id:
        if ruling.kind == Kind.BAR:
            mark_stale(Duel.objects.filter(sides__member__player=ruling.player_id))
        _update_rows(Rating.objects.filter(player=ruling.player_id))
    elif ruling.name_key:
        _update_rows(Rating.objects.filter(name_key=ruling.name_key))


def rename_rating(player: Player) -> None:
    _update_rows(Rating.objects.filter(player=player))


@transaction.atomic
def _update_rows(rows: QuerySet[Rating]) -> None:
    for row in rows.select_for_update().order_by("id"):
        update_row(row)


def leave_duels(player: Player) -> None:
    """For a locked player who is about to be deleted."""
    # Before the cascade reaches their sides, which is the order in which rating takes its locks.
    lock_ratings([player.id])
    mark_stale(Duel.objects.filter(sides__member__player=player, sides__conduct=Conduct.HELD))
