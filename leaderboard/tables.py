"""Reading the tables."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any
from uuid import UUID

from django.db.models import Max, QuerySet

from accounts.models import Player
from config.compiled import Compiled
from games.catalog import CATALOG
from games.models import Run, shown_time
from games.tables import read_table
from leaderboard.buckets import count_before
from leaderboard.entries import holder_for
from leaderboard.models import WORLD, Entry, Standing

# As `RowSerializer` describes it. Models and serializers would cost more than the queries.
Row = dict[str, Any]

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


def _standings(table: str, scope: str) -> QuerySet[Standing, Any]:
    return Standing.objects.filter(table=table, scope=scope).values(
        *("holder", "position", "entry__name", "entry__country", "entry__run"),
        *("entry__run__player", "entry__run__outcome", "entry__run__marked"),
        "entry__run__ranked_time",
    )


_row_of = Compiled(lambda table, scope, holder: _standings(table, scope).filter(holder=holder))


@lru_cache(maxsize=128)
def _rows_after(count: int) -> Compiled[Any]:
    def build(table: str, scope: str, after: bytes) -> QuerySet[Standing, Any]:
        return _standings(table, scope).filter(position__gt=after).order_by("position")[:count]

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


def read_page(table: str, scope: str, reader: Player | None, *, after: bytes, limit: int) -> Page:
    """The rows that follow a position, and the reader's own row wherever it is."""

    def ranked(found: Sequence[Mapping[str, Any]]) -> list[Row]:
        first = count_before(table, scope, bytes(found[0]["position"])) + 1 if found else 0
        return [_row(rank, each, reader) for rank, each in enumerate(found, first)]

    found = _rows_after(limit + 1)(table, scope, after)
    own: list[Row] = []
    if reader and (holders := _holders_of(reader, table, scope)):
        # Nearly everyone has one name.
        named = (
            _standings(table, scope).filter(holder__in=holders)
            if holders[1:]
            else _row_of(table, scope, holders[0])
        )
        held = [each for each in named if each["entry__run__player"] == reader.id]
        own = ranked(sorted(held, key=lambda each: holders.index(each["holder"]))[:1])
    return Page(
        rows=ranked(found[:limit]),
        last=bytes(found[limit - 1]["position"]) if len(found) > limit else None,
        own_row=own[0] if own else None,
    )


def rank_of(standing: Standing) -> int:
    return count_before(standing.table, standing.scope, bytes(standing.position)) + 1


def ranks_of(entry: Entry) -> dict[str, int] | None:
    """The ranks of its player's best under its name, and whether the entry holds the world's row.

    None unless it counts. A best that has no row has the rank that a row of its own would have.
    """
    if not (bests := _own_bests(entry)):
        return None
    world, country = bests
    return {
        "world": count_before(entry.table, WORLD, world.position) + 1,
        "country": count_before(entry.table, entry.country, country.position) + 1,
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


def _row(rank: int, found: Mapping[str, Any], reader: Player | None) -> Row:
    return {
        "rank": rank,
        "name": found["entry__name"],
        "country": found["entry__country"],
        "score": found["entry__run__outcome"].get("score"),
        "time": shown_time(found["entry__run__outcome"], found["entry__run__ranked_time"]),
        "run": str(found["entry__run"]),
        "registered": found["holder"].startswith("player:"),
        "marked": found["entry__run__marked"],
        "mine": reader is not None and found["entry__run__player"] == reader.id,
    }


def _holders_of(reader: Player, table: str, scope: str) -> list[str]:
    """The rows that the reader competes for. A guest has one for each name, the latest first."""
    if reader.registered:
        return [holder_for(reader, reader.name)]
    used = _names_used(reader.id, table)
    holders = (each["entry__holder"] for each in used if scope in (WORLD, each["entry__country"]))
    return list(dict.fromkeys(holders))
