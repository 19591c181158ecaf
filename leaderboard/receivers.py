from typing import Any

from django.db.models.signals import post_delete, pre_delete
from django.dispatch import receiver

from accounts.models import Player
from accounts.signals import data_requested
from games.models import Run
from leaderboard.entries import claim_entries, update_entry
from leaderboard.models import Entry
from leaderboard.standings import lock_table, release_entry
from leaderboard.together import take_off_tables


# An entry can go in a cascade from its run, player or account, which only these signals see.
@receiver(pre_delete, sender=Entry)
def lock_before_deleting(instance: Entry, **_: Any) -> None:
    if instance.position is not None:
        lock_table(instance.table)


@receiver(post_delete, sender=Entry)
def hand_row_on(instance: Entry, **_: Any) -> None:
    if instance.position is not None:
        release_entry(instance.table, instance.id, instance.holder, instance.country)


@receiver(data_requested)
def hand_over_entries(player: Player, **_: Any) -> dict[str, Any]:
    entries = Entry.objects.filter(run__player=player).order_by("id")
    fields = ("run", "table", "name", "country", "visibility", "withdrawn", "created_at")
    return {"entries": entries.values(*fields).iterator()}


# Kept for programs that import them. The site's own calls are in `sequences`.


def place_entry(run: Run, **_: Any) -> None:
    update_entry(run)


def move_entries(player: Player, **_: Any) -> None:
    if player.registered:
        claim_entries(player)


def lock_in_order(player: Player, **_: Any) -> None:
    take_off_tables(player)
