"""Signs that a game was not played by hand.

A move counts as made at its game time, or when it reached the server if that was sooner. Arriving
late changes nothing, so a bad connection leaves no sign.
Pace is counted in tiles reached, so a held key or fingers drumming on a few tiles leave none.
"""

from collections import deque
from collections.abc import Mapping, Sequence
from itertools import pairwise
from statistics import median
from typing import Any, TypedDict

from games.catalog import CATALOG
from games.rules.game import Move

# The moves that change a tile.
PLACING = {kind for game in CATALOG.values() for kind in game.placing}
# Coming back to one of this many latest tiles does not count as reaching a tile.
FINGERS = 4

# So many tiles within so many milliseconds: a sprint, and a long stretch.
INHUMAN_PACES = ((40, 3_000), (100, 16_000))

FEWEST_EVEN_GAPS = 16
EVEN_SHARE = 0.9
# Timers jitter by a few milliseconds. A hand's rhythm varies several times as much as this.
EVEN_MILLISECONDS, EVEN_FRACTION = 4, 0.015

FIRST_GLANCE = 400
GLANCE_PER_TILE = 100
# A solve of at least so many tiles in which no wait, not even the first, was this long.
FEWEST_UNSEEN_TILES, SHORTEST_LOOK = 8, 250


class Sign(TypedDict):
    name: str
    figures: str


def find_signs(
    moves: Sequence[Move], outcome: Mapping[str, Any], arrivals: Sequence[int] = ()
) -> list[Sign]:
    """`arrivals` has each move's time by the server's clock."""
    figures = _figures(moves, outcome)
    if any(arrived < move[0] for move, arrived in zip(moves, arrivals, strict=False)):
        pairs = zip(moves, arrivals, strict=True)
        seen = [[min(move[0], arrived), *move[1:]] for move, arrived in pairs]
        by_server = _figures(seen, outcome).items()
        figures = {name: f"by the server’s clock, {found}" for name, found in by_server} | figures
    return [Sign(name=name, figures=found) for name, found in figures.items()]


def _figures(moves: Sequence[Move], outcome: Mapping[str, Any]) -> dict[str, str]:
    placed = [move for move in moves if move[1] in PLACING]
    reaches = _reaches(moves)
    figures = {
        "an inhuman pace": _inhuman_pace([moves[index][0] for index in reaches]),
        "machine-even gaps": _even_gaps(moves, reaches),
        "no time to look": _no_look(placed) if outcome["status"] == "solved" else None,
    }
    return {name: found for name, found in figures.items() if found}


def _reaches(moves: Sequence[Move]) -> list[int]:
    """The indexes of the moves that reach another tile."""
    found = []
    latest: deque[int] = deque(maxlen=FINGERS)
    for index, move in enumerate(moves):
        if move[1] in PLACING and move[2] not in latest:
            latest.append(move[2])
            found.append(index)
    return found


def _inhuman_pace(reached: Sequence[int]) -> str | None:
    for tiles, limit in INHUMAN_PACES:
        spans = (last - first for first, last in zip(reached, reached[tiles - 1 :], strict=False))
        if (shortest := min(spans, default=limit)) < limit:
            return f"{tiles} tiles in {shortest:,} ms; the limit is {limit:,} ms"
    return None


def _even_gaps(moves: Sequence[Move], reaches: Sequence[int]) -> str | None:
    gaps = [
        moves[index][0] - moves[index - 1][0]
        for index in reaches[1:]
        if moves[index - 1][1] in PLACING
    ]
    if len(gaps) < FEWEST_EVEN_GAPS:
        return None
    usual = round(median(gaps))
    leeway = max(EVEN_MILLISECONDS, round(EVEN_FRACTION * usual))
    even = sum(abs(gap - usual) <= leeway for gap in gaps)
    if even < EVEN_SHARE * len(gaps):
        return None
    return f"{even:,} of {len(gaps):,} gaps between tiles are {usual:,} ± {leeway} ms"


def _no_look(placed: Sequence[Move]) -> str | None:
    tiles = len({move[2] for move in placed})
    if not tiles:
        return None
    times = [0, *(move[0] for move in placed)]
    if times[-1] < (least := FIRST_GLANCE + GLANCE_PER_TILE * tiles):
        return f"{tiles} tiles solved in {times[-1]:,} ms; the limit is {least:,} ms"
    longest = max(after - before for before, after in pairwise(times))
    if tiles >= FEWEST_UNSEEN_TILES and longest < SHORTEST_LOOK:
        return f"{tiles} tiles solved with no wait longer than {longest} ms, even before the first"
    return None
