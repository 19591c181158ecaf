from typing import Any

from games.management.answering import AnsweringCommand
from games.rules.board import format_board
from games.rules.read import read_board
from games.rules.solve import solve


class Command(AnsweringCommand):
    help = "Read a game ID or link per line, or a Net or hexapipes file, and solve it."

    def answer(self, entry: str) -> dict[str, Any]:
        board = read_board(entry)
        solutions, fewest_turns, solution = solve(board)
        return {
            "solutions": solutions,
            "fewest_turns": fewest_turns,
            "solution": format_board(board, solution) if solution else None,
        }
