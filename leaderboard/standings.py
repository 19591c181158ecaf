"""Keeping each holder's best entry on the tables. Writers must hold the table's lock."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from typing import Any, NamedTuple

from django.db import transaction

from config.compiled import Compiled
from config.rows import SLICE, in_slices, placeholders
from config.statements import run_prepared
from leaderboard import buckets
from leaderboard.ledgers import ALL_TIME, PERIODS, Ledger, ledgers_of
from leaderboard.models import WORLD, Entry, PeriodStanding, Standing, Table

# As SQL, since every game that is entered runs them.
_HELD = """
    SELECT scope, position FROM {rows} WHERE "table" = %s AND holder = %s AND scope IN {scopes}
"""
_PUT = """
    INSERT INTO {rows} ("table", scope, holder, entry_id, position) VALUES {values}
    ON CONFLICT ("table", scope, holder)
    DO UPDATE SET entry_id = excluded.entry_id, position = excluded.position
"""


class _Row(NamedTuple):
    scope: str
    holder: str
    entry_id: int
    position: bytes


_locked = Compiled(lambda name: Table.objects.select_for_update().filter(name=name))


def lock_table(name: str) -> None:
    """Until the transaction ends. Lock the player, then runs, then tables in order of name."""
    if not _locked(name):
        Table.objects.select_for_update().get_or_create(name=name)


def add_entry(entry: Entry) -> None:
    """For one that has just begun to count. It takes each row in which it is its holder's best."""
    position = bytes(entry.position or b"")
    for ledger in ledgers_of(entry.table):
        scopes = ledger.scopes_of(entry.country, position)
        held = _held_positions(ledger, entry, scopes)
        won = [scope for scope in scopes if scope not in held or position < held[scope]]
        _put(ledger, entry.table, [_Row(scope, entry.holder, entry.id, position) for scope in won])
        gone = [(scope, held[scope], -1) for scope in won if scope in held]
        buckets.recount_many(entry.table, [*gone, *((each, position, 1) for each in won)], ledger)


def release_entry(table: str, entry_id: int, holder: str, country: str) -> None:
    """For one that has changed or gone, as it was. Its rows go to the holder's best entries."""
    refresh_standings(table, holder, country)
    if PeriodStanding.objects.filter(entry=entry_id).exists():
        _refresh(PERIODS, table, [holder])


def refresh_standings(table: str, holder: str, country: str) -> None:
    """Make a holder's rows of all time, for the world and one country, agree with their entries."""
    bests = _best_entries(table, holder, country)
    wanted = {
        _Row(scope, holder, best.id, bytes(best.position or b""))
        for scope, best in bests.items()
        if best
    }
    held = Standing.objects.filter(table=table, scope__in=list(bests), holder=holder)
    _replace(ALL_TIME, table, held.values_list("id", *_Row._fields), wanted)


def _best_entries(table: str, holder: str, country: str) -> dict[str, Entry | None]:
    counting = Entry.objects.filter(table=table, holder=holder, position__isnull=False)
    counting = counting.only("country", "position").order_by("position")
    anywhere = counting.first()
    is_elsewhere = anywhere and anywhere.country != country
    there = counting.filter(country=country).first() if is_elsewhere else anywhere
    return {WORLD: anywhere, country: there}


def refresh_holders(table: str, holders: Collection[str]) -> None:
    """Make many holders' rows, in every country and period, agree with their entries."""
    for ledger in ledgers_of(table):
        _refresh(ledger, table, holders)


def _refresh(ledger: Ledger, table: str, holders: Collection[str]) -> None:
    held: list[Any] = []
    best: dict[tuple[str, str], _Row] = {}
    for some in in_slices(list(holders)):
        entries = Entry.objects.filter(table=table, holder__in=some)
        found = list(entries.values_list("position", "id", "holder", "country"))
        for stored, entry_id, holder, country in sorted(each for each in found if each[0]):
            position = bytes(stored or b"")
            for scope in ledger.scopes_of(country, position):
                best.setdefault((scope, holder), _Row(scope, holder, entry_id, position))
        if ledger is PERIODS:
            rows: Any = PeriodStanding.objects.filter(table=table, holder__in=some)
        else:
            # By entry, since no index leads from a holder to their rows in every country.
            rows = Standing.objects.filter(entry__in=entries.values("id"))
        held += rows.values_list("id", *_Row._fields)
    _replace(ledger, table, held, set(best.values()))


def _replace(ledger: Ledger, table: str, found: Iterable[Any], wanted: set[_Row]) -> None:
    """`found` has the id and the values of each row that there is."""
    held = {_Row(*values): row_id for row_id, *values in found}
    gone, new = held.keys() - wanted, wanted - held.keys()
    for ids in in_slices([held[row] for row in gone]):
        ledger.rows.objects.filter(id__in=ids).delete()
    _put(ledger, table, list(new))
    changes = [(row.scope, row.position, 1 if row in new else -1) for row in gone | new]
    buckets.recount_many(table, changes, ledger)


def _held_positions(ledger: Ledger, entry: Entry, scopes: Sequence[str]) -> dict[str, bytes]:
    statement = _HELD.format(rows=ledger.rows._meta.db_table, scopes=placeholders([scopes]))
    held = run_prepared(statement, [entry.table, entry.holder, *scopes])
    return {scope: bytes(position) for scope, position in held}


def _put(ledger: Ledger, table: str, rows: Sequence[_Row]) -> None:
    for some in in_slices([(table, *row) for row in rows]):
        statement = _PUT.format(rows=ledger.rows._meta.db_table, values=placeholders(some))
        run_prepared(statement, [value for row in some for value in row])


@transaction.atomic
def rebuild_standings(table: str) -> None:
    """Work out a table's rows and counts afresh from its entries."""
    lock_table(table)
    for ledger in ledgers_of(table):
        ledger.rows.objects.filter(table=table).delete()
        ledger.buckets.objects.filter(table=table).delete()
        fill_ledger(ledger, table)


def fill_ledger(ledger: Ledger, table: str) -> None:
    """For a table of which it has nothing."""
    entries = Entry.objects.filter(table=table, position__isnull=False).order_by("position")
    found = entries.values_list("id", "holder", "country", "position")
    best: dict[str, dict[str, bytes]] = defaultdict(dict)
    unwritten = []
    for entry_id, holder, country, stored in found.iterator():
        position = bytes(stored or b"")
        for scope in ledger.scopes_of(country, position):
            if holder not in best[scope]:
                best[scope][holder] = position
                unwritten.append(_Row(scope, holder, entry_id, position))
        if len(unwritten) >= SLICE:
            _put(ledger, table, unwritten)
            unwritten.clear()
    _put(ledger, table, unwritten)
    ledger.buckets.objects.bulk_create(
        bucket
        for scope, by_holder in best.items()
        for bucket in buckets.fresh_buckets(table, scope, list(by_holder.values()), ledger)
    )
