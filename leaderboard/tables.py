"""Reading the tables."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cache
from typing import Any
from uuid import UUID

from django.db.models import Max, OuterRef, QuerySet, Subquery

from accounts.models import Player
from config.compiled import Compiled
from games.catalog import CATALOG
from games.models import Run
from games.tables import read_table
from leaderboard.buckets import count_before, places_of
from leaderboard.entries import holder_for
from leaderboard.ledgers import ALL_TIME, PERIODS, Ledger
from leaderboard.models import WORLD, Entry, PeriodBucket, PeriodStanding, Standing
from leaderboard.periods import Period
from leaderboard.positions import FIRST
from leaderboard.rows import ROW_FIELDS, Row, row_of

# Which of its player's games a run's rank is that of.
BASES = THIS_GAME, OWN_BEST = ("this_game", "own_best")


@dataclass(frozen=True)
class Page:
    rows: list[Row]
    # The position that the next page follows, if there is one.
    last: bytes | None
    own_row: Row | None


@dataclass(frozen=True)
class _OwnBest:
    """A player's best entry under one name, in one scope."""

    entry_id: int
    position: bytes
    # Another guest's better entry under the same name may have the row.
    has_row: bool


def _standings(ledger: Ledger, table: str, scope: str) -> QuerySet[Any, Any]:
    rows: QuerySet[Any] = ledger.rows.objects.filter(table=table, scope=scope)
    return rows.values(*ROW_FIELDS)


@cache
def _row_of(ledger: Ledger) -> Compiled[Any]:
    def build(table: str, scope: str, holder: str) -> QuerySet[Any, Any]:
        return _standings(ledger, table, scope).filter(holder=holder)

    return Compiled(build)


@cache
def _rows_after(ledger: Ledger, count: int) -> Compiled[Any]:
    def build(table: str, scope: str, after: bytes) -> QuerySet[Any, Any]:
        following = _standings(ledger, table, scope).filter(position__gt=after)
        return following.order_by("position")[:count]

    return Compiled(build)


@Compiled
def _held_rows(table: str, holder: str, country: str) -> QuerySet[Standing, Any]:
    rows = Standing.objects.filter(table=table, holder=holder, scope__in=[WORLD, country])
    return rows.values_list("scope", "entry", "position", "entry__run__player")


@Compiled
def _names_used(player: UUID, table: str) -> QuerySet[Run, Any]:
    """Each with a country, the latest first."""
    runs = Run.objects.filter(player=player, table=table, entry__position__isnull=False)
    by_name = runs.values("entry__holder", "entry__country").annotate(latest=Max("started_at"))
    return by_name.order_by("-latest")


def table_exists(name: str) -> bool:
    key = read_table(name)
    return key is not None and key.game in CATALOG


def read_page(
    table: str,
    scope: str,
    reader: Player | None,
    *,
    after: bytes,
    limit: int,
    period: Period | None = None,
) -> Page:
    """The rows that follow a position, and the reader's own row wherever it is."""
    ledger, kept_as = (PERIODS, period.scope(scope)) if period else (ALL_TIME, scope)

    def ranked(found: Sequence[Mapping[str, Any]], *, from_top: bool = False) -> list[Row]:
        before = 0
        if found and not from_top:
            before = count_before(table, kept_as, bytes(found[0]["position"]), ledger)
        return [row_of(rank, each, reader) for rank, each in enumerate(found, before + 1)]

    found = _rows_after(ledger, limit + 1)(table, kept_as, after)
    own: list[Row] = []
    if reader and (holders := _holders_of(reader, table, scope)):
        # Nearly everyone has one name.
        named = (
            _standings(ledger, table, kept_as).filter(holder__in=holders)
            if holders[1:]
            else _row_of(ledger)(table, kept_as, holders[0])
        )
        held = [each for each in named if each["entry__run__player"] == reader.id]
        own = ranked(sorted(held, key=lambda each: holders.index(each["entry__holder"]))[:1])
    return Page(
        rows=ranked(found[:limit], from_top=not after),
        last=bytes(found[limit - 1]["position"]) if len(found) > limit else None,
        own_row=own[0] if own else None,
    )


def read_winners(
    table: str, scope: str, reader: Player | None, *, before: Period, limit: int
) -> list[tuple[Period, Row]]:
    """The first row of each earlier period that has one, the latest first."""
    earliest = Period(before.span, date.min).scope(scope)
    earlier = PeriodBucket.objects.filter(
        table=table, scope__gt=earliest, scope__lt=before.scope(scope), start=FIRST
    )
    rows = PeriodStanding.objects.filter(table=table, scope=OuterRef("scope")).order_by("position")
    won = earlier.annotate(winner=Subquery(rows.values("id")[:1])).exclude(winner=None)
    ids = list(won.order_by("-scope").values_list("winner", flat=True)[:limit])
    found = PeriodStanding.objects.filter(id__in=ids).order_by("-scope")
    return [
        (Period.of_scope(each["scope"]), row_of(1, each, reader))
        for each in found.values("scope", *ROW_FIELDS)
    ]


def rank_of(standing: Standing) -> int:
    return count_before(standing.table, standing.scope, bytes(standing.position)) + 1


def ranks_of(entry: Entry) -> dict[str, int] | None:
    """The ranks of its player's best under its name, and whether the entry holds the world's row.

    None unless it counts. A best that has no row has the rank that a row of its own would have.
    """
    if not (bests := _own_bests(entry)):
        return None
    world, country = bests
    positions = {WORLD: world.position, entry.country: country.position}
    places = places_of(entry.table, positions, ALL_TIME)
    return {
        "world": places[WORLD].rank,
        "country": places[entry.country].rank,
        "best": world.has_row and world.entry_id == entry.id,
    }


def rank_basis_of(entry: Entry) -> dict[str, str | bool] | None:
    """What each of `ranks_of` is the rank of."""
    if not (bests := _own_bests(entry)):
        return None
    world, country = (THIS_GAME if best.entry_id == entry.id else OWN_BEST for best in bests)
    return {"world": world, "country": country, "name_held": not all(b.has_row for b in bests)}


def _own_bests(entry: Entry) -> list[_OwnBest] | None:
    """In the world and in the entry's country. None if it does not count, or has just ceased to."""
    if entry.position is None:
        return None
    player, scopes = entry.run.player_id, [WORLD, entry.country]
    where = {"table": entry.table, "holder": entry.holder}
    rows = _held_rows(entry.table, entry.holder, entry.country)
    bests = {
        scope: _OwnBest(entry_id, bytes(position), has_row=True)
        for scope, entry_id, position, played_by in rows
        if played_by == player
    }
    for scope in set(scopes) - set(bests):
        own = Entry.objects.filter(**where, run__player=player, position__isnull=False)
        best = (own if scope == WORLD else own.filter(country=scope)).order_by("position").first()
        if best is None:
            return None
        bests[scope] = _OwnBest(best.id, bytes(best.position or b""), has_row=False)
    return [bests[scope] for scope in scopes]


def _holders_of(reader: Player, table: str, scope: str) -> list[str]:
    """The rows that the reader competes for. A guest has one for each name, the latest first."""
    if reader.registered:
        return [holder_for(reader, reader.name)]
    used = _names_used(reader.id, table)
    holders = (each["entry__holder"] for each in used if scope in (WORLD, each["entry__country"]))
    return list(dict.fromkeys(holders))
