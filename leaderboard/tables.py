"""Reading the tables."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from typing import Any

from accounts.models import Player
from games.catalog import standard_tables
from games.models import shown_time
from leaderboard.buckets import count_before
from leaderboard.models import WORLD, Entry, Standing

# As `RowSerializer` describes it. Models and serializers would cost more than the queries.
Row = dict[str, Any]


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
    standings = Standing.objects.filter(table=table, scope=scope).values(
        *("holder", "position", "entry__name", "entry__country", "entry__run"),
        *("entry__run__player", "entry__run__outcome", "entry__run__marked"),
        "entry__run__ranked_time",
    )
    own_holder = _holder_of(reader, table, scope) if reader else None

    def ranked(found: Sequence[Mapping[str, Any]]) -> list[Row]:
        first = count_before(table, scope, bytes(found[0]["position"])) + 1 if found else 0
        return [_row(rank, each, reader, own_holder) for rank, each in enumerate(found, first)]

    found = list(standings.filter(position__gt=after).order_by("position")[: limit + 1])
    own = ranked(list(standings.filter(holder=own_holder))) if own_holder else []
    return Page(
        rows=ranked(found[:limit]),
        last=bytes(found[limit - 1]["position"]) if len(found) > limit else None,
        own_row=own[0] if own else None,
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


def _row(rank: int, found: Mapping[str, Any], reader: Player | None, own_holder: str | None) -> Row:
    played = reader is not None and found["entry__run__player"] == reader.id
    return {
        "rank": rank,
        "name": found["entry__name"],
        "country": found["entry__country"],
        "score": found["entry__run__outcome"].get("score"),
        "time": shown_time(found["entry__run__outcome"], found["entry__run__ranked_time"]),
        "run": str(found["entry__run"]),
        "registered": found["holder"].startswith("player:"),
        "marked": found["entry__run__marked"],
        "mine": played or found["holder"] == own_holder,
    }


def _holder_of(reader: Player, table: str, scope: str) -> str | None:
    """Guests can change their name, so their row is that of their latest entry here."""
    runs = reader.runs.filter(table=table, entry__position__isnull=False)
    if scope != WORLD:
        runs = runs.filter(entry__country=scope)
    return runs.order_by("-started_at").values_list("entry__holder", flat=True).first()
