"""Flow: turning against liquid that spreads from the pump and fixes the tiles it fills."""

from .board import joined_to
from .game import Header, choose
from .turning import POINTS, Turning

# The grace period and the step, in milliseconds.
SPEEDS = {"gentle": (20_000, 8_000), "steady": (12_000, 5_000), "quick": (8_000, 3_000)}


class Flow(Turning):
    MOVES = dict.fromkeys(("cw", "ccw", "lock", *POINTS), True)
    HEADER = ("board", "speed")

    def __init__(self, header: Header) -> None:
        self.grace, self.step = choose("speed", header.get("speed"), SPEEDS)
        super().__init__(header)
        self.filled: set[int] = set()
        self.front: set[int] = set()  # the tiles that filled last
        self.next_fill = self.grace

    def advance(self, time: float) -> None:
        while not self.over and self.next_fill <= time:
            self.time = self.next_fill
            if self._leaks():
                self.finish("leaked")
                return
            self.front = self._dry_beyond() if self.front else {self.board.pump}
            self.filled |= self.front
            self.next_fill += self.step
            if not self._leaks() and not self._dry_beyond():
                self.finish("sealed")

    def perform(self, time: int, kind: str, cell: int) -> bool:
        return cell not in self.filled and super().perform(time, kind, cell)

    def _leaks(self) -> bool:
        return any(
            len(joined_to(self.board, self.tiles, cell)) < self.tiles[cell].bit_count()
            for cell in self.front
        )

    def _dry_beyond(self) -> set[int]:
        beyond = {other for cell in self.front for other in joined_to(self.board, self.tiles, cell)}
        return beyond - self.filled
