"""Pipe Rush: lay pieces from a queue ahead of the brew."""

from collections.abc import Iterator, Mapping

from .arcade.game import Arcade
from .chance import Chance
from .game import Game, Header, choose
from .laying import BEYOND, Laying
from .laying import FAST_PACE as FAST_PACE
from .laying import LEVEL_BREAK as LEVEL_BREAK
from .laying import TIME_LIMIT as TIME_LIMIT
from .level import CELLS, MODES, deal_level
from .pieces import BAG as BAG
from .pieces import PIECES
from .tile import CROSS


def deal_queue(seed: int) -> Iterator[int]:
    chance = Chance(seed)
    while True:
        yield from chance.shuffle(list(BAG))


class Rush(Laying):
    """The modes Classic and Rush."""

    MOVES = {"lay": True, "pour": False, "end": False}

    _taken: list[int]  # the openings that are wet; all four for the tank and crates

    def __init__(self, header: Header) -> None:
        self._mode = choose("mode", header.get("mode"), MODES)
        super().__init__(header)
        self._queue = deal_queue(self._seed)
        self._start_level()

    @classmethod
    def by_mode(cls) -> Mapping[str, type[Game]]:
        return {**dict.fromkeys(MODES, cls), "arcade": Arcade}

    def perform(self, time: int, kind: str, cell: int) -> bool:
        if kind != "lay":
            return self._pour_or_end(time, kind)
        if self._taken[cell] or self.phase == "cleared":
            return False
        if self.pieces[cell]:
            self.score = max(0, self.score - 50)
        self.pieces[cell] = next(self._queue)
        return True

    def _start_level(self) -> None:
        self.level = level = deal_level(self._mode, self._seed, self.cleared + 1)
        self.phase = "countdown"
        self.pieces = [0] * CELLS
        self.length = 0
        self.fast = False
        self._due = self.time + level.countdown
        self._cell, self._side = level.tank, level.facing  # where the brew comes out next
        self._points = 0  # of the piece that it is in
        self._taken = [0] * CELLS
        for cell in (level.tank, *level.crates):
            self._taken[cell] = CROSS

    def _flow(self) -> None:
        taken = self._taken
        if self.phase == "flowing":
            self.length += 1
            self.score += 2 * self._points if self.fast else self._points
            if taken[self._cell] == CROSS:
                self.score += 100
        else:
            self.phase = "flowing"
        cell, entry = BEYOND[self._side][self._cell]
        channels, self._points, delay, _ = PIECES[self.pieces[cell]]
        # One brew has one way: it can never come to an opening whose channel is already wet.
        if cell < 0 or entry not in channels:
            self._spill()
            return
        self._cell, self._side = cell, channels[entry]
        taken[cell] |= entry | self._side
        self._due += delay * (FAST_PACE if self.fast else self.level.pace)

    def _spill(self) -> None:
        if self.length < self.level.goal:
            self.finish("spilled")
            return
        # Every cell is empty, taken or holds a piece with no brew in it.
        unused = self._taken.count(0) - self.pieces.count(0) + 1 + len(self.level.crates)
        self._clear(200 - 25 * unused)
