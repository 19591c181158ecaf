"""The best that can truly be said of an entry, for its result card."""

from dataclasses import dataclass
from functools import cache
from typing import Any

from django.db.models import QuerySet

from config.compiled import Compiled
from leaderboard.buckets import Place, places_of
from leaderboard.ledgers import ALL_TIME, Ledger, ledgers_of
from leaderboard.models import WORLD, Entry
from leaderboard.periods import SPANS, Period

# The narrowest first.
_SPANS = (*SPANS, None)


@dataclass(frozen=True)
class Headline:
    rank: int
    of: int
    period: Period | None
    country: str
    # Otherwise the row is that of a better game by the same player.
    this_game: bool


@dataclass(frozen=True)
class News:
    best: Headline | None
    # The share of the table's other names whose best ranks after this game, if there are any.
    beaten: float | None


def news_of(entry: Entry) -> News:
    if entry.position is None:
        return News(None, None)
    position = bytes(entry.position)
    true = [each for ledger in ledgers_of(entry.table) for each in _headlines(ledger, entry)]
    held = [each for each in true if each.this_game and not (each.period or each.country)]
    if held:
        world = Place(held[0].rank, held[0].of)
    else:
        world = places_of(entry.table, {WORLD: position}, ALL_TIME)[WORLD]
    return News(min(true, key=_modesty, default=None), _share_beaten(world, has_row=bool(held)))


@cache
def _rows_held(ledger: Ledger) -> Compiled[Any]:
    """A ledger gives every entry the same number of scopes."""

    def build(table: str, holder: str, *scopes: str) -> QuerySet[Any, Any]:
        rows = ledger.rows.objects.filter(table=table, holder=holder, scope__in=scopes)
        return rows.values_list("scope", "position", "entry", "entry__run__player")

    return Compiled(build)


def _headlines(ledger: Ledger, entry: Entry) -> list[Headline]:
    scopes = ledger.scopes_of(entry.country, bytes(entry.position or b""))
    held = _rows_held(ledger)(entry.table, entry.holder, *scopes)
    # Another guest of the same name may have the row.
    own = [row for row in held if row[-1] == entry.run.player_id]
    places = places_of(entry.table, {row[0]: bytes(row[1]) for row in own}, ledger)
    headlines = []
    for scope, _, entry_id, _ in own:
        period = None if ledger is ALL_TIME else Period.of_scope(scope)
        country = WORLD if scope == (period.scope(WORLD) if period else WORLD) else entry.country
        # "Today" must not be said of a game that is entered on a later day.
        if period is None or period.is_present:
            headlines.append(Headline(*places[scope], period, country, entry_id == entry.id))
    return headlines


def _modesty(each: Headline) -> tuple[bool, int, int, bool, int]:
    """This game's own places come first, then the highest, then that of the largest table."""
    span = _SPANS.index(each.period.span if each.period else None)
    return not each.this_game, each.rank, -each.of, bool(each.country), -span


def _share_beaten(place: Place, *, has_row: bool) -> float | None:
    # Without the row, its name's better one is among those before it.
    after = place.of - place.rank + (not has_row)
    return after / (place.of - 1) if place.of > 1 else None
