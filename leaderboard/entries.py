"""Putting runs on the tables."""

from uuid import UUID

from django.db import transaction
from django.db.models import QuerySet
from django.utils.translation import gettext

from accounts.models import Player
from accounts.players import lock_player, remember_identity
from config.compiled import Compiled
from config.refusal import Refusal
from config.rows import update_row
from games.models import Run, Status
from games.runs import lock_own_run
from leaderboard.models import Entry, Table
from leaderboard.namesakes import guest_holder, refuse_held_name
from leaderboard.positions import position_for
from leaderboard.standings import add_entry, lock_table, release_entry
from leaderboard.together import save_entries_of

entries_of = Compiled(lambda run: Entry.objects.filter(run=run))
_tables = Compiled(lambda name: Table.objects.filter(name=name))


@Compiled
def _counted_as(entry: int) -> QuerySet[Entry, tuple[str, str, object]]:
    counting = Entry.objects.filter(id=entry, position__isnull=False)
    return counting.values_list("holder", "country", "position")


@transaction.atomic
def enter_run(
    run_id: UUID, player: Player, name: str, country: str, *, unless_held: bool = False
) -> Run:
    """Enter a run that has ended, or correct its entry. Name and country must be clean.

    Without a country, an entry keeps its own, and a new one takes the player's.
    """
    from sequences.entries import review_entry

    remember_identity(player, name, country or player.country)
    if player.user:
        # It may have been renamed while this request waited for the player's lock.
        player.user.refresh_from_db(fields=["username"])
    run = lock_own_run(run_id, player)
    if run.status == Status.PLAYING:
        raise Refusal(gettext("Finish the game before you enter it."), "still_playing", status=409)
    if not run.may_enter:
        sentence = gettext("A game that was played with others cannot go on the tables.")
        raise Refusal(sentence, "not_for_tables", status=409)
    run.shared = True
    update_row(run, ["shared"])
    entry = entries_of.first(run.id) or Entry(table=run.table)
    entry.run, entry.name, entry.withdrawn = run, player.name, False
    entry.country = country or entry.country or player.country
    if not entry.country:
        raise Refusal(gettext("Choose a country from the list."), "required", field="country")
    entry.holder = holder_for(player, player.name)
    if unless_held:
        refuse_held_name(entry, player)
    save_entry(entry)
    review_entry(entry)
    return run


@transaction.atomic
def enter_automatically(run_id: UUID, player: Player) -> Run:
    """Enter a run as the player is now known, unless they have entered or withdrawn it already."""
    lock_player(player)
    if entries_of(UUID(str(run_id))):
        return lock_own_run(run_id, player)
    return enter_run(run_id, player, player.name, "", unless_held=True)


@transaction.atomic
def withdraw_entry(run_id: UUID, player: Player | None) -> Run:
    """Take a run off its table and make it private. One that is not entered is left alone."""
    run = lock_own_run(run_id, player)
    if entry := Entry.objects.filter(run=run, withdrawn=False).first():
        run.shared = False
        run.save(update_fields=["shared"])
        entry.run, entry.withdrawn = run, True
        save_entry(entry)
    return run


def holder_for(player: Player, name: str) -> str:
    """An account has a row of its own. Guests with the same name share one."""
    return f"player:{player.id.hex}" if player.registered else guest_holder(name)


@transaction.atomic(savepoint=False)
def save_entry(entry: Entry) -> None:
    """Save an entry whose run is locked, and bring the tables up to date.

    Call it after changing the entry's name, holder, country or visibility, or its run's status.
    """
    from sequences.entries import hold_and_rank

    hold_and_rank(entry)


def place_on_table(entry: Entry) -> None:
    """The step of `save_entry` that writes the entry and its rows."""
    entry.position = position_for(entry)
    counts = entry.position is not None
    before = _counted_as.first(entry.id) if entry.id else None
    # Nobody else can be waiting for a new entry, so the table need not wait for it either.
    if is_new := not entry.id:
        entry.save()
    if counts or before:
        lock_table(entry.table)
    elif is_new and not _tables(entry.table):
        # Names are searched table by table, so even one with no row yet has to be known.
        Table.objects.get_or_create(name=entry.table)
    if not is_new:
        entry.save()
    if before == (entry.holder, entry.country, entry.position):
        return
    # The old rows go first, since the new ones take the same position.
    if before:
        release_entry(entry.table, entry.id, *before[:2])
    if counts:
        add_entry(entry)


def update_entry(run: Run) -> bool:
    """Bring a locked run's entry and the tables up to date. False if it was never entered."""
    entry = entries_of.first(run.id)
    if entry:
        entry.run = run
        save_entry(entry)
    return entry is not None


def claim_entries(player: Player) -> None:
    """Put all of a registered player's entries under their account's present name."""
    save_entries_of(player, name=player.name, holder=holder_for(player, player.name))
