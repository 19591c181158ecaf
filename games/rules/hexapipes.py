"""The files of hexapipes, which number cells as we do but give some sides other values."""

from typing import Any

from .board import Board, make_board
from .game import ReplayError, choose, whole
from .grids import GRIDS, SQUARE
from .tile import OPEN_FACES
from .tiling import Tiling, make_tiling


def from_hexapipes(file: dict[str, Any]) -> Board:
    """The board of a file that has a list of `tiles`."""
    grid = file.get("grid", "hexagonal")
    grid = grid.strip().lower() if isinstance(grid, str) else grid
    choose("grid", grid, GRIDS)
    width, height = whole(file.get("width")), whole(file.get("height"))
    wrap = file.get("wrap", False)
    if width is None or height is None or not isinstance(wrap, bool):
        raise ReplayError('The file needs a whole "width" and "height", and "wrap" true or false.')
    tiling = make_tiling(grid, width, height, wrap)
    values = [whole(value) for value in file["tiles"]]
    if grid == SQUARE:
        if not all(value in range(16) for value in values):
            raise ReplayError("The file's tiles must be whole numbers from 0 to 15.")
        return make_board(width, height, wrap, [int(value) for value in file["tiles"]])
    if len(values) != len(tiling.sides):
        raise ReplayError(
            f"The file's grid is {grid}, on which a {width}x{height} board needs"
            f" {len(tiling.sides)} tiles, not {len(values)}."
        )
    tiles = []
    for cell, value in enumerate(values):
        openings = _openings(tiling, cell)
        if value is None or value & ~sum(openings):
            raise ReplayError(
                f"The file's tiles do not fit the {grid} grid: tile {cell} must be a whole number"
                f" that is a sum of some of {', '.join(map(str, sorted(openings)))}."
            )
        tiles.append(sum(1 << face for face, opening in enumerate(openings) if value & opening))
    return make_board(width, height, wrap, tiles, grid=grid)


def to_hexapipes(board: Board) -> dict[str, Any]:
    if any(board.walls):
        raise ReplayError("A hexapipes file cannot hold inner walls.")
    tiles = [
        sum(_openings(board.tiling, cell)[face] for face in OPEN_FACES[tile])
        for cell, tile in enumerate(board.tiles)
    ]
    size = {"width": board.width, "height": board.height}
    return {"grid": board.grid, **size, "wrap": board.wrap, "tiles": tiles}


def _openings(tiling: Tiling, cell: int) -> tuple[int, ...]:
    part = GRIDS[tiling.grid].parts[tiling.sites[cell].part]
    return part.openings or tuple(1 << face for face in range(part.sides))
