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
    level: int  # the hardest that the board may need


# A seed picks one of its game's styles. Short runs make harder boards.
STYLES = {
    "pipes": (
        Style(runs=65, max_openings=3, level=EASY),
        Style(runs=50, max_openings=3, level=MEDIUM),
        Style(runs=25, max_openings=3, level=MEDIUM),
        Style(runs=20, max_openings=3, level=HARD),
    ),
    "flow": (Style(runs=80, max_openings=3, level=MEDIUM),),
    "connect": (Style(runs=40, max_openings=4, level=MEDIUM),),
}
TILES_PER_REPAIR = 6
# A tree is given up after this many rounds of repair, and one more for every 16 tiles.
SPARE_ROUNDS = 10

# A square's side, or width and height.
Size = int | tuple[int, int]


def deal(game: str, size: Size, *, seed: int, wrap: bool = False, speed: str | None = None) -> str:
    """The game ID of a board with one solution, which needs no guessing."""
    return format_board(deal_board(game, size, seed=seed, wrap=wrap, speed=speed)[0])


def deal_board(
    game: str, size: Size, *, seed: int, wrap: bool = False, speed: str | None = None
) -> tuple[Board, list[int]]:
    """A dealt board and its solution."""
    styles = choose("game", game, STYLES)
    pace = choose("speed", speed, SPEEDS) if game == "flow" else None
    width, height = (size, size) if isinstance(size, int) else size
    check_size(width, height, wrap)
    grid = make_board(width, height, wrap, [CROSS] * (width * height))
    chance = Chance(check_seed(seed))
    runs, max_openings, level = styles[chance.below(len(styles))]
    while True:
        tree = Tree(grid, chance, runs, max_openings)
        if pace:
            runs += 1  # only long runs keep the liquid's front narrow on a big board
            if not _can_keep_up(grid, tree.tiles, pace):
                continue
        if _repair(tree, level) and (not pace or _can_keep_up(grid, tree.tiles, pace)):
            return replace(grid, tiles=_scramble(tree.tiles, chance)), tree.tiles


def _repair(tree: Tree, level: int) -> bool:
    """Change the tree wherever deduction gets stuck, until it no longer does."""
    cells = range(len(tree.tiles))
    for _ in range(SPARE_ROUNDS + (len(cells) >> 4)):
        known = Knowledge.of(tree.grid, tree.tiles)
        deduce(known, cells, level)
        if known.groups == 1:
            return True
        for patch in find_patches(known, cells):
            wanted = math.ceil(len(patch) / TILES_PER_REPAIR)
            if not _regraft_some(tree, tree.chance.shuffle(patch), wanted):
                around = [other for cell in patch for other in known.beyond(cell, CROSS)]
                _regraft_some(tree, around, 1)
    return False


def _regraft_some(tree: Tree, cells: list[int], wanted: int) -> int:
    """Regraft the first of `cells` that allow it. Returns how many did."""
    done = 0
    for cell in cells:
        done += tree.regraft(cell)
        if done == wanted:
            break
    return done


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
