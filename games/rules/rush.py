"""Pipe Rush: lay pieces from a queue ahead of the brew."""

from collections.abc import Iterator

from .chance import Chance
from .game import Game, Header, Outcome, check_seed, choose
from .level import CELLS, MODES, beside, deal_level
from .tile import CROSS, SIDES, opposite

BAG = (3, 3, 5, 5, 6, 6, 9, 9, 10, 10, 12, 12, 15, 15)
FAST_PACE = 250
LEVEL_BREAK = 2_000
TIME_LIMIT = 3_600_000

# For each side and cell: the cell beyond, and its side that faces back.
_BEYOND = {side: [(beside(cell, side), opposite(side)) for cell in range(CELLS)] for side in SIDES}


def deal_queue(seed: int) -> Iterator[int]:
    chance = Chance(seed)
    while True:
        yield from chance.shuffle(list(BAG))


class Rush(Game):
    MOVES = {"lay": True, "pour": False, "end": False}
    HEADER = ("mode", "seed")

    fast: bool
    _taken: list[int]  # the openings that are wet; all four for the tank and crates

    def __init__(self, header: Header) -> None:
        super().__init__(CELLS)
        self._mode = choose("mode", header.get("mode"), MODES)
        self._seed = check_seed(header.get("seed"))
        self._queue = deal_queue(self._seed)
        self.status = "playing"
        self.score = self.cleared = 0
        self._start_level()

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

    def perform(self, time: int, kind: str, cell: int) -> bool:
        if kind == "lay":
            if self._taken[cell] or self.phase == "cleared":
                return False
            if self.pieces[cell]:
                self.score = max(0, self.score - 50)
            self.pieces[cell] = next(self._queue)
        elif kind == "end":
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

    def outcome(self) -> Outcome:
        return {
            "status": self.status,
            "time": self.time,
            "score": self.score,
            "cleared": self.cleared,
        }

    def _start_level(self) -> None:
        self.level = level = deal_level(self._mode, self._seed, self.cleared + 1)
        self.phase = "countdown"
        self.pieces = [0] * CELLS
        self.length = 0
        self.fast = False
        self._due = self.time + level.countdown
        self._cell, self._side = level.tank, level.facing  # where the brew comes out next
        self._taken = [0] * CELLS
        for cell in (level.tank, *level.crates):
            self._taken[cell] = CROSS

    def _flow(self) -> None:
        """The brew leaves the tank or its piece, and tries the next cell."""
        taken = self._taken
        if self.phase == "flowing":
            self.length += 1
            self.score += (100 if self.fast else 50) + (100 if taken[self._cell] == CROSS else 0)
        else:
            self.phase = "flowing"
        cell, entry = _BEYOND[self._side][self._cell]
        piece = self.pieces[cell]
        # One brew has one way: it can never come to an opening whose channel is already wet.
        if cell < 0 or not piece & entry:
            self._spill()
            return
        if piece != CROSS:
            self._side = piece ^ entry
        taken[cell] |= entry | self._side
        self._cell = cell
        self._due += FAST_PACE if self.fast else self.level.pace

    def _spill(self) -> None:
        if self.length < self.level.goal:
            self.finish("spilled")
            return
        # Every cell is empty, taken or holds a piece with no brew in it.
        unused = self._taken.count(0) - self.pieces.count(0) + 1 + len(self.level.crates)
        self.score = max(0, self.score + 200 - 25 * unused)
        self.cleared += 1
        self.phase = "cleared"
        self._due += LEVEL_BREAK
