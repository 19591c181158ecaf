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
from leaderboard.desk.findings import Figures
from leaderboard.desk.notices import sign_name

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


# For the desk, by the names of a sign's figures.
_DETAILS = {
    "limit span tiles": "{tiles} tiles in {span:,} ms; the limit is {limit:,} ms",
    "even gaps leeway usual": "{even:,} of {gaps:,} gaps between tiles are {usual:,} ± {leeway} ms",
    "limit tiles time": "{tiles} tiles solved in {time:,} ms; the limit is {limit:,} ms",
    "tiles wait": "{tiles} tiles solved with no wait longer than {wait} ms, even before the first",
    # Words that were stored before there were codes, and fit none.
    "text": "{text}",
}


class StoredSign(TypedDict):
    code: str
    figures: Figures
    by_server: bool


class Sign(TypedDict):
    """In words."""

    name: str
    figures: str


def describe_sign(sign: StoredSign) -> Sign:
    details = _DETAILS[" ".join(sorted(sign["figures"]))].format(**sign["figures"])
    clock = "by the server’s clock, " if sign["by_server"] else ""
    return Sign(name=sign_name(sign["code"]), figures=clock + details)


def find_signs(
    moves: Sequence[Move], outcome: Mapping[str, Any], arrivals: Sequence[int] = ()
) -> list[Sign]:
    return [*map(describe_sign, signs_to_store(moves, outcome, arrivals))]


def signs_to_store(
    moves: Sequence[Move], outcome: Mapping[str, Any], arrivals: Sequence[int] = ()
) -> list[StoredSign]:
    """`arrivals` has each move's time by the server's clock."""
    figures = _figures(moves, outcome)
    by_server: dict[str, Figures] = {}
    if any(arrived < move[0] for move, arrived in zip(moves, arrivals, strict=False)):
        pairs = zip(moves, arrivals, strict=True)
        seen = [[min(move[0], arrived), *move[1:]] for move, arrived in pairs]
        by_server = _figures(seen, outcome)
    return [
        StoredSign(code=code, figures=found, by_server=code not in figures)
        for code, found in (by_server | figures).items()
    ]


def _figures(moves: Sequence[Move], outcome: Mapping[str, Any]) -> dict[str, Figures]:
    placed = [move for move in moves if move[1] in PLACING]
    reaches = _reaches(moves)
    figures = {
        "inhuman_pace": _inhuman_pace([moves[index][0] for index in reaches]),
        "even_gaps": _even_gaps(moves, reaches),
        "no_look": _no_look(placed) if outcome["status"] == "solved" else None,
    }
    return {code: found for code, found in figures.items() if found}


def _reaches(moves: Sequence[Move]) -> list[int]:
    """The indexes of the moves that reach another tile."""
    found = []
    latest: deque[int] = deque(maxlen=FINGERS)
    for index, move in enumerate(moves):
        if move[1] in PLACING and move[2] not in latest:
            latest.append(move[2])
            found.append(index)
    return found


def _inhuman_pace(reached: Sequence[int]) -> Figures | None:
    for tiles, limit in INHUMAN_PACES:
        spans = (last - first for first, last in zip(reached, reached[tiles - 1 :], strict=False))
        if (shortest := min(spans, default=limit)) < limit:
            return {"tiles": tiles, "span": shortest, "limit": limit}
    return None


def _even_gaps(moves: Sequence[Move], reaches: Sequence[int]) -> Figures | None:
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
    return {"even": even, "gaps": len(gaps), "usual": usual, "leeway": leeway}


def _no_look(placed: Sequence[Move]) -> Figures | None:
    tiles = len({move[2] for move in placed})
    if not tiles:
        return None
    times = [0, *(move[0] for move in placed)]
    if times[-1] < (least := FIRST_GLANCE + GLANCE_PER_TILE * tiles):
        return {"tiles": tiles, "time": times[-1], "limit": least}
    longest = max(after - before for before, after in pairwise(times))
    if tiles >= FEWEST_UNSEEN_TILES and longest < SHORTEST_LOOK:
        return {"tiles": tiles, "wait": longest}
    return None
