"""A level of Arcade: its terms, what stands on its table, and its queue."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..chance import Chance
from ..level import CELLS, HEIGHT, STEPS, WIDTH
from ..pieces import BAG, BONUS, END, ONE_WAYS, PIPES, PUMP, RESERVOIR, STRAIGHTS
from ..tile import SIDES

# Each feature's first level, and how many a level has. The order is that of the specials.
FEATURES = {"bonus": (2, 2), "pump": (6, 1), "gap": (5, 2), "reservoir": (3, 1), "one-way": (7, 2)}
FIRST_DROP, FIRST_END, FIRST_SPECIAL = 4, 9, 10
NEW_LEVELS = {FIRST_DROP, FIRST_END, *(first for first, _ in FEATURES.values())}
LINES = HEIGHT + WIDTH

# Sets of cells, as one bit for each.
_INNER = sum(1 << y * WIDTH + x for y in range(1, HEIGHT - 1) for x in range(1, WIDTH - 1))
_BLOCK = 0b111 * (1 | 1 << WIDTH | 1 << 2 * WIDTH)


class Level(NamedTuple):
    is_drop: bool
    countdown: int
    pace: int
    goal: int
    tank: int
    facing: int
    # The pieces that are there from the start, by cell, and the cell of the end piece or -1.
    fixed: dict[int, int]
    end: int
    crates: list[int]
    # The lines with a gap at both ends: the rows from 0, then the columns.
    gaps: list[int]
    queue: Iterator[int]


def deal_level(seed: int, level: int) -> Level:
    chance = Chance(seed + level * 0x9E3779B9)
    column = 2 + chance.below(6)
    if level % FIRST_DROP == 0:
        tank, facing = CELLS - WIDTH + column, SIDES[chance.below(3)]
        return Level(True, 20_000, 2_000, 0, tank, facing, {}, -1, [], [], _deal_queue(chance, 0))

    tank = (2 + chance.below(3)) * WIDTH + column
    facing = SIDES[chance.below(4)]
    places = _places(chance, _INNER & ~_around(tank) & ~(1 << tank + 2 * STEPS[facing]))
    counts = _count_features(level)
    has_end = level >= FIRST_END and level % 2 == 1
    wanted: list[tuple[int, Sequence[int]]] = [(END, SIDES)] * has_end
    wanted += [(RESERVOIR, STRAIGHTS)] * counts["reservoir"]
    wanted += [(PUMP, STRAIGHTS)] * counts["pump"] + [(BONUS, PIPES)] * counts["bonus"]
    fixed = {
        cell: kind + tiles[chance.below(len(tiles))]
        for (kind, tiles), cell in zip(wanted, places, strict=False)
    }
    crates = [cell for _, cell in zip(range(min(5, level // 2)), places, strict=False)]
    gaps: list[int] = []
    for _ in range(counts["gap"]):
        line = chance.below(LINES)
        while line in gaps:
            line = (line + 1) % LINES
        gaps.append(line)
    return Level(
        is_drop=False,
        countdown=max(6_000, 21_000 - 1_000 * level),
        pace=max(400, 16_000 // (3 + level)),
        goal=min(32, 8 + level),
        tank=tank,
        facing=facing,
        fixed=fixed,
        end=next(iter(fixed)) if has_end else -1,
        crates=crates,
        gaps=gaps,
        queue=_deal_queue(chance, counts["one-way"]),
    )


def _count_features(level: int) -> dict[str, int]:
    special = level % len(FEATURES) if level >= FIRST_SPECIAL else -1
    return {
        name: (count if level >= first else 0) + (2 if index == special else 0)
        for index, (name, (first, count)) in enumerate(FEATURES.items())
    }


def _around(cell: int) -> int:
    return _BLOCK << cell - WIDTH - 1


def _places(chance: Chance, free: int) -> Iterator[int]:
    """Cells that touch neither each other nor the wall, so nothing on them can block a way."""
    while free:
        start = chance.below(CELLS)
        later = free >> start << start or free
        cell = (later & -later).bit_length() - 1
        free &= ~_around(cell)
        yield cell


def _deal_queue(chance: Chance, one_ways: int) -> Iterator[int]:
    while True:
        extra = [ONE_WAYS[chance.below(len(ONE_WAYS))] for _ in range(one_ways)]
        yield from chance.shuffle([*BAG, *extra])
