"""How long a simulated player takes over each move, in milliseconds."""

from dataclasses import dataclass
from random import Random
from typing import Protocol


class Hand(Protocol):
    def look(self) -> int:
        """At a new board."""

    def reach(self) -> int:
        """For another tile."""

    def repeat(self) -> int:
        """On the same tile."""


@dataclass(frozen=True)
class Person:
    chance: Random
    pace: int

    def look(self) -> int:
        return 400 + self.reach()

    def reach(self) -> int:
        thinking = self.chance.uniform(1, 3) if self.chance.random() < 0.1 else 0
        return round(self.pace * (thinking + self.chance.lognormvariate(0, 0.35)))

    def repeat(self) -> int:
        return self.chance.randint(90, 220)


@dataclass(frozen=True)
class Script:
    chance: Random
    shortest: int
    longest: int

    def reach(self) -> int:
        return self.chance.randint(self.shortest, self.longest)

    look = repeat = reach
