"""What the modes of Pipe Rush share: a countdown, the flow, and a break before the next level."""

from abc import abstractmethod

from .game import Game, Header, Outcome, check_seed
from .level import CELLS, beside
from .tile import SIDES, opposite

FAST_PACE = 250
LEVEL_BREAK = 2_000
TIME_LIMIT = 3_600_000

# For each side and cell: the cell beyond, and its side that faces back.
BEYOND = {side: [(beside(cell, side), opposite(side)) for cell in range(CELLS)] for side in SIDES}


class Laying(Game):
    HEADER = ("mode", "seed")

    phase: str
    fast: bool
    _due: int  # when the brew next moves, or the next level starts

    def __init__(self, header: Header) -> None:
        super().__init__(CELLS)
        self._seed = check_seed(header.get("seed"))
        self.status = "playing"
        self.score = self.cleared = 0

    def advance(self, time: float) -> None:
        while self._due <= time and self._due <= TIME_LIMIT and not self.over:
            self.time = self._due
            if self.phase == "cleared":
                self._start_level()
            else:
                self._flow()
        if time >= TIME_LIMIT and not self.over:
            self.time = TIME_LIMIT
            self.finish("timeout")

    def outcome(self) -> Outcome:
        return {
            "status": self.status,
            "time": self.time,
            "score": self.score,
            "cleared": self.cleared,
        }

    @abstractmethod
    def _start_level(self) -> None: ...

    @abstractmethod
    def _flow(self) -> None:
        """The brew leaves the tank or its piece, and tries the next cell."""

    def _pour_or_end(self, time: int, kind: str) -> bool:
        if kind == "end":
            self.finish("ended")
        elif self.phase == "countdown":
            self._due = time
            self.advance(time)
        elif self.phase == "flowing" and not self.fast:
            self.fast = True
            self._due = min(self._due, time + FAST_PACE)
        else:
            return False
        return True

    def _clear(self, points: int, rest: int = LEVEL_BREAK) -> None:
        self.score = max(0, self.score + points)
        self.cleared += 1
        self.phase = "cleared"
        self._due += rest
