"""Reading the tables."""

import re
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from django.db.models import QuerySet

from accounts.models import Player
from games.catalog import standard_tables
from leaderboard.buckets import count_before
from leaderboard.models import WORLD, Entry, Standing


class Row(NamedTuple):
    rank: int
    entry: Entry
    mine: bool


@dataclass(frozen=True)
class Page:
    rows: list[Row]
    # The position that the next page follows, if there is one.
    last: bytes | None
    own_row: Row | None


def table_exists(name: str) -> bool:
    if day := re.fullmatch(r"daily-([0-9]{4}-[0-9]{2}-[0-9]{2})", name):
        with suppress(ValueError):
            return bool(date.fromisoformat(day[1]))
    return name in standard_tables()


def read_page(table: str, scope: str, reader: Player | None, *, after: bytes, limit: int) -> Page:
    """The rows that follow a position, and the reader's own row wherever it is."""
    rows = _rows(table, scope)
    own_holder = reader and _holder_of(reader, table, scope)
    found = list(rows.filter(position__gt=after).order_by("position")[: limit + 1])

    def row(rank: int, standing: Standing) -> Row:
        played = reader is not None and standing.entry.run.player_id == reader.id
        return Row(rank, standing.entry, mine=played or standing.holder == own_holder)

    first_rank = rank_of(found[0]) if found else 0
    own = rows.filter(holder=own_holder).first() if own_holder else None
    return Page(
        rows=[row(rank, each) for rank, each in enumerate(found[:limit], first_rank)],
        last=bytes(found[limit - 1].position) if len(found) > limit else None,
        own_row=row(rank_of(own), own) if own else None,
    )


def rank_of(standing: Standing) -> int:
    return count_before(standing.table, standing.scope, bytes(standing.position)) + 1


def ranks_of(entry: Entry) -> dict[str, int] | None:
    """The ranks of the entry's row, and whether it is that row's best. None unless it counts."""
    if entry.position is None:
        return None
    scopes = [WORLD, entry.country]
    standings = Standing.objects.filter(table=entry.table, scope__in=scopes, holder=entry.holder)
    rows = {standing.scope: standing for standing in standings}
    if len(rows) < len(scopes):
        return None  # It has changed since it was read.
    return {
        "world": rank_of(rows[WORLD]),
        "country": rank_of(rows[entry.country]),
        "best": rows[WORLD].entry_id == entry.id,
    }


def _rows(table: str, scope: str) -> QuerySet[Standing]:
    rows = Standing.objects.filter(table=table, scope=scope).select_related("entry__run")
    return rows.only(
        *("table", "scope", "holder", "position"),
        *("entry__name", "entry__country", "entry__holder"),
        *("entry__run__player_id", "entry__run__outcome", "entry__run__marked"),
    )


def _holder_of(reader: Player, table: str, scope: str) -> str | None:
    """Guests can change their name, so their row is that of their latest entry here."""
    runs = reader.runs.filter(table=table, entry__position__isnull=False)
    if scope != WORLD:
        runs = runs.filter(entry__country=scope)
    return runs.order_by("-started_at").values_list("entry__holder", flat=True).first()
