"""Classic, Wrap and the daily: turning with undo, checkpoints and notes on edges."""

from .board import neighbour
from .tile import DOWN, RIGHT
from .turning import Turning

NOTE_SIDES = {"note-right": RIGHT, "note-down": DOWN}


class Pipes(Turning):
    MOVES = {
        **dict.fromkeys(("cw", "ccw", "half", "lock", *NOTE_SIDES), True),
        **dict.fromkeys(("undo", "redo", "restart", "hint", "mark", "back", "keep"), False),
    }

    def restart(self) -> None:
        super().restart()
        self.notes = {side: bytearray(self.cells) for side in (RIGHT, DOWN)}
        self.checkpoints: list[int] = []  # how many steps were done at each
        self._done: list[tuple[str, int]] = []
        self._undone: list[tuple[str, int]] = []

    def perform(self, time: int, kind: str, cell: int) -> bool:
        if self.MOVES[kind]:
            return self._step(time, kind, cell)
        if kind == "undo" and self._done:
            self._rewind(len(self._done) - 1)
        elif kind == "redo" and self._undone:
            self._done.append(self._undone.pop())
            self.change(*self._done[-1])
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
        if kind in NOTE_SIDES:
            notes = self.notes[NOTE_SIDES[kind]]
            notes[cell] = (notes[cell] + 1) % 3
        else:
            super().change(kind, cell)

    def _step(self, time: int, kind: str, cell: int) -> bool:
        if kind in NOTE_SIDES:
            if neighbour(self.board, cell, NOTE_SIDES[kind]) < 0:
                return False
            self.change(kind, cell)
        elif not super().perform(time, kind, cell):
            return False
        self._done.append((kind, cell))
        self._undone.clear()
        return True

    def _rewind(self, steps: int) -> None:
        while len(self._done) > steps:
            kind, cell = step = self._done.pop()
            self._undone.append(step)
            self.change({"cw": "ccw", "ccw": "cw"}.get(kind, kind), cell)
            if kind in NOTE_SIDES:
                self.change(kind, cell)  # two on in a cycle of three is one back
        while self.checkpoints and self.checkpoints[-1] > steps:
            self.checkpoints.pop()
