import secrets
from argparse import ArgumentParser
from typing import Any

from django.core.management import CommandError

from games.management.answering import PipedCommand
from games.rules.deal import STYLES, deal
from games.rules.flow import SPEEDS
from games.rules.game import ReplayError, check_seed
from games.rules.grade import GRADES, deal_graded


class Command(PipedCommand):
    help = "Print newly dealt boards as Net game IDs, one per line."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--game", required=True, type=str.lower, choices=STYLES)
        parser.add_argument("--size", required=True, type=int, help="cells along a side")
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
        if order["grade"] and order["game"] != "pipes":
            raise CommandError("--grade is only for --game pipes.")
        try:
            first = secrets.randbits(32) if seed is None else check_seed(seed)
            for index in range(count):
                self.stdout.write(_deal(order, (first + index) % 2**32))
        except ReplayError as error:
            raise CommandError(error) from error


def _deal(order: dict[str, Any], seed: int) -> str:
    size, wrap, wanted = order["size"], order["wrap"], order["grade"]
    if not wanted:
        return deal(order["game"], size, seed=seed, wrap=wrap, speed=order["speed"])
    board, found = deal_graded(size, wanted, seed=seed, wrap=wrap)
    if found != wanted:
        raise CommandError(f"No {wanted} board of this size was found: try a bigger one.")
    return board
