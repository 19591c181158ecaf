"""Keeping each holder's best entry on the tables."""

from collections import defaultdict
from collections.abc import Collection
from typing import NamedTuple

from django.db import transaction
from django.db.models import QuerySet

from config.compiled import Compiled
from config.rows import in_slices
from leaderboard import buckets
from leaderboard.models import WORLD, Bucket, Entry, Standing, Table


class _Row(NamedTuple):
    scope: str
    holder: str
    entry_id: int
    position: bytes


_locked = Compiled(lambda name: Table.objects.select_for_update().filter(name=name))


@Compiled
def _rows_of(table: str, holder: str, country: str) -> QuerySet[Standing]:
    return Standing.objects.filter(table=table, scope__in=[WORLD, country], holder=holder)


def _best_first(table: str, holder: str) -> QuerySet[Entry]:
    counting = Entry.objects.filter(table=table, holder=holder, position__isnull=False)
    return counting.only("country", "position").order_by("position")


_best = Compiled(lambda table, holder: _best_first(table, holder)[:1])


def lock_table(name: str) -> None:
    """Until the transaction ends. Lock the player, then runs, then tables in order of name."""
    if not _locked(name):
        Table.objects.select_for_update().get_or_create(name=name)


def refresh_standings(table: str, holder: str, country: str) -> None:
    """Make a holder's rows, for the world and one country, agree with their entries.

    Every change to a single entry ends here, with the table locked.
    """
    bests = _best_entries(table, holder, country)
    rows = {row.scope: row for row in _rows_of(table, holder, country)}
    for scope, best in bests.items():
        row = rows.get(scope)
        if row and best and (best.id, best.position) == (row.entry_id, row.position):
            continue
        if row:
            row.delete()
            buckets.recount(row, -1)
        if best:
            row = Standing(table=table, scope=scope, holder=holder)
            row.entry_id, row.position = best.id, bytes(best.position or b"")
            row.save()
            buckets.recount(row, 1)


def _best_entries(table: str, holder: str, country: str) -> dict[str, Entry | None]:
    anywhere = _best.first(table, holder)
    is_elsewhere = anywhere and anywhere.country != country
    there = _best_first(table, holder).filter(country=country).first() if is_elsewhere else anywhere
    return {WORLD: anywhere, country: there}


def refresh_holders(table: str, holders: Collection[str]) -> None:
    """As `refresh_standings`, for many holders and in every country."""
    held: dict[_Row, int] = {}
    best: dict[tuple[str, str], _Row] = {}
    for some in in_slices(list(holders)):
        entries = Entry.objects.filter(table=table, holder__in=some)
        found = list(entries.values_list("position", "id", "holder", "country"))
        for position, entry_id, holder, country in sorted(each for each in found if each[0]):
            for scope in (WORLD, country):
                row = _Row(scope, holder, entry_id, bytes(position or b""))
                best.setdefault((scope, holder), row)
        # By entry, since no index leads from a holder to their rows in every country.
        rows = Standing.objects.filter(entry__in=entries.values("id"))
        for row_id, *values in rows.values_list("id", *_Row._fields):
            held[_Row(*values)] = row_id

    wanted = set(best.values())
    gone, new = held.keys() - wanted, wanted - held.keys()
    for ids in in_slices([held[row] for row in gone]):
        Standing.objects.filter(id__in=ids).delete()
    Standing.objects.bulk_create(Standing(table=table, **row._asdict()) for row in new)
    changes = [(row.scope, row.position, 1 if row in new else -1) for row in gone | new]
    buckets.recount_many(table, changes)


@transaction.atomic
def rebuild_standings(table: str) -> None:
    """Work out a table's rows and counts afresh from its entries."""
    lock_table(table)
    Standing.objects.filter(table=table).delete()
    Bucket.objects.filter(table=table).delete()

    entries = Entry.objects.filter(table=table, position__isnull=False).order_by("position")
    best: dict[str, dict[str, tuple[int, bytes]]] = defaultdict(dict)
    for entry_id, holder, country, position in entries.values_list(
        "id", "holder", "country", "position"
    ).iterator():
        assert position is not None
        for scope in (WORLD, country):
            best[scope].setdefault(holder, (entry_id, bytes(position)))

    for scope, by_holder in best.items():
        rows = [
            Standing(table=table, scope=scope, holder=holder, entry_id=entry_id, position=position)
            for holder, (entry_id, position) in by_holder.items()
        ]
        Standing.objects.bulk_create(rows, batch_size=5000)
        positions = [position for _, position in by_holder.values()]
        Bucket.objects.bulk_create(buckets.fresh_buckets(table, scope, positions))
