"""Tables for reasoning about one tile.

A "way" is a tile turned one way, and a set of ways has bit `way` set for each. "Facts" about a
tile's sides hold the sides known to be open, plus 16 times those known to be shut.
"""

from collections.abc import Iterable
from functools import cache, reduce
from itertools import combinations
from operator import and_

from .tile import clockwise, opposite

TILES = range(16)


@cache
def list_ways(ways: int) -> tuple[int, ...]:
    return tuple(way for way in TILES if ways >> way & 1)


def ways_of(ways: Iterable[int]) -> int:
    return sum({1 << way for way in ways})


# By facts: the sides that they say nothing about.
UNKNOWN = [~(facts | facts >> 4) & 15 for facts in range(256)]

# By tile: the ways that it can be turned.
SHAPES = [
    ways_of((tile, clockwise(tile), opposite(tile), clockwise(opposite(tile)))) for tile in TILES
]

# By facts: the ways that agree with them.
FITS = [
    ways_of(way for way in TILES if not facts & ~way & 15 and not facts >> 4 & way)
    for facts in range(256)
]

# By some ways of one shape: the facts that hold in all of them.
FORCED = {0: 0} | {
    ways_of(ways): reduce(and_, (way | 15 - way << 4 for way in ways))
    for shape in set(SHAPES)
    for count in range(1, 5)
    for ways in combinations(list_ways(shape), count)
}
