"""What Pipes, Flow and Pipe Connect share: tiles that turn and lock until the board is solved."""

from collections.abc import Sequence
from hashlib import blake2b
from typing import ClassVar

from .board import distances, fits_a_tree, joined_to, parse_board
from .game import Game, Header, Outcome
from .tile import CROSS, anticlockwise, clockwise, opposite

TURNS = {"cw": clockwise, "ccw": anticlockwise, "half": opposite}


class Turning(Game):
    HEADER: ClassVar[Sequence[str]] = ("board",)

    def __init__(self, header: Header) -> None:
        self.board = board = parse_board(header.get("board"))
        super().__init__(len(board.tiles))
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
        elif self.locked[cell] or self.tiles[cell] == CROSS:
            return False
        else:
            self.turns += 2 if kind == "half" else 1
            self.change(kind, cell)
        return True

    def change(self, kind: str, cell: int) -> None:
        """Turn or lock a tile, with no questions asked."""
        if kind == "lock":
            self.locked[cell] ^= 1
            return
        self.unmet += 2 * len(joined_to(self.board, self.tiles, cell))
        self.tiles[cell] = TURNS[kind](self.tiles[cell])
        self.unmet -= 2 * len(joined_to(self.board, self.tiles, cell))
        self._check_solved()

    def outcome(self) -> Outcome:
        return {
            "status": self.status,
            "time": self.time,
            "turns": self.turns,
            "hinted": self.hinted,
        }

    def _check_solved(self) -> None:
        if self.unmet or not self._fits_a_tree:
            return
        # A long log may come back to one closed but unsolved layout thousands of times.
        layout = blake2b(self.tiles).digest()
        if layout not in self._checked:
            self._checked.add(layout)
            if distances(self.board, self.tiles).count(-1) == self.tiles.count(0):
                self.finish("solved")
