"""Both sides of each limit, in both languages."""

import pytest

from tests.games.rules.samples import TOO_HARD
from tests.games.rules.twin import in_both, in_javascript

PIPES = {"version": 1, "game": "pipes", "board": "3x3:9d8a6cc41", "moves": []}
RUSH = {"version": 1, "game": "rush", "mode": "classic", "seed": 0, "moves": []}


def board(width, height, wrap=""):
    return PIPES | {"board": f"{width}x{height}{wrap}:" + "1" * width * height}


def octagons(width, height):
    """Each unit is an octagon, with two digits, and a square."""
    return PIPES | {
        "board": f"octagonal-{width}x{height}:" + "01" * width * height + "1" * width * height
    }


def hints(count, time=0):
    return PIPES | {"moves": [[time, "hint"]] * count}


LIMITS = {
    "moves": (hints(50_000), hints(50_001), "Too many moves"),
    "time": (hints(1, 2**53 - 1), hints(1, 2**53), "not a whole number"),
    "widest": (board(100, 100), board(101, 100), "too big"),
    "tallest": (board(2, 100), board(2, 101), "too big"),
    "most cells": (octagons(100, 50), octagons(100, 51), "10,000 cells"),
    "narrowest": (board(2, 2), board(1, 2), "too small"),
    "narrowest wrapping": (board(3, 3, "w"), board(3, 2, "w"), "too small"),
    "lowest seed": (RUSH, RUSH | {"seed": -1}, "seed"),
    "highest seed": (RUSH | {"seed": 2**32 - 1}, RUSH | {"seed": 2**32}, "seed"),
}


@pytest.mark.parametrize("limit", LIMITS)
def test_replay(limit):
    *replays, cause = LIMITS[limit]
    within, beyond = in_both("replay", replays)
    assert within["status"] in ("unsolved", "spilled")
    assert cause in beyond["error"]


def test_length_of_pasted_text():
    texts = [PIPES["board"].ljust(length) for length in (1_000_000, 1_000_001)]
    within, beyond = in_both("readBoard", texts)
    assert within == PIPES["board"]
    assert "too big" in beyond["error"]


def test_the_solver_takes_the_biggest_board():
    order = {"game": "pipes", "width": 100, "height": 100, "wrap": True, "seed": 1}
    [(solutions, _, _)] = in_both("solve", in_javascript([("deal", order)]))
    assert solutions == 1


def test_step_budget():
    within, beyond = in_both("solve", ["8x8w:11" + "3" * 62, TOO_HARD])
    assert within[0] == 2
    assert "too hard" in beyond["error"]
