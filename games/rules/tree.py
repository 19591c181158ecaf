"""A random spanning tree of a grid, rooted at the pump: the solved layout of a dealt board."""

from .board import Board
from .chance import Chance


class Tree:
    def __init__(self, grid: Board, chance: Chance, runs: int, max_openings: int) -> None:
        """Grow the tree.

        Each new pipe carries on from the newest tile `runs` times in 100, which makes long runs,
        and otherwise sprouts from any tile, which makes branches.
        """
        self.grid = grid
        self.chance = chance
        self.max_openings = max_openings
        self.tiles = [0] * len(grid.tiles)
        # Per cell, which of its four neighbours is next on the way to the pump.
        self.homeward = [-1] * len(grid.tiles)
        while 0 in self.tiles:  # rarely, tiles with no opening to spare shut a cell out
            self._grow(runs)

    def regraft(self, cell: int) -> bool:
        """Feed a cell from another neighbour, if one can. The tree stays a tree."""
        first = self.chance.below(4)
        for turn in range(4):
            face = first + turn & 3
            other = self.grid.neighbours[4 * cell + face]
            if other < 0 or self.tiles[cell] >> face & 1:
                continue
            if self.tiles[other].bit_count() == self.max_openings or self._feeds(cell, other):
                continue
            self._toggle(cell, self.homeward[cell])
            self._toggle(cell, face)
            self.homeward[cell] = face
            return True
        return False

    def _grow(self, runs: int) -> None:
        below, neighbours = self.chance.below, self.grid.neighbours
        self.tiles = tiles = [0] * len(self.tiles)
        growing = [self.grid.pump]
        while growing:
            index = -1 if below(100) < runs else below(len(growing))
            cell = growing[index]
            free = [
                face
                for face in range(4)
                if (other := neighbours[4 * cell + face]) >= 0 and not tiles[other]
            ]
            if not free or tiles[cell].bit_count() == self.max_openings:
                growing[index] = growing[-1]
                growing.pop()
                continue
            face = free[below(len(free))]
            other = neighbours[4 * cell + face]
            self._toggle(cell, face)
            self.homeward[other] = face ^ 2
            growing.append(other)

    def _toggle(self, cell: int, face: int) -> None:
        """Lay or lift the pipe between a cell and one of its neighbours."""
        self.tiles[cell] ^= 1 << face
        self.tiles[self.grid.neighbours[4 * cell + face]] ^= 1 << (face ^ 2)

    def _feeds(self, cell: int, other: int) -> bool:
        """Whether the way from the pump to `other` runs through `cell`."""
        pump, neighbours = self.grid.pump, self.grid.neighbours
        while other != cell and other != pump:
            other = neighbours[4 * other + self.homeward[other]]
        return other == cell
