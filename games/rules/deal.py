"""The dealer. Links and stored games hold seeds, so what a seed deals must never change."""

import math
from dataclasses import replace
from typing import NamedTuple

from .board import Board, check_size, distances, format_board, make_board
from .chance import Chance
from .deduce import EASY, HARD, MEDIUM, deduce, find_patches
from .flow import SPEEDS
from .game import check_seed, choose
from .knowledge import Knowledge
from .tile import CROSS, clockwise
from .tree import Tree


class Style(NamedTuple):
    runs: int  # how often in 100 a pipe runs on
    max_openings: int
    levels: tuple[int, ...]  # a seed picks one: the hardest that its board may need


STYLES = {
    "pipes": Style(runs=50, max_openings=3, levels=(EASY, MEDIUM, MEDIUM, HARD)),
    "flow": Style(runs=80, max_openings=3, levels=(MEDIUM,)),
    "connect": Style(runs=40, max_openings=4, levels=(MEDIUM,)),
}
REPAIR_ROUNDS = 30
TILES_PER_REPAIR = 12

# A square's side, or width and height.
Size = int | tuple[int, int]


def deal(game: str, size: Size, *, seed: int, wrap: bool = False, speed: str | None = None) -> str:
    """The game ID of a board with one solution, which needs no guessing."""
    return format_board(deal_board(game, size, seed=seed, wrap=wrap, speed=speed)[0])


def deal_board(
    game: str, size: Size, *, seed: int, wrap: bool = False, speed: str | None = None
) -> tuple[Board, list[int]]:
    """A dealt board and its solution."""
    runs, max_openings, levels = choose("game", game, STYLES)
    pace = choose("speed", speed, SPEEDS) if game == "flow" else None
    width, height = (size, size) if isinstance(size, int) else size
    check_size(width, height, wrap)
    grid = make_board(width, height, wrap, [CROSS] * (width * height))
    chance = Chance(check_seed(seed))
    level = levels[chance.below(len(levels))]
    while True:
        tree = Tree(grid, chance, runs, max_openings)
        if pace and not _can_keep_up(grid, tree.tiles, pace):
            continue
        if _repair(tree, level) and (not pace or _can_keep_up(grid, tree.tiles, pace)):
            return replace(grid, tiles=_scramble(tree.tiles, chance)), tree.tiles


def _repair(tree: Tree, level: int) -> bool:
    """Change the tree wherever deduction gets stuck, until it no longer does."""
    cells = range(len(tree.tiles))
    for _ in range(REPAIR_ROUNDS):
        known = Knowledge.of(tree.grid, tree.tiles)
        deduce(known, cells, level)
        if known.groups == 1:
            return True
        for patch in find_patches(known, cells):
            repairs = math.ceil(len(patch) / TILES_PER_REPAIR)
            for cell in tree.chance.shuffle(patch):
                repairs -= tree.regraft(cell)
                if not repairs:
                    break
    return False


def _can_keep_up(grid: Board, solution: list[int], pace: tuple[int, int]) -> bool:
    """Whether a player who sets a tile every 0.3 steps stays ahead of Flow's liquid."""
    grace, step = pace
    return all(
        3 * step * count <= 10 * (grace + steps * step)
        for count, steps in enumerate(sorted(distances(grid, solution)), 1)
    )


def _scramble(solution: list[int], chance: Chance) -> list[int]:
    """Turn every tile at random, until at least half of them are wrong."""
    while True:
        tiles = []
        for tile in solution:
            for _ in range(chance.below(4)):
                tile = clockwise(tile)
            tiles.append(tile)
        if 2 * sum(a != b for a, b in zip(tiles, solution, strict=True)) >= len(tiles):
            return tiles
