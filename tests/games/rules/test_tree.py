from itertools import product

import pytest

from games.rules.board import format_board, make_board
from games.rules.chance import Chance
from games.rules.tile import CROSS
from games.rules.tree import Tree
from tests.games.rules.naive import Grid

GRIDS = [
    (width, height, wrap)
    for width, height, wrap in product(range(2, 13), range(2, 13), (False, True))
    if min(width, height) >= 2 + wrap
] + [(2, 50, False), (50, 3, True), (50, 50, True)]


def spans(tree):
    grid = Grid(format_board(tree.grid, tree.tiles))
    return all(tree.tiles) and grid.is_solved(grid.tiles)


@pytest.mark.parametrize(("runs", "max_openings"), [(0, 3), (50, 4), (100, 3)])
def test_a_tree_spans_every_grid_and_repeats_from_its_seed(runs, max_openings):
    for seed, (width, height, wrap) in enumerate(GRIDS):
        grid = make_board(width, height, wrap, [CROSS] * (width * height))
        tree = Tree(grid, Chance(seed), runs, max_openings)
        assert spans(tree), (width, height, wrap)
        assert tree.tiles == Tree(grid, Chance(seed), runs, max_openings).tiles


def test_regrafting_keeps_a_tree_without_crosses():
    tree = Tree(make_board(5, 4, True, [CROSS] * 20), Chance(1), 50, 3)
    changes = 0
    for step in range(300):
        before = tree.tiles.copy()
        assert tree.regraft(step % 20) == (tree.tiles != before)
        assert spans(tree)
        assert CROSS not in tree.tiles
        changes += tree.tiles != before
    assert changes > 100
