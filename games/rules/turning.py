"""What Pipes, Flow and Pipe Connect share: tiles that turn and lock until the board is solved."""

from collections.abc import Sequence
from hashlib import blake2b
from typing import ClassVar

from .board import distances, fits_a_tree, joined_to, parse_board
from .game import Game, Header, Outcome, ReplayError
from .grids import SQUARE
from .tile import MOST_SIDES, anticlockwise, clockwise, full_tile, opposite, turned

# What each turn does to a square tile.
TURNS = {"cw": clockwise, "ccw": anticlockwise, "half": opposite}
# Each turns a tile by so many clockwise steps, and leaves it locked.
POINTS = {f"point-{steps}": steps for steps in range(MOST_SIDES)}

# By a cell's number of sides: the clockwise steps of each kind of move that can turn it.
_STEPS = [
    {"cw": 1, "ccw": sides - 1}
    | ({} if sides % 2 else {"half": sides // 2})
    | {kind: steps for kind, steps in POINTS.items() if steps < sides}
    for sides in range(MOST_SIDES + 1)
]


class Turning(Game):
    HEADER: ClassVar[Sequence[str]] = ("board",)
    ANY_GRID: ClassVar[bool] = False

    def __init__(self, header: Header) -> None:
        self.board = board = parse_board(header.get("board"))
        if board.grid != SQUARE and not self.ANY_GRID:
            raise ReplayError("This game is played only on squares.")
        super().__init__(len(board.tiles))
        self._sides = board.tiling.sides
        self.hinted = False
        self._dealt = dealt = bytes(board.tiles)
        self._dealt_unmet = sum(
            tile.bit_count() - len(joined_to(board, dealt, cell)) for cell, tile in enumerate(dealt)
        )
        self._fits_a_tree = fits_a_tree(dealt)
        self._checked: set[bytes] = set()
        self.restart()
        self._check_solved()

    def restart(self) -> None:
        self.tiles = bytearray(self._dealt)
        self.locked = bytearray(self.cells)
        self.unmet = self._dealt_unmet
        self.turns = 0

    def perform(self, time: int, kind: str, cell: int) -> bool:
        if kind == "hint":
            self.hinted = True
        elif kind == "restart":
            self.restart()
        elif not self.tiles[cell]:
            return False
        elif kind == "lock":
            self.change(kind, cell)
        else:
            return self._turn(kind, cell)
        return True

    def change(self, kind: str, cell: int) -> None:
        """Turn, point or lock a tile, with no questions asked."""
        if kind == "lock":
            self.locked[cell] ^= 1
            return
        if kind in POINTS:
            self.locked[cell] = True
        sides = self._sides[cell]
        self._lay(cell, turned(self.tiles[cell], _STEPS[sides][kind], sides))

    def outcome(self) -> Outcome:
        return {
            "status": self.status,
            "time": self.time,
            "turns": self.turns,
            "hinted": self.hinted,
        }

    def _turn(self, kind: str, cell: int) -> bool:
        sides = self._sides[cell]
        steps = _STEPS[sides].get(kind)
        if steps is None or (steps and self.tiles[cell] == full_tile(sides)):
            return False
        if self.locked[cell] and not (steps and kind in POINTS):
            return False
        self.turns += min(steps, sides - steps)
        self.change(kind, cell)
        return True

    def _lay(self, cell: int, tile: int) -> None:
        self.unmet += 2 * len(joined_to(self.board, self.tiles, cell))
        self.tiles[cell] = tile
        self.unmet -= 2 * len(joined_to(self.board, self.tiles, cell))
        self._check_solved()

    def _check_solved(self) -> None:
        if self.unmet or not self._fits_a_tree:
            return
        # A long log may come back to one closed but unsolved layout thousands of times.
        layout = blake2b(self.tiles).digest()
        if layout not in self._checked:
            self._checked.add(layout)
            if distances(self.board, self.tiles).count(-1) == self.tiles.count(0):
                self.finish("solved")
