"""A turning board: tiles and a neighbour table, so that walls, holes and wrapping are data."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from .game import ReplayError
from .grids import SQUARE
from .tile import OPEN_FACES, SIDES, opposite
from .tiling import MAX_SIDE as MAX_SIDE
from .tiling import Tiling, make_tiling
from .tiling import check_size as check_size

# Each side of a square with its face, and the side that looks back at it.
FACES = tuple((way, side, opposite(side)) for way, side in enumerate(SIDES))

_SQUARE_ID = r"()([0-9]{1,9})x([0-9]{1,9})(w?):((?:[0-9a-f][0-9a-fvh]*)?)"
_OTHER_ID = r"(?!square)([a-z]{1,20})-([0-9]{1,9})x([0-9]{1,9})(w?):([0-9a-fs-z]*)"


@dataclass(frozen=True)
class Board:
    width: int
    height: int
    wrap: bool
    tiles: Sequence[int]
    walls: Sequence[int]  # per cell, the sides on which its ID puts a wall
    pump: int
    neighbours: Sequence[int]  # as the tiling's `beyond`, but -1 also at walls and holes
    grid: str = SQUARE

    @cached_property
    def tiling(self) -> Tiling:
        return make_tiling(self.grid, self.width, self.height, self.wrap)


def make_board(
    width: int,
    height: int,
    wrap: bool,
    tiles: Sequence[int],
    walls: Sequence[int] = (),
    grid: str = SQUARE,
) -> Board:
    tiling = make_tiling(grid, width, height, wrap)
    cells = len(tiling.sides)
    if len(tiles) != cells:
        raise ReplayError(
            f"Wrong number of tiles: a {width}x{height} board needs {cells}, not {len(tiles)}."
        )
    if not any(tiles):
        raise ReplayError("The board has only holes.")
    walls = walls or [0] * cells
    neighbours = list(tiling.beyond)
    for cell, (tile, wall, sides) in enumerate(zip(tiles, walls, tiling.sides, strict=True)):
        if (tile | wall) >> sides:
            raise ReplayError(f"Tile {cell} has an opening or a wall on a side that it lacks.")
        for face in OPEN_FACES[wall] if tile else range(sides):
            place = tiling.stride * cell + face
            if (other := neighbours[place]) >= 0:
                neighbours[place] = neighbours[tiling.stride * other + tiling.backs[place]] = -1
    pump = tiling.middle
    while not tiles[pump]:
        pump = (pump + 1) % cells
    return Board(width, height, wrap, tiles, walls, pump, neighbours, grid)


def count_digits(sides: int) -> int:
    """How many hexadecimal digits an ID gives to a tile."""
    return 2 if sides > 4 else 1


def _wall_letters(grid: str) -> str:
    """By face. Net writes a wall only to the right of a cell or below it."""
    return "v--h" if grid == SQUARE else "stuvwxyz"


def parse_board(board_id: object) -> Board:
    """Read a Net game ID, such as `3x3:9d8a6cc41`, or one like `hexagonal-2x2:01090503`."""
    text = board_id.lower() if isinstance(board_id, str) else ""
    match = re.fullmatch(_SQUARE_ID, text) or re.fullmatch(_OTHER_ID, text)
    if not match:
        raise ReplayError("The board is not a game ID such as 3x3:9d8a6cc41.")
    grid, width, height, wrap = match[1] or SQUARE, int(match[2]), int(match[3]), bool(match[4])
    sides, letters = make_tiling(grid, width, height, wrap).sides, _wall_letters(grid)
    tiles: list[int] = []
    walls: list[int] = []
    digits = ""
    for letter in match[5]:
        if letter not in letters:
            digits += letter
        elif digits or not tiles:
            raise ReplayError("The board is not a game ID such as 3x3:9d8a6cc41.")
        else:
            walls[-1] |= 1 << letters.index(letter)
        if len(digits) == count_digits(sides[len(tiles) % len(sides)]):
            tiles.append(int(digits, 16))
            walls.append(0)
            digits = ""
    if digits:
        raise ReplayError("The board is not a game ID such as 3x3:9d8a6cc41.")
    return make_board(width, height, wrap, tiles, walls, grid)


def format_board(board: Board, tiles: Iterable[int] | None = None) -> str:
    letters = _wall_letters(board.grid)
    body = []
    cells = zip(board.tiles if tiles is None else tiles, board.walls, strict=True)
    for (tile, wall), sides in zip(cells, board.tiling.sides, strict=True):
        body.append(f"{tile:x}".zfill(count_digits(sides)))
        body += [letters[face] for face in OPEN_FACES[wall]] if wall else ()
    name = "" if board.grid == SQUARE else f"{board.grid}-"
    return f"{name}{board.width}x{board.height}{'w' if board.wrap else ''}:{''.join(body)}"


def neighbour(board: Board, cell: int, side: int) -> int:
    """The tile beyond a side, or -1 at a wall, a hole or an edge."""
    return board.neighbours[board.tiling.stride * cell + side.bit_length() - 1]


def joined_to(board: Board, tiles: Sequence[int], cell: int) -> list[int]:
    """The tiles that meet this one's openings."""
    first, backs = board.tiling.stride * cell, board.tiling.backs
    return [
        beyond
        for face in OPEN_FACES[tiles[cell]]
        if (beyond := board.neighbours[first + face]) >= 0
        and tiles[beyond] >> backs[first + face] & 1
    ]


def distances(board: Board, tiles: Sequence[int]) -> list[int]:
    """Steps from the pump through met openings, or -1 for a cell that is not joined."""
    steps = [-1] * len(tiles)
    steps[board.pump] = 0
    reached = [board.pump]
    # As `joined_to`, written out since a room asks this after every move.
    neighbours, stride, backs = board.neighbours, board.tiling.stride, board.tiling.backs
    for cell in reached:
        for face in OPEN_FACES[tiles[cell]]:
            beyond = neighbours[side := stride * cell + face]
            if beyond >= 0 and steps[beyond] < 0 and tiles[beyond] >> backs[side] & 1:
                steps[beyond] = steps[cell] + 1
                reached.append(beyond)
    return steps


def fits_a_tree(tiles: Sequence[int]) -> bool:
    """Whether there are just enough openings to join every tile without a loop."""
    return sum(tile.bit_count() - 2 for tile in tiles if tile) == -2
