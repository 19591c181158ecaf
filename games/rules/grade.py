"""Grades, and dealing to order. This only chooses among seeds: it never changes what one deals."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from .board import Board, fits_a_tree, format_board
from .chance import Chance
from .deal import STYLES, TRAITS, Size, deal_board
from .deduce import EASY, HARD, MEDIUM, deduce
from .floor import make_floor
from .game import ReplayError, check_seed, choose
from .grids import SQUARE
from .knowledge import Knowledge
from .tile import turns_between

GRADES = {"easy": EASY, "medium": MEDIUM, "hard": HARD}
RANKED_SIZES = range(4, 13)
# How many tiles are dealt in search of a grade before another will do.
SEARCH_TILES = 200_000


class Ranked(NamedTuple):
    """What a grid's ranked boards of Pipes are like."""

    sizes: tuple[int, ...]
    band: tuple[int, int]  # the least and most steps to solve 100 tiles, turning either way


# Where a grid has two sizes, they give about 40 and about 120 tiles.
RANKED_GRIDS = {
    SQUARE: Ranked((*RANKED_SIZES, 15, 20, 25), band=(85, 100)),
    "hexagonal": Ranked((5, 7, 10, 15), band=(130, 152)),
    "octagonal": Ranked((5, 8), band=(136, 158)),
    "etrat": Ranked((5, 9), band=(62, 73)),
    "cube": Ranked((6, 9), band=(85, 100)),
    "trihexagonal": Ranked((7, 11), band=(82, 96)),
    "snubsquare": Ranked((7, 10), band=(62, 73)),
    "rhombitrihexagonal": Ranked((5, 10), band=(77, 90)),
    "triangular": Ranked((6, 10), band=(50, 59)),
}


def grade(board: Board) -> str | None:
    """The hardest level of deduction that a board needs, or None if deduction does not solve it."""
    if fits_a_tree(board.tiles):
        known = Knowledge.of(board)
        for name, level in GRADES.items():
            if not deduce(known, range(len(board.tiles)), level):
                break
            if known.groups == 1:
                return name
    return None


def deal_graded(
    size: Size,
    wanted: str,
    *,
    seed: int,
    wrap: bool = False,
    grid: str = SQUARE,
    shape: str | None = None,
    walls: bool = False,
) -> tuple[str, str]:
    """A Pipes board and its grade, which is not `wanted` only if the size hardly has any."""
    level = choose("grade", wanted, GRADES)
    width, height = (size, size) if isinstance(size, int) else size
    cells = sum(map(bool, make_floor(grid, width, height, wrap, shape).tiles))
    found: dict[str | None, Board] = {}
    for pick in islice(_seeds("pipes", seed, level), 50 + SEARCH_TILES // max(cells, 16)):
        board, _ = deal_board(
            "pipes", size, seed=pick, wrap=wrap, grid=grid, shape=shape, walls=walls
        )
        found.setdefault(grade(board), board)
        if wanted in found:
            break
    name = next(name for name in (wanted, "medium", "easy", "hard") if name in found)
    return format_board(found[name]), name


def ranked_grade(game: str, size: int, wrap: bool, grid: str = SQUARE) -> str:
    """Flow leaves no time to ponder. Small walled boards and other grids seldom need a loop."""
    has_loops = grid == SQUARE and (wrap or size >= 6)
    return "medium" if has_loops and choose("game", game, TRAITS).is_graded else "easy"


def deal_ranked(
    game: str,
    size: int,
    *,
    seed: int,
    wrap: bool = False,
    speed: str | None = None,
    grid: str = SQUARE,
) -> str:
    """A board of its table's grade, whose length is within its grid's band."""
    sizes, (least, most) = choose("grid", grid, RANKED_GRIDS)
    if grid != SQUARE and size not in sizes:
        listed = ", ".join(map(str, sizes))
        raise ReplayError(f"A ranked board on the {grid} grid has one of these sizes: {listed}.")
    is_too_big = size > max(RANKED_SIZES) and not choose("game", game, TRAITS).takes_any_floor
    if grid == SQUARE and (size not in sizes or is_too_big):
        raise ReplayError("A ranked board has a side of 4 to 12 cells, or in Pipes 15, 20 or 25.")
    wanted = ranked_grade(game, size, wrap, grid)
    seeds = _seeds(game, seed, GRADES[wanted])
    while True:
        board, solution = deal_board(
            game, size, seed=next(seeds), wrap=wrap, speed=speed, grid=grid
        )
        tiles = len(solution) - solution.count(0)
        in_band = least * tiles <= 100 * count_steps(board, solution) <= most * tiles
        if in_band and grade(board) == wanted:
            return format_board(board)


def count_steps(board: Board, solution: Sequence[int]) -> int:
    """The fewest steps from a board's tiles to a solution, turning either way."""
    sides = board.tiling.sides
    clockwise = map(turns_between, board.tiles, solution, sides)
    return sum(min(steps, count - steps) for steps, count in zip(clockwise, sides, strict=True))


def _seeds(game: str, seed: int, level: int) -> Iterator[int]:
    """Seeds drawn from `seed`, without those whose style never needs `level`."""
    styles = choose("game", game, STYLES)
    chance = Chance(check_seed(seed))
    while True:
        pick = chance.next()
        if styles[Chance(pick).below(len(styles))].level >= level:
            yield pick
