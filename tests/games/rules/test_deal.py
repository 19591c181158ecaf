import json
from itertools import product
from pathlib import Path

import pytest

from games.rules.deal import deal
from games.rules.game import ReplayError
from tests.games.rules.promises import check_promises
from tests.games.rules.twin import in_both

PINNED = Path(__file__).parents[2] / "vectors" / "deals.jsonl"
SEEDS = (*range(7), 2**32 - 1)


def check_deals(game, sizes, wraps, speeds=(None,), seeds=SEEDS):
    orders = [
        {"game": game, "width": w, "height": h, "wrap": wrap, "speed": speed, "seed": seed}
        for (w, h), wrap, speed, seed in product(sizes, wraps, speeds, seeds)
    ]
    boards = in_both("deal", orders)
    for order, board in zip(orders, boards, strict=True):
        assert board.startswith(f"{order['width']}x{order['height']}{'w' * order['wrap']}:")
        check_promises(board, game, order["speed"])
    return boards


def squares(*sides):
    return [(side, side) for side in sides]


def test_pipes_boards():
    boards = check_deals("pipes", squares(*range(4, 13)), (False, True))
    assert len(set(boards)) == len(boards)


def test_flow_boards():
    check_deals("flow", squares(4, 5, 6, 7, 8, 20), (False, True), ("gentle", "steady", "quick"))


def test_connect_boards_may_have_crosses():
    assert any("f" in board for board in check_deals("connect", squares(*range(4, 9)), (False,)))


def test_boards_of_any_shape():
    check_deals("pipes", [(2, 2), (2, 3), (50, 2)], (False,))
    check_deals("pipes", [(3, 3), (3, 50), (17, 6)], (False, True))
    check_deals("pipes", squares(50), (False, True), seeds=range(2))


def test_what_a_seed_deals_never_changes():
    pinned = [json.loads(line) for line in PINNED.read_text().splitlines()]
    assert in_both("deal", [pin["order"] for pin in pinned]) == [pin["board"] for pin in pinned]


@pytest.mark.parametrize(
    ("game", "size", "options", "cause"),
    [
        ("rush", 5, {}, "Unknown game"),
        ("flow", 5, {}, "Unknown speed"),
        ("pipes", 1, {}, "too small"),
        ("pipes", 2, {"wrap": True}, "too small"),
        ("pipes", 10**9, {}, "too big"),
        ("pipes", 5, {"seed": -1}, "seed"),
        ("pipes", 5, {"seed": 2**32}, "seed"),
    ],
)
def test_a_bad_order_is_refused(game, size, options, cause):
    with pytest.raises(ReplayError, match=cause):
        deal(game, size, **{"seed": 1, **options})
