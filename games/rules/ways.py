"""Tables for reasoning about one tile.

A "way" is a tile turned one way, and a set of ways has bit `way` set for each: Python's numbers
are long enough for eight sides. "Facts" about a tile's sides hold the sides known to be open and,
`stride` bits higher, those known to be shut. A side that a cell lacks counts as shut.
"""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from .tile import full_tile, turned


class Tables(NamedTuple):
    """For a grid whose cells have up to `stride` sides."""

    stride: int
    every_side: int
    unknown: list[int]  # by facts: the sides that they say nothing about
    fits: list[int]  # by facts: the ways that agree with them
    forced: dict[int, int]  # by some ways of one shape: the facts that hold in all of them


@cache
def list_ways(ways: int) -> tuple[int, ...]:
    return tuple(way for way in range(ways.bit_length()) if ways >> way & 1)


def ways_of(ways: Iterable[int]) -> int:
    return sum({1 << way for way in ways})


@cache
def shape_of(tile: int, sides: int) -> int:
    """The ways that a tile can be turned."""
    return ways_of(turned(tile, steps, sides) for steps in range(sides))


@cache
def tables_for(stride: int) -> Tables:
    every_side = full_tile(stride)
    tiles = range(every_side + 1)
    with_all = [ways_of(way for way in tiles if way & sides == sides) for sides in tiles]
    with_none = [ways_of(way for way in tiles if not way & sides) for sides in tiles]
    unknown = [every_side & ~(opened | shut) for shut in tiles for opened in tiles]
    fits = [with_all[opened] & with_none[shut] for shut in tiles for opened in tiles]
    forced = {0: 0}
    shapes = {shape_of(tile, sides) for sides in range(3, stride + 1) for tile in range(1 << sides)}
    for shape in shapes:
        subsets = {0: -1}  # of no ways at all, every fact holds
        for way in list_ways(shape):
            facts = way | (every_side ^ way) << stride
            subsets |= {ways | 1 << way: shared & facts for ways, shared in subsets.items()}
        forced = subsets | forced
    return Tables(stride, every_side, unknown, fits, forced)


# The tables of the square grid.
TILES = range(16)
SHAPES = [shape_of(tile, 4) for tile in TILES]
UNKNOWN, FITS, FORCED = tables_for(4)[2:]
