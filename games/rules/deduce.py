"""Deduction at speed, for the solver, the dealer and grades.

No rule here depends on the order of work, so the browser's step-by-step teacher reaches just as
far. A stronger or weaker rule changes what seeds deal.
"""

import math
from collections.abc import Callable, Iterable, Sequence
from functools import partial

from .budget import Budget
from .graph import find_groups
from .knowledge import Knowledge
from .ways import list_ways

EASY = 0  # walls, neighbours and dead ends
MEDIUM = 1  # also loops and cut-off groups
HARD = 2  # also short what-ifs

WHAT_IF_STEPS = 30


def deduce(
    known: Knowledge, cells: Sequence[int], level: int, budget: Budget | None = None
) -> bool:
    """Learn all that a level's rules can tell about `cells`. False if there is no solution."""
    budget = budget or Budget(math.inf)
    if not _spread(known, list(cells)):
        return False
    rule = MEDIUM
    while rule <= level:
        cells = known.unsettled(cells)
        budget.spend(len(cells))
        keep = partial(_tested_options, known, budget) if rule == HARD else known.sound_options
        learnt = _sweep(known, cells, keep)
        if learnt < 0:
            return False
        rule = MEDIUM if learnt else rule + 1
    return True


def goes_wrong(known: Knowledge, cell: int, way: int, area: list[int]) -> bool:
    """Whether turning a cell one way soon goes wrong, looking only at the tiles of `area`."""
    trial = known.copy()
    changed: list[int] = []
    if not trial.narrow(cell, 1 << way, changed) or not _spread(trial, changed, area):
        return True
    learnt = 1
    while learnt > 0:
        learnt = _sweep(trial, area, trial.sound_options, area)
    return learnt < 0


def nearby(known: Knowledge, cell: int) -> list[int]:
    """The tiles within two steps of a cell, nearest first: as far as a short what-if looks."""
    area = known.around(cell)
    for near in area[:]:
        area += [far for far in known.around(near) if far != cell and far not in area]
    return area


def either_way(known: Knowledge, cell: int) -> tuple[int, ...]:
    """The two ways left to a tile, or none if it has more or fewer. Only these get a what-if."""
    ways = list_ways(known.options(cell))
    return ways if len(ways) == 2 else ()


def find_patches(known: Knowledge, cells: Iterable[int]) -> list[list[int]]:
    """The unsettled ones of `cells`, in patches that are held together by unknown sides."""
    return find_groups(
        known.unsettled(cells), lambda cell: known.beyond(cell, known.unknown_sides(cell))
    )


def _spread(known: Knowledge, changed: list[int], area: list[int] | None = None) -> bool:
    """Pass facts from tile to tile until none is new. False at a contradiction."""
    ways, facts, fits, forced = known.ways, known.facts, known.tables.fits, known.tables.forced
    while changed:
        cell = changed.pop()
        if area is not None and cell not in area:
            continue
        # Most tiles have nothing new to tell, and calls are dear: this is the dealer's inner loop.
        options = ways[cell] & fits[facts[cell]]
        if not options or (
            forced[options] != facts[cell] and not known.narrow(cell, options, changed)
        ):
            return False
    return True


def _sweep(
    known: Knowledge, cells: list[int], keep: Callable[[int], int], area: list[int] | None = None
) -> int:
    """Narrow each unsettled cell to what `keep` gives. How often that helped, or -1 if it fails."""
    changed: list[int] = []
    learnt = 0
    for cell in cells:
        if not known.unknown_sides(cell):
            continue
        if not known.narrow(cell, keep(cell), changed):
            return -1
        if changed:
            learnt += 1
            if not _spread(known, changed, area):
                return -1
    return learnt


def _tested_options(known: Knowledge, budget: Budget, cell: int) -> int:
    for way in either_way(known, cell):
        budget.spend(WHAT_IF_STEPS + known.copying_steps)
        if goes_wrong(known, cell, way, nearby(known, cell)):
            return known.options(cell) ^ 1 << way
    return known.options(cell)
