"""What every dealt board must be."""

from fractions import Fraction

from games.rules.board import distances, parse_board
from games.rules.solve import solve
from games.rules.tile import CROSS
from tests.games.rules.naive import PACES, Grid


def check_promises(board_id, game, speed=None):
    board = parse_board(board_id)
    solutions, _, solution = solve(board)
    assert solutions == 1, board_id
    if len(solution) <= 16:
        assert len(Grid(board_id).solution_costs()) == 1
    assert all(board.tiles)
    assert 2 * sum(a != b for a, b in zip(board.tiles, solution, strict=True)) >= len(solution)
    assert game == "connect" or CROSS not in board.tiles
    if game == "flow":
        (grace, step), steps = PACES[speed], distances(board, solution)
        for k in range(max(steps) + 1):
            assert sum(away <= k for away in steps) <= (grace + k * step) / (Fraction("0.3") * step)
