"""The weekly giant's board. Only the server deals it, so this has no twin."""

from itertools import count

from .chance import Chance
from .floor import BOARD_SHAPES, make_floor
from .game import check_seed
from .grade import deal_graded

GIANT_TILES = range(300, 501)
# No grid has that many tiles in any shape at a smaller size.
_LEAST_SIZE = 13


def deal_giant(grid: str, *, seed: int, shape: str | None = None) -> str:
    """A Hard, walled board of 300 to 500 tiles. The seed picks a shape, unless one is given."""
    chance = Chance(check_seed(seed))
    shape = shape or list(BOARD_SHAPES)[chance.below(len(BOARD_SHAPES))]
    size = giant_size(grid, shape)
    while True:
        board, found = deal_graded(size, "hard", seed=chance.next(), grid=grid, shape=shape)
        if found == "hard":
            return board


def giant_size(grid: str, shape: str) -> int:
    """The smallest that has enough tiles."""
    return next(
        size
        for size in count(_LEAST_SIZE)
        if sum(map(bool, make_floor(grid, size, size, False, shape).tiles)) >= GIANT_TILES.start
    )
