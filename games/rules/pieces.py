"""The pieces of Pipe Rush, in all of its modes.

A piece's number is its openings, plus 16 times its inlet if it has only one, plus its kind.
"""

from collections.abc import Mapping
from typing import NamedTuple

from .tile import CROSS, SIDES, opposite

BAG = (3, 3, 5, 5, 6, 6, 9, 9, 10, 10, 12, 12, 15, 15)
PIPES = (3, 5, 6, 9, 10, 12)
STRAIGHTS = (5, 10)
RESERVOIR, PUMP, BONUS, END = 256, 512, 768, 1024


class Piece(NamedTuple):
    # For each side that the brew may enter by, the side that it leaves by.
    channels: Mapping[int, int]
    points: int = 50
    # How many times longer than a plain pipe it holds the brew.
    delay: int = 1
    # How many of the following pieces it speeds the brew through.
    boost: int = 0


def _both_ways(tile: int) -> dict[int, int]:
    return {side: tile ^ side for side in SIDES if tile & side}


ONE_WAYS = tuple(tile + 16 * inlet for tile in PIPES for inlet in _both_ways(tile))

PIECES = {
    0: Piece({}),
    CROSS: Piece({side: opposite(side) for side in SIDES}),
    **{tile: Piece(_both_ways(tile)) for tile in PIPES},
    **{piece: Piece({piece >> 4: piece & CROSS ^ piece >> 4}, points=100) for piece in ONE_WAYS},
    **{RESERVOIR + tile: Piece(_both_ways(tile), points=200, delay=4) for tile in STRAIGHTS},
    **{PUMP + tile: Piece(_both_ways(tile), points=200, boost=4) for tile in STRAIGHTS},
    **{BONUS + tile: Piece(_both_ways(tile), points=750) for tile in PIPES},
    **{END + mouth: Piece({}, points=1_000) for mouth in SIDES},
}
