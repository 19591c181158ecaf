"""A level of Pipe Rush: its terms, and where its tank and crates stand."""

from typing import NamedTuple

from .chance import Chance
from .tile import DOWN, LEFT, RIGHT, SIDES, UP

WIDTH, HEIGHT = 10, 7
CELLS = WIDTH * HEIGHT
STEPS = {RIGHT: 1, UP: -WIDTH, LEFT: -1, DOWN: WIDTH}


class Mode(NamedTuple):
    """Each term on the first level, and the limit that it moves towards."""

    countdown: tuple[int, int]
    pace: tuple[int, int]
    goal: tuple[int, int]
    crates: tuple[int, int]


MODES = {
    "classic": Mode(countdown=(15_000, 5_000), pace=(2_500, 750), goal=(10, 40), crates=(0, 8)),
    "rush": Mode(countdown=(10_000, 4_000), pace=(1_750, 600), goal=(13, 40), crates=(1, 10)),
}


class Level(NamedTuple):
    countdown: int
    pace: int
    goal: int
    tank: int
    facing: int
    crates: list[int]


def beside(cell: int, side: int) -> int:
    """The cell beyond a side, or -1 off the table."""
    other = cell + STEPS[side]
    return other if 0 <= other < CELLS and abs(other % WIDTH - cell % WIDTH) < 2 else -1


def deal_level(mode: Mode, seed: int, level: int) -> Level:
    n = level - 1
    chance = Chance(seed + level * 0x9E3779B9)
    x = 2 + chance.below(6)
    tank = (2 + chance.below(3)) * WIDTH + x
    facing = SIDES[chance.below(4)]
    cells = list(range(CELLS))
    for ahead in range(3):
        cells.remove(tank + ahead * STEPS[facing])
    count = min(mode.crates[1], mode.crates[0] + 2 * n)
    while not _is_connected([tank, *chance.shuffle(cells)[:count]]):
        pass
    return Level(
        countdown=max(mode.countdown[1], mode.countdown[0] - 1000 * n),
        pace=max(mode.pace[1], mode.pace[0] - 1000 * n // 6),
        goal=min(mode.goal[1], mode.goal[0] + 3 * n),
        tank=tank,
        facing=facing,
        crates=sorted(cells[:count]),
    )


# The table as one bit per cell, with a spare column so that rows do not run into each other.
_BITS = [1 << cell + cell // WIDTH for cell in range(CELLS)]
_TABLE = sum(_BITS)


def _is_connected(blocked: list[int]) -> bool:
    free = _TABLE - sum(_BITS[cell] for cell in blocked)
    before, seen = 0, free & -free
    while seen != before:
        before = seen
        seen |= (seen << 1 | seen >> 1 | seen << WIDTH + 1 | seen >> WIDTH + 1) & free
    return seen == free
