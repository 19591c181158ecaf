"""Changing all of a player's entries in a few statements a table, however many they have.

On SQLite every other player waits for the transaction that does it.
"""

from collections import defaultdict
from collections.abc import Mapping
from typing import NamedTuple

from django.db import transaction

from accounts.models import Player
from config.rows import update_rows
from leaderboard.models import Entry
from leaderboard.positions import position_for
from leaderboard.signals import entries_saving, entry_saving, visibility_changed
from leaderboard.standings import lock_table, refresh_holders


class _State(NamedTuple):
    name: str
    holder: str
    visibility: str
    position: bytes | None


@transaction.atomic
def save_entries_of(player: Player, **changes: str) -> None:
    """As `save_entry` for each, perhaps with another `name` and `holder`."""
    _lock_runs(player)
    runs = player.runs.filter(entry__isnull=False).select_related("entry")
    unneeded = ("header", "claimed_outcome", "started_at", "attempted_at", "entry__created_at")
    entries = [run.entry for run in runs.defer(*unneeded)]
    before = [_state_of(entry) for entry in entries]
    for entry in entries:
        for field, value in changes.items():
            setattr(entry, field, value)
    entries_saving.send(Entry, player=player, entries=entries)

    changed, shown_or_hidden = [], []
    holders: dict[str, set[str]] = defaultdict(set)
    for entry, old in zip(entries, before, strict=True):
        entry_saving.send(Entry, entry=entry, together=True)
        entry.position = position_for(entry)
        if _state_of(entry) != old:
            changed.append(entry)
            holders[entry.table] |= {old.holder, entry.holder}
        if entry.visibility != old.visibility:
            shown_or_hidden.append(entry)
    _lock_tables(holders)
    update_rows(changed, _State._fields)
    for table, names in holders.items():
        refresh_holders(table, names)
    visibility_changed.send(Entry, entries=shown_or_hidden)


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


def _state_of(entry: Entry) -> _State:
    position = None if entry.position is None else bytes(entry.position)
    return _State(entry.name, entry.holder, entry.visibility, position)


def _lock_runs(player: Player) -> None:
    list(player.runs.select_for_update().values_list("move_count"))


def _lock_tables(holders: Mapping[str, object]) -> None:
    for table in sorted(holders):
        lock_table(table)
