"""A turning board: tiles and a neighbour table, so that walls, holes and wrapping are data."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from .game import ReplayError
from .tile import DOWN, RIGHT, SIDES, opposite

MAX_SIDE = 100

# Each side with its place among a cell's four neighbours, and the side that faces it.
FACES = tuple((way, side, opposite(side)) for way, side in enumerate(SIDES))


@dataclass(frozen=True)
class Board:
    width: int
    height: int
    wrap: bool
    tiles: Sequence[int]
    walls: Sequence[int]  # per cell, RIGHT and DOWN where a wall stands
    pump: int
    neighbours: Sequence[int]  # four per cell in the order of SIDES, -1 where there is no way


def check_size(width: int, height: int, wrap: bool) -> None:
    if max(width, height) > MAX_SIDE:
        raise ReplayError(f"The board is too big: a side can be {MAX_SIDE} cells at most.")
    if min(width, height) < 2 + wrap:
        raise ReplayError("The board is too small: a side needs 2 cells, or 3 if it wraps.")


def make_board(
    width: int, height: int, wrap: bool, tiles: Sequence[int], walls: Sequence[int] = ()
) -> Board:
    check_size(width, height, wrap)
    cells = width * height
    if len(tiles) != cells:
        raise ReplayError(
            f"Wrong number of tiles: a {width}x{height} board needs {cells}, not {len(tiles)}."
        )
    if not any(tiles):
        raise ReplayError("The board has only holes.")
    walls = walls or [0] * cells
    neighbours = [-1] * (4 * cells)
    for cell, tile in enumerate(tiles):
        x = cell % width
        right, below = cell - x + (x + 1) % width, (cell + width) % cells
        if tile and tiles[right] and (wrap or right > cell) and not walls[cell] & RIGHT:
            neighbours[4 * cell], neighbours[4 * right + 2] = right, cell
        if tile and tiles[below] and (wrap or below > cell) and not walls[cell] & DOWN:
            neighbours[4 * cell + 3], neighbours[4 * below + 1] = below, cell
    pump = height // 2 * width + width // 2
    while not tiles[pump]:
        pump = (pump + 1) % cells
    return Board(width, height, wrap, tiles, walls, pump, neighbours)


def parse_board(board_id: object) -> Board:
    """Read a Net game ID, such as `3x3:9d8a6cc41`."""
    pattern = r"([0-9]{1,9})x([0-9]{1,9})(w?):((?:[0-9a-f][0-9a-fvh]*)?)"
    match = re.fullmatch(pattern, board_id.lower()) if isinstance(board_id, str) else None
    if not match:
        raise ReplayError("The board is not a game ID such as 3x3:9d8a6cc41.")
    tiles: list[int] = []
    walls: list[int] = []
    for letter in match[4]:
        if letter in "vh":
            walls[-1] |= RIGHT if letter == "v" else DOWN
        else:
            tiles.append(int(letter, 16))
            walls.append(0)
    return make_board(int(match[1]), int(match[2]), bool(match[3]), tiles, walls)


def format_board(board: Board, tiles: Iterable[int] | None = None) -> str:
    body = "".join(
        f"{tile:x}{'v' if wall & RIGHT else ''}{'h' if wall & DOWN else ''}"
        for tile, wall in zip(board.tiles if tiles is None else tiles, board.walls, strict=True)
    )
    return f"{board.width}x{board.height}{'w' if board.wrap else ''}:{body}"


def neighbour(board: Board, cell: int, side: int) -> int:
    """The tile beyond a side, or -1 at a wall, a hole or an edge."""
    return board.neighbours[4 * cell + side.bit_length() - 1]


def joined_to(board: Board, tiles: Sequence[int], cell: int) -> list[int]:
    """The tiles that meet this one's openings."""
    return [
        beyond
        for way, side, back in FACES
        if tiles[cell] & side
        and (beyond := board.neighbours[4 * cell + way]) >= 0
        and tiles[beyond] & back
    ]


def distances(board: Board, tiles: Sequence[int]) -> list[int]:
    """Steps from the pump through met openings, or -1 for a cell that is not joined."""
    steps = [-1] * len(tiles)
    steps[board.pump] = 0
    reached = [board.pump]
    for cell in reached:
        for beyond in joined_to(board, tiles, cell):
            if steps[beyond] < 0:
                steps[beyond] = steps[cell] + 1
                reached.append(beyond)
    return steps


def fits_a_tree(tiles: Sequence[int]) -> bool:
    """Whether there are just enough openings to join every tile without a loop."""
    return sum(tile.bit_count() - 2 for tile in tiles if tile) == -2
