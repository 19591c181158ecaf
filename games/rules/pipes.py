"""Classic, Wrap and the daily: turning with undo, checkpoints and notes on edges."""

from typing import NamedTuple

from .board import neighbour
from .grids import SQUARE
from .tile import DOWN, MOST_SIDES, RIGHT
from .turning import POINTS, Turning

# The side that each kind of note is on. These two are for squares, and the numbered ones for all.
NOTE_SIDES = {"note-right": RIGHT, "note-down": DOWN}
_NOTES = NOTE_SIDES | {f"note-{face}": 1 << face for face in range(MOST_SIDES)}


class _Step(NamedTuple):
    """A move that can be undone, with its tile as it was before."""

    kind: str
    cell: int
    tile: int
    locked: int


class Pipes(Turning):
    MOVES = {
        **dict.fromkeys(("cw", "ccw", "half", "lock", *_NOTES, *POINTS), True),
        **dict.fromkeys(("undo", "redo", "restart", "hint", "mark", "back", "keep"), False),
    }
    ANY_GRID = True

    def restart(self) -> None:
        super().restart()
        # By side and cell. A note stands on both sides of its edge.
        self.notes = {1 << face: bytearray(self.cells) for face in range(self.board.tiling.stride)}
        self.checkpoints: list[int] = []  # how many steps were done at each
        self._done: list[_Step] = []
        self._undone: list[_Step] = []

    def perform(self, time: int, kind: str, cell: int) -> bool:
        if self.MOVES[kind]:
            return self._step(time, kind, cell)
        if kind == "undo" and self._done:
            self._rewind(len(self._done) - 1)
        elif kind == "redo" and self._undone:
            self._done.append(self._undone.pop())
            self.change(self._done[-1].kind, self._done[-1].cell)
        elif kind == "mark":
            self.checkpoints.append(len(self._done))
        elif kind == "back" and self.checkpoints:
            self._rewind(self.checkpoints.pop())
        elif kind == "keep" and self.checkpoints:
            self.checkpoints.pop()
        else:
            return kind in ("restart", "hint") and super().perform(time, kind, cell)
        return True

    def change(self, kind: str, cell: int) -> None:
        if kind in _NOTES:
            self._cycle_note(cell, _NOTES[kind], 1)
        else:
            super().change(kind, cell)

    def _cycle_note(self, cell: int, side: int, by: int) -> None:
        tiling = self.board.tiling
        place = tiling.stride * cell + side.bit_length() - 1
        note = (self.notes[side][cell] + by) % 3
        self.notes[side][cell] = self.notes[1 << tiling.backs[place]][tiling.beyond[place]] = note

    def _can_note(self, kind: str, cell: int) -> bool:
        if kind in NOTE_SIDES and self.board.grid != SQUARE:
            return False
        return _NOTES[kind] in self.notes and neighbour(self.board, cell, _NOTES[kind]) >= 0

    def _step(self, time: int, kind: str, cell: int) -> bool:
        step = _Step(kind, cell, self.tiles[cell], self.locked[cell])
        if kind in _NOTES:
            if not self._can_note(kind, cell):
                return False
            self.change(kind, cell)
        elif not super().perform(time, kind, cell):
            return False
        self._done.append(step)
        self._undone.clear()
        return True

    def _rewind(self, steps: int) -> None:
        while len(self._done) > steps:
            kind, cell, tile, locked = step = self._done.pop()
            self._undone.append(step)
            self.locked[cell] = locked
            if kind in _NOTES:
                self._cycle_note(cell, _NOTES[kind], -1)
            elif tile != self.tiles[cell]:
                self._lay(cell, tile)
        while self.checkpoints and self.checkpoints[-1] > steps:
            self.checkpoints.pop()
