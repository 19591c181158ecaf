"""A random spanning tree of a grid, rooted at the pump: the solved layout of a dealt board."""

from collections.abc import Sequence

from .board import Board
from .chance import Chance
from .grids import SQUARE


class Tree:
    def __init__(self, grid: Board, chance: Chance, runs: int, max_openings: int) -> None:
        """Grow the tree.

        Each new pipe carries on from the newest tile `runs` times in 100, which makes long runs,
        and otherwise sprouts from any tile, which makes branches. A hexagon may have one opening
        more than `max_openings`, and an octagon two.
        """
        self.grid = grid
        self.chance = chance
        self.max_openings = max_openings
        self._limits = [max(max_openings, max_openings + n // 2 - 2) for n in grid.tiling.sides]
        self.tiles = [0] * len(grid.tiles)
        # Per cell, the face that leads towards the pump.
        self.homeward = [-1] * len(grid.tiles)
        self._grow(runs, [grid.pump], self._limits)
        # Tiles with no opening to spare can shut a cell out. That is rare only among squares.
        while self.tiles.count(0) > grid.tiles.count(0):
            if grid.grid == SQUARE:
                self.tiles = [0] * len(grid.tiles)
                self._grow(runs, [grid.pump], self._limits)
            else:
                grown = [cell for cell, tile in enumerate(self.tiles) if tile]
                self._grow(runs, grown, grid.tiling.sides)

    def regraft(self, cell: int) -> bool:
        """Feed a cell from another neighbour, if one can. The tree stays a tree."""
        stride, sides = self.grid.tiling.stride, self.grid.tiling.sides[cell]
        first = self.chance.below(sides)
        for turn in range(sides):
            face = (first + turn) % sides
            other = self.grid.neighbours[stride * cell + face]
            if other < 0 or self.tiles[cell] >> face & 1:
                continue
            if self.tiles[other].bit_count() >= self._limits[other] or self._feeds(cell, other):
                continue
            self._toggle(cell, self.homeward[cell])
            self._toggle(cell, face)
            self.homeward[cell] = face
            return True
        return False

    def _grow(self, runs: int, growing: list[int], limits: Sequence[int]) -> None:
        below, neighbours, tiles = self.chance.below, self.grid.neighbours, self.tiles
        stride, backs = self.grid.tiling.stride, self.grid.tiling.backs
        while growing:
            index = -1 if below(100) < runs else below(len(growing))
            cell = growing[index]
            first = stride * cell
            free = [
                place
                for place in range(first, first + stride)
                if (other := neighbours[place]) >= 0 and not tiles[other]
            ]
            if not free or tiles[cell].bit_count() >= limits[cell]:
                growing[index] = growing[-1]
                growing.pop()
                continue
            place = free[below(len(free))]
            other = neighbours[place]
            tiles[cell] |= 1 << place - first
            tiles[other] = 1 << backs[place]
            self.homeward[other] = backs[place]
            growing.append(other)

    def _toggle(self, cell: int, face: int) -> None:
        """Lay or lift the pipe between a cell and one of its neighbours."""
        place = self.grid.tiling.stride * cell + face
        self.tiles[cell] ^= 1 << face
        self.tiles[self.grid.neighbours[place]] ^= 1 << self.grid.tiling.backs[place]

    def _feeds(self, cell: int, other: int) -> bool:
        """Whether the way from the pump to `other` runs through `cell`."""
        pump, neighbours, stride = self.grid.pump, self.grid.neighbours, self.grid.tiling.stride
        while other != cell and other != pump:
            other = neighbours[stride * other + self.homeward[other]]
        return other == cell
