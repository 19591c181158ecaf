"""The dealer. Links and stored games hold seeds, so what a seed deals must never change."""

import math
from dataclasses import replace
from operator import ne
from typing import NamedTuple

from .board import Board, distances, format_board, make_board
from .chance import Chance
from .deduce import EASY, HARD, MEDIUM, deduce, find_patches
from .floor import make_floor
from .flow import SPEEDS
from .game import ReplayError, check_seed, choose
from .grids import SQUARE
from .knowledge import Knowledge
from .tile import DOWN, RIGHT, turned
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


class Traits(NamedTuple):
    """What the dealer needs to know of a game, beside its styles."""

    has_liquid: bool = False  # it has a speed, which a player must be able to keep up with
    takes_any_floor: bool = False  # other grids, shapes, inner walls and the big ranked sizes
    is_graded: bool = False  # its boards may be dealt to a grade above Easy


TRAITS = {
    "pipes": Traits(takes_any_floor=True, is_graded=True),
    "flow": Traits(has_liquid=True),
    "connect": Traits(),
}

# Off the square grid it is long runs that call for a what-if.
HARD_RUNS = 85
TILES_PER_REPAIR = 6
# A tree is given up after this many rounds of repair, and one more for every 16 tiles.
SPARE_ROUNDS = 10
# With inner walls, how many in 100 of the edges that no pipe crosses get one.
WALL_SHARE = 15

# A square's side, or width and height.
Size = int | tuple[int, int]


def deal(
    game: str,
    size: Size,
    *,
    seed: int,
    wrap: bool = False,
    speed: str | None = None,
    grid: str = SQUARE,
    shape: str | None = None,
    walls: bool = False,
) -> str:
    """The game ID of a board with one solution, which needs no guessing."""
    board, _ = deal_board(
        game, size, seed=seed, wrap=wrap, speed=speed, grid=grid, shape=shape, walls=walls
    )
    return format_board(board)


def deal_board(
    game: str,
    size: Size,
    *,
    seed: int,
    wrap: bool = False,
    speed: str | None = None,
    grid: str = SQUARE,
    shape: str | None = None,
    walls: bool = False,
) -> tuple[Board, list[int]]:
    """A dealt board and its solution. Only Pipes takes a grid, a shape or inner walls."""
    styles = choose("game", game, STYLES)
    pace = choose("speed", speed, SPEEDS) if TRAITS[game].has_liquid else None
    if not TRAITS[game].takes_any_floor and (grid != SQUARE or shape or walls):
        raise ReplayError("Only Pipes is dealt on other grids, in shapes or with inner walls.")
    width, height = (size, size) if isinstance(size, int) else size
    floor = make_floor(grid, width, height, wrap, shape)
    chance = Chance(check_seed(seed))
    runs, max_openings, level = styles[chance.below(len(styles))]
    if level == HARD and grid != SQUARE:
        runs = HARD_RUNS
    while True:
        tree = Tree(floor, chance, runs, max_openings)
        if walls:
            tree.grid = _add_walls(tree)
        if pace:
            runs += 1  # only long runs keep the liquid's front narrow on a big board
            if not _can_keep_up(floor, tree.tiles, pace):
                continue
        if _repair(tree, level) and (not pace or _can_keep_up(floor, tree.tiles, pace)):
            return replace(tree.grid, tiles=_scramble(floor, tree.tiles, chance)), tree.tiles


def _add_walls(tree: Tree) -> Board:
    """The tree's floor, with walls on some of the edges that it does not cross."""
    floor = tree.grid
    walls = [0] * len(floor.tiles)
    for place, other in enumerate(floor.neighbours):
        cell, face = divmod(place, floor.tiling.stride)
        side = 1 << face
        # Each edge is one cell's to wall. Net's IDs leave no choice of which.
        is_own = side in (RIGHT, DOWN) if floor.grid == SQUARE else other > cell
        is_free = other >= 0 and not tree.tiles[cell] & side
        if is_own and is_free and tree.chance.below(100) < WALL_SHARE:
            walls[cell] |= side
    return make_board(floor.width, floor.height, floor.wrap, floor.tiles, walls, floor.grid)


def _repair(tree: Tree, level: int) -> bool:
    """Change the tree wherever deduction gets stuck, until it no longer does."""
    cells = range(len(tree.tiles))
    for _ in range(SPARE_ROUNDS + len(cells) // 16):
        known = Knowledge.of(tree.grid, tree.tiles)
        deduce(known, cells, level)
        if known.groups == 1:
            return True
        for patch in find_patches(known, cells):
            wanted = math.ceil(len(patch) / TILES_PER_REPAIR)
            if not _regraft_some(tree, tree.chance.shuffle(patch), wanted):
                around = [other for cell in patch for other in known.around(cell)]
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


def _scramble(floor: Board, solution: list[int], chance: Chance) -> list[int]:
    """Turn every tile at random, until at least half of them are wrong.

    Many triangles cannot be wrong, so off the square grid a wrong tile stays as it is.
    """
    tiles = solution.copy()
    while 2 * sum(map(ne, tiles, solution)) < len(tiles) - tiles.count(0):
        for cell, (way, sides) in enumerate(zip(solution, floor.tiling.sides, strict=True)):
            if floor.grid == SQUARE or tiles[cell] == way:
                tiles[cell] = turned(way, chance.below(sides), sides)
    return tiles
