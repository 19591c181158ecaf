from collections import Counter
from random import Random

import pytest

from games.rules.board import format_board, parse_board
from games.rules.solve import solve
from games.rules.tile import turns_between
from tests.games.rules.naive import Grid
from tests.games.rules.samples import random_board


@pytest.mark.parametrize(("max_side", "count"), [(3, 400), (4, 500), (5, 150)])
def test_the_solver_agrees_with_brute_force(max_side, count):
    rng, seen = Random(max_side), Counter()
    for _ in range(count):
        board_id = random_board(rng, max_side)
        board, grid = parse_board(board_id), Grid(board_id)
        costs = grid.solution_costs()
        solutions, fewest_turns, solution = solve(board)
        assert (solutions, fewest_turns) == (min(len(costs), 2), min(costs, default=None)), board_id
        if solutions:
            assert grid.is_solved(Grid(format_board(board, solution)).tiles)
            assert sum(map(turns_between, board.tiles, solution)) == fewest_turns
        seen[solutions] += 1
    assert len(seen) == 3


def test_turns_count_from_the_position_given():
    board = parse_board("3x3:9d8a6cc41")
    assert solve(board).fewest_turns == 7
    assert solve(board, parse_board("3x3:9d8a3c342").tiles).fewest_turns == 1
