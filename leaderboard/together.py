"""Changing all of a player's entries in a few statements a table, however many they have.

On SQLite every other player waits for the transaction that does it.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from django.db import transaction

from accounts.models import Player
from config.rows import update_rows
from leaderboard.models import Entry
from leaderboard.positions import position_for
from leaderboard.standings import lock_table, refresh_holders


class EntryState(NamedTuple):
    name: str
    holder: str
    visibility: str
    position: bytes | None


@transaction.atomic
def save_entries_of(player: Player, **changes: str) -> None:
    """As `save_entry` for each, perhaps with another `name` and `holder`."""
    from sequences.entries import hold_and_rank_all

    _lock_runs(player)
    runs = player.runs.filter(entry__isnull=False).select_related("entry")
    unneeded = ("header", "claimed_outcome", "started_at", "attempted_at", "entry__created_at")
    entries = [run.entry for run in runs.defer(*unneeded)]
    hold_and_rank_all(player, entries, changes)


def place_together(entries: Sequence[Entry], before: Sequence[EntryState]) -> None:
    """The step of `save_entries_of` that writes the entries that have changed, and their rows."""
    changed = []
    holders: dict[str, set[str]] = defaultdict(set)
    for entry, old in zip(entries, before, strict=True):
        entry.position = position_for(entry)
        if state_of(entry) != old:
            changed.append(entry)
            holders[entry.table] |= {old.holder, entry.holder}
    _lock_tables(holders)
    update_rows(changed, EntryState._fields)
    for table, names in holders.items():
        refresh_holders(table, names)


def take_off_tables(player: Player) -> None:
    """For a player who is about to be deleted. Each row goes to its next best entry."""
    _lock_runs(player)
    entries = Entry.objects.filter(run__player=player)
    holders = defaultdict(set)
    for table, holder in entries.values_list("table", "holder").distinct():
        holders[table].add(holder)
    _lock_tables(holders)
    entries.update(position=None)
    for table, names in holders.items():
        refresh_holders(table, names)


def state_of(entry: Entry) -> EntryState:
    position = None if entry.position is None else bytes(entry.position)
    return EntryState(entry.name, entry.holder, entry.visibility, position)


def _lock_runs(player: Player) -> None:
    list(player.runs.select_for_update().values_list("move_count"))


def _lock_tables(holders: Mapping[str, object]) -> None:
    for table in sorted(holders):
        lock_table(table)
