"""The stored levels. Stars are kept by a level's number, so levels are only ever added."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from games.rules.game import Outcome


@dataclass(frozen=True)
class Level:
    board: str
    par: int
    # Only a level of Flow has one.
    speed: str = ""
    # The idea that it teaches, if any.
    lesson: str = ""

    @property
    def header(self) -> dict[str, Any]:
        game = {"game": "flow", "speed": self.speed} if self.speed else {"game": "pipes"}
        return {"version": 1, **game, "board": self.board}

    def stars_for(self, outcome: Outcome) -> int:
        """One for solving it, one for taking no hint, and one for keeping within its par."""
        if outcome["status"] != "solved":
            return 0
        return 1 + (not outcome["hinted"]) + int(outcome["turns"] <= self.par)


CHAPTERS = json.loads(Path(__file__).with_name("levels.json").read_text("utf-8"))
LEVELS = dict(enumerate((Level(**each) for part in CHAPTERS for each in part["levels"]), start=1))
MOST_STARS = 3 * len(LEVELS)
