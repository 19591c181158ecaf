"""The exact solver: it deduces first, and searches only the parts that deduction leaves open."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from .board import Board, fits_a_tree
from .budget import Budget
from .deduce import HARD, MEDIUM, deduce, find_patches
from .graph import find_groups, find_loops
from .knowledge import Knowledge
from .tile import turns_between
from .ways import list_ways

STEP_BUDGET = 2_000_000
MAX_DEPTH = 200
# What trying one way costs, for each cell of its part.
_BRANCH_STEPS = 4


class Answer(NamedTuple):
    solutions: int  # 2 for more
    fewest_turns: int | None
    solution: list[int] | None


class _Found(NamedTuple):
    layouts: int  # how many some cells have, 2 for more
    cost: int  # of the cheapest
    ways: dict[int, int]  # the cheapest, by cell


def solve(board: Board, tiles: Sequence[int] = (), steps: int = STEP_BUDGET) -> Answer:
    """How many solutions a board has, and the one fewest clockwise turns from `tiles`.

    Raises TooHardError when the steps run out.
    """
    search = _Search(tiles or board.tiles, board.tiling.sides, Budget(steps))
    known = Knowledge.of(board)
    cells = range(len(board.tiles))
    possible = fits_a_tree(board.tiles) and deduce(known, cells, HARD, search.budget)
    found = search.complete(known, cells, 0) if possible else None
    if not found:
        return Answer(0, None, None)
    return Answer(found.layouts, found.cost, [found.ways[cell] for cell in cells])


class _Search(NamedTuple):
    tiles: Sequence[int]
    sides: bytes
    budget: Budget

    def complete(self, known: Knowledge, cells: Sequence[int], depth: int) -> _Found | None:
        """Settle what deduction left of `cells`, one independent part at a time."""
        parts = _find_parts(known, cells)
        ways = {cell: known.open_sides(cell) for cell in set(cells).difference(*parts)}
        cost = sum(self._cost(cell, way) for cell, way in ways.items())
        layouts = 1
        for part in parts:
            found = self._branch(known, part, depth + 1)
            if not found:
                return None
            layouts = max(layouts, found.layouts)
            cost += found.cost
            ways |= found.ways
        return _Found(layouts, cost, ways)

    def _branch(self, known: Knowledge, cells: list[int], depth: int) -> _Found | None:
        """Try each way of the tile that has fewest, the cheapest first."""
        if depth > MAX_DEPTH:
            self.budget.spend(math.inf)
        cell = min(cells, key=lambda cell: known.options(cell).bit_count())
        best, layouts = None, 0
        for way in sorted(list_ways(known.options(cell)), key=lambda way: self._cost(cell, way)):
            self.budget.spend(_BRANCH_STEPS * len(cells) + known.copying_steps)
            trial = known.copy()
            if not (trial.narrow(cell, 1 << way, []) and deduce(trial, cells, MEDIUM, self.budget)):
                continue
            if best and layouts > 1 and self._least_cost(trial, cells) >= best.cost:
                continue
            if found := self.complete(trial, cells, depth):
                layouts += found.layouts
                if not best or found.cost < best.cost:
                    best = found
        return best._replace(layouts=min(layouts, 2)) if best else None

    def _cost(self, cell: int, way: int) -> int:
        return turns_between(self.tiles[cell], way, self.sides[cell])

    def _least_cost(self, known: Knowledge, cells: list[int]) -> int:
        return sum(
            min(self._cost(cell, way) for way in list_ways(known.options(cell))) for cell in cells
        )


def _find_parts(known: Knowledge, cells: Sequence[int]) -> list[list[int]]:
    """Split the unsettled cells into parts that cannot affect each other, smallest first.

    So many small ambiguities add up and do not multiply. Two patches belong together only if a
    loop could run through both, by way of the groups that they touch.
    """
    patches = find_patches(known, cells)
    if len(patches) < 2:
        return patches
    # A graph in which patch i is node i, and the group that cell c leads is node -1 - c.
    touching: dict[int, list[int]] = {}
    for index, patch in enumerate(patches):
        touching[index] = list(dict.fromkeys(-1 - known.leader(cell) for cell in patch))
        for group in touching[index]:
            touching.setdefault(group, []).append(index)
    indexes = range(len(patches))
    tied: list[list[int]] = [[] for _ in indexes]
    for loop in find_loops(indexes, touching.__getitem__):
        first, *rest = (node for node in loop if node >= 0)
        tied[first] += rest
        for index in rest:
            tied[index].append(first)
    parts = find_groups(indexes, tied.__getitem__)
    return sorted(([cell for index in part for cell in patches[index]] for part in parts), key=len)
