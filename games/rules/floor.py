"""Which cells of a dealt board have tiles. What a seed deals depends on this."""

from collections.abc import Callable
from functools import lru_cache

from .board import Board, make_board
from .game import ReplayError, choose
from .graph import find_groups
from .grids import GRIDS
from .tile import full_tile
from .tiling import Site, Tiling, centre, make_tiling

# Whether a shape holds a point. Both coordinates run from -1 to 1, with y downwards.
BOARD_SHAPES: dict[str, Callable[[float, float], bool]] = {
    "hexagon": lambda x, y: abs(x) + abs(y) / 2 <= 1,
    "triangle": lambda x, y: abs(x) <= (y + 1) / 2,
    "ring": lambda x, y: 0.16 <= x * x + y * y <= 1,
    "hourglass": lambda x, y: abs(x) <= 0.3 + abs(y) / 2,
}

# Centres are rounded to this many places in a column or row, so that both languages agree.
_FINE = 120


@lru_cache(maxsize=64)
def make_floor(grid: str, width: int, height: int, wrap: bool, shape: str | None = None) -> Board:
    """A board of full tiles in one piece, with no ragged bits at the rim."""
    tiling = make_tiling(grid, width, height, wrap)
    stride, sites, parts = tiling.stride, tiling.sites, GRIDS[grid].parts
    kept = _within(tiling, shape) if shape else set(range(len(sites)))
    if not wrap and height % 2 == 0:
        lacking = {(tiling.rows - 1, part) for part in GRIDS[grid].half_row}
        kept = {cell for cell in kept if (sites[cell].row, sites[cell].part) not in lacking}

    def around(cell: int) -> list[int]:
        return [to for to in tiling.beyond[stride * cell : stride * (cell + 1)] if to in kept]

    doubtful = list(kept)
    for cell in doubtful:
        if cell in kept and len(around(cell)) < parts[sites[cell].part].needs:
            kept.remove(cell)
            doubtful += around(cell)
    if not kept:
        raise ReplayError("The board is too small for its grid and shape.")
    pieces = find_groups(sorted(kept), around)
    biggest = max(map(set, pieces), key=len)
    tiles = [full_tile(sides) * (cell in biggest) for cell, sides in enumerate(tiling.sides)]
    return make_board(width, height, wrap, tiles, grid=grid)


def _within(tiling: Tiling, shape: str) -> set[int]:
    """The cells whose centres are in a shape.

    That lies about the middle unit, so it has as many columns and rows to each side.
    """
    holds = choose("shape", shape, BOARD_SHAPES)
    grid, middle = GRIDS[tiling.grid], tiling.sites[tiling.middle]
    half_width, half_height = (
        _FINE / 2 * (count if count % 2 else count - 1) for count in (tiling.columns, tiling.rows)
    )
    cells = set()
    for cell, (along, row, part) in enumerate(tiling.sites):
        point = centre(grid, Site(along - middle.along, row - middle.row, part))
        across = round(_FINE * point.real / grid.pitch[0]) / half_width
        down = round(_FINE * -point.imag / grid.pitch[1]) / half_height
        if abs(across) <= 1 and abs(down) <= 1 and holds(across, down):
            cells.add(cell)
    return cells
