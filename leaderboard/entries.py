"""Putting runs on the tables."""

from uuid import UUID

from django.db import transaction

from accounts.models import Player
from accounts.names import name_key
from accounts.players import remember_identity
from config.refusal import Refusal
from games.models import Run, Status
from games.runs import lock_own_run
from leaderboard.models import Entry, Table, Visibility
from leaderboard.positions import position_of
from leaderboard.signals import entry_saving, run_entered
from leaderboard.standings import lock_table, refresh_standings


@transaction.atomic
def enter_run(run_id: UUID, player: Player, name: str, country: str) -> Run:
    """Enter a run that has ended, or correct its entry. Name and country must be clean.

    Without a country, an entry keeps its own, and a new one takes the player's.
    """
    remember_identity(player, name, country or player.country)
    run = lock_own_run(run_id, player)
    if run.status == Status.PLAYING:
        raise Refusal("Finish the game before you enter it.", "still_playing", status=409)
    run.shared = True
    run.save(update_fields=["shared"])
    entry = Entry.objects.filter(run=run).first() or Entry(table=run.table)
    entry.run, entry.name = run, player.name
    entry.country = country or entry.country or player.country
    if not entry.country:
        raise Refusal("Choose a country from the list.", "required", field="country")
    entry.holder = holder_for(player, player.name)
    save_entry(entry)
    run_entered.send(Entry, entry=entry)
    return run


def holder_for(player: Player, name: str) -> str:
    """An account has a row of its own. Guests with the same name share one."""
    return f"player:{player.id.hex}" if player.registered else f"name:{name_key(name)}"


@transaction.atomic(savepoint=False)
def save_entry(entry: Entry) -> None:
    """Save an entry whose run is locked, and bring the tables up to date.

    Call it after changing the entry's name, holder, country or visibility, or its run's status.
    """
    entry_saving.send(Entry, entry=entry)
    counts = entry.run.status == Status.VERIFIED and entry.visibility == Visibility.SHOWN
    entry.position = position_of(entry.run) if counts else None
    counting = Entry.objects.filter(position__isnull=False).values_list("holder", "country")
    before = list(counting.filter(id=entry.id)) if entry.id else []
    # The old row goes first, since the new one takes the same position.
    rows = dict.fromkeys([*before, (entry.holder, entry.country)] if counts else before)
    if rows:
        lock_table(entry.table)
    elif not entry.id:
        # Names are searched table by table, so even one with no row yet has to be known.
        Table.objects.get_or_create(name=entry.table)
    entry.save()
    for holder, country in rows:
        refresh_standings(entry.table, holder, country)


def update_entry(run: Run) -> bool:
    """Bring a locked run's entry and the tables up to date. False if it was never entered."""
    entry = Entry.objects.filter(run=run).first()
    if entry:
        entry.run = run
        save_entry(entry)
    return entry is not None


@transaction.atomic
def claim_entries(player: Player) -> None:
    """Put all of a registered player's entries under their account's present name."""
    runs = player.runs.select_for_update(of=["self"]).filter(entry__isnull=False)
    for run in list(runs.order_by("table")):
        entry = run.entry
        entry.name, entry.holder = player.name, holder_for(player, player.name)
        save_entry(entry)
