"""Counts steps of work, so that no board can keep the solver busy for long."""

from .game import ReplayError


class TooHardError(ReplayError):
    pass


class Budget:
    def __init__(self, steps: float) -> None:
        self.left = steps

    def spend(self, steps: float) -> None:
        self.left -= steps
        if self.left < 0:
            raise TooHardError("The board is too hard for the solver's step budget.")
