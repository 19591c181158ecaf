"""Pipe Connect: clockwise turns only, counted against the fewest possible."""

from .turning import Turning


class Connect(Turning):
    MOVES = {"cw": True, "restart": False, "hint": False}
    # The rules need no seed, but the puzzle's link does.
    HEADER = ("board", "seed")
