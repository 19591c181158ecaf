"""What follows a change to an entry."""

from collections.abc import Mapping, Sequence

from accounts.models import Player
from config.commits import after_commit
from daily.times import retally
from leaderboard.desk import cases, names
from leaderboard.entries import place_on_table
from leaderboard.models import Entry
from leaderboard.signals import entry_saving
from leaderboard.together import place_together, state_of
from rooms.groups.results import copy_result, copy_results, rebuild_results


def hold_and_rank(entry: Entry) -> None:
    """Hold, rank and count an entry whose run is locked."""
    cases.update_case(entry.run, entry)
    # Before the save, since its receivers may set the name and the visibility.
    entry_saving.send(Entry, entry=entry)
    place_on_table(entry)
    copy_result(entry)
    if entry.run.secret_until:
        retally(entry.run)


def hold_and_rank_all(player: Player, entries: Sequence[Entry], changes: Mapping[str, str]) -> None:
    """As `hold_and_rank` for all of a player's, in a few statements a table."""
    before = [state_of(entry) for entry in entries]
    for entry in entries:
        for field, value in changes.items():
            setattr(entry, field, value)
    cases.update_cases(player, [(entry.run, entry) for entry in entries])
    for entry in entries:
        entry_saving.send(Entry, entry=entry)
    place_together(entries, before)
    copy_results(player)
    for entry, old in zip(entries, before, strict=True):
        if entry.run.secret_until and entry.visibility != old.visibility:
            retally(entry.run)


def rebuild_copies() -> None:
    """What higher apps keep of the entries."""
    rebuild_results()


def review_entry(entry: Entry) -> None:
    """For an entry that its player has just made or corrected."""
    cases.note_names(entry)
    # These only tell the desk, and need not keep the table locked.
    for tell in (cases.note_place_of, names.follow_entered_name):
        after_commit(tell, entry)
