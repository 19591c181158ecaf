"""What a new entry shows about itself, beside the other entries of its table."""

from typing import Any
from uuid import UUID

from django.conf import settings
from django.db.models import Min, QuerySet, Sum

from config.compiled import Compiled
from leaderboard.models import WORLD, Bucket, Entry, Standing

Figures = dict[str, int | str]

MANY_NAMES, TOP_RESULT = "many_names", "top_result"

# A family can share a tablet.
MOST_NAMES = 4
TOP_ROWS, FEWEST_ROWS = 3, 100

# For the desk: a label, and a sentence for the figures.
WORDS = {
    MANY_NAMES: ("many names", "this guest has entered under {names} names on this table"),
    TOP_RESULT: ("a new top result", "it took place {rank} of {rows:,} ({scope})"),
}


@Compiled
def _by_first_use(player: UUID, table: str) -> QuerySet[Entry, Any]:
    own = Entry.objects.filter(run__player=player, run__table=table)
    return own.values("holder").annotate(first=Min("id")).order_by("first")


@Compiled
def _top_entries(table: str, scope: str) -> QuerySet[Standing, int]:
    best = Standing.objects.filter(table=table, scope=scope).order_by("position")
    return best.values_list("entry", flat=True)[:TOP_ROWS]


def many_names(entry: Entry) -> Figures | None:
    """A guest could otherwise take a row for each name that they make up."""
    if not settings.FAIR_PLAY or entry.run.player.registered:
        return None
    holders = [each["holder"] for each in _by_first_use(entry.run.player_id, entry.table)]
    return {"names": len(holders)} if entry.holder in holders[MOST_NAMES:] else None


def top_result(entry: Entry) -> Figures | None:
    """On the world's table, or else on its country's."""
    for scope in (WORLD, entry.country):
        where = {"table": entry.table, "scope": scope}
        if entry.id in (top := _top_entries(entry.table, scope)):
            rows = Bucket.objects.filter(**where).aggregate(rows=Sum("count"))["rows"]
            if rows >= FEWEST_ROWS:
                return {"rank": top.index(entry.id) + 1, "rows": rows, "scope": scope or "world"}
    return None


def described(findings: dict[str, Figures]) -> list[dict[str, str]]:
    return [
        {"name": WORDS[code][0], "figures": WORDS[code][1].format(**figures)}
        for code, figures in findings.items()
    ]
