import json
import secrets
from argparse import ArgumentParser
from typing import Any

from django.core.management import CommandError

from games.management.answering import PipedCommand
from games.rules.board import parse_board
from games.rules.deal import STYLES, TRAITS, deal
from games.rules.floor import BOARD_SHAPES
from games.rules.flow import SPEEDS
from games.rules.game import ReplayError, check_seed
from games.rules.grade import GRADES, RANKED_GRIDS, deal_graded
from games.rules.grids import GRIDS, SQUARE
from games.rules.hexapipes import to_hexapipes


class Command(PipedCommand):
    help = "Print newly dealt boards as game IDs or hexapipes files, one per line."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--game", required=True, type=str.lower, choices=STYLES)
        parser.add_argument(
            "--size",
            type=int,
            help="cells along a side; with --grid, its smallest ranked size by default",
        )
        parser.add_argument("--grid", type=str.lower, choices=GRIDS, help="default: square")
        parser.add_argument("--shape", type=str.lower, choices=BOARD_SHAPES)
        parser.add_argument("--walls", action="store_true", help="add inner walls")
        parser.add_argument("--format", type=str.lower, choices=("id", "hexapipes"), default="id")
        parser.add_argument("--wrap", action="store_true")
        parser.add_argument(
            "--speed", type=str.lower, choices=SPEEDS, default="steady", help="of Flow"
        )
        parser.add_argument("--grade", type=str.lower, choices=GRADES, help="default: any")
        parser.add_argument("--seed", type=int, help="of the first board; default: random")
        parser.add_argument("--count", type=int, default=1, help="default: %(default)s")

    def handle(self, *args: Any, seed: int | None, count: int, **order: Any) -> None:
        if count < 0:
            raise CommandError("The count cannot be negative.")
        if order["grade"] and not TRAITS[order["game"]].is_graded:
            raise CommandError("--grade is only for --game pipes.")
        if order["size"] is None:
            if not order["grid"]:
                raise CommandError("--size is required, unless --grid is given.")
            order["size"] = RANKED_GRIDS[order["grid"]].sizes[0]
        if order["walls"] and order["format"] == "hexapipes":
            raise CommandError("A hexapipes file cannot hold inner walls.")
        try:
            first = secrets.randbits(32) if seed is None else check_seed(seed)
            for index in range(count):
                board = _deal(order, (first + index) % 2**32)
                if order["format"] == "hexapipes":
                    board = json.dumps(to_hexapipes(parse_board(board)))
                self.stdout.write(board)
        except ReplayError as error:
            raise CommandError(error) from error


def _deal(order: dict[str, Any], seed: int) -> str:
    size, wanted = order["size"], order["grade"]
    layout = {name: order[name] for name in ("wrap", "shape", "walls")}
    layout["grid"] = order["grid"] or SQUARE
    if not wanted:
        return deal(order["game"], size, seed=seed, speed=order["speed"], **layout)
    board, found = deal_graded(size, wanted, seed=seed, **layout)
    if found != wanted:
        raise CommandError(f"No {wanted} board of this size was found: try a bigger one.")
    return board
