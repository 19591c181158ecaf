"""Grades, and dealing to order. This only chooses among seeds: it never changes what one deals."""

from collections.abc import Iterator
from itertools import islice

from .board import Board, fits_a_tree, format_board
from .chance import Chance
from .deal import STYLES, Size, deal_board
from .deduce import EASY, HARD, MEDIUM, deduce
from .game import ReplayError, check_seed, choose
from .knowledge import Knowledge
from .tile import turns_between

GRADES = {"easy": EASY, "medium": MEDIUM, "hard": HARD}
RANKED_SIZES = range(4, 13)
# How many tiles are dealt in search of a grade before another will do.
SEARCH_TILES = 200_000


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


def deal_graded(size: Size, wanted: str, *, seed: int, wrap: bool = False) -> tuple[str, str]:
    """A Pipes board and its grade, which is not `wanted` only if the size hardly has any."""
    level = choose("grade", wanted, GRADES)
    cells = size * size if isinstance(size, int) else size[0] * size[1]
    found: dict[str | None, Board] = {}
    for pick in islice(_seeds("pipes", seed, level), 50 + SEARCH_TILES // max(cells, 16)):
        board = deal_board("pipes", size, seed=pick, wrap=wrap)[0]
        found.setdefault(grade(board), board)
        if wanted in found:
            break
    name = next(name for name in (wanted, "medium", "easy", "hard") if name in found)
    return format_board(found[name]), name


def ranked_grade(game: str, size: int, wrap: bool) -> str:
    """Flow leaves no time to ponder, and small walled boards hardly ever need a loop."""
    return "medium" if game == "pipes" and (wrap or size >= 6) else "easy"


def deal_ranked(
    game: str, size: int, *, seed: int, wrap: bool = False, speed: str | None = None
) -> str:
    """A board of its table's grade that takes 0.85 to 1 quarter turn a tile, turning either way."""
    if size not in RANKED_SIZES:
        raise ReplayError("A ranked board has a side of 4 to 12 cells.")
    wanted = ranked_grade(game, size, wrap)
    seeds = _seeds(game, seed, GRADES[wanted])
    while True:
        board, solution = deal_board(game, size, seed=next(seeds), wrap=wrap, speed=speed)
        length = sum(min(turns, 4 - turns) for turns in map(turns_between, board.tiles, solution))
        if 17 * size**2 <= 20 * length <= 20 * size**2 and grade(board) == wanted:
            return format_board(board)


def _seeds(game: str, seed: int, level: int) -> Iterator[int]:
    """Seeds drawn from `seed`, without those whose style never needs `level`."""
    styles = choose("game", game, STYLES)
    chance = Chance(check_seed(seed))
    while True:
        pick = chance.next()
        if styles[Chance(pick).below(len(styles))].level >= level:
            yield pick
