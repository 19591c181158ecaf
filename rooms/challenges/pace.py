"""A challenge's ghost. It holds only figures: even the cells touched would give a solution."""

from collections import deque
from collections.abc import Mapping
from typing import Any, TypedDict

from games.rules.replay import rules_for
from rooms.progress import measure

MOST_STEPS = 200
SHORTEST_STEP = 250


class Pace(TypedDict):
    whole: int
    steps: list[tuple[int, int]]


def pace_of(replay: Mapping[str, Any], duration: int) -> Pace:
    """The progress of a legal game, at each of the evenly spaced moments when it had changed."""
    game, moves = rules_for(replay)(replay), deque(replay["moves"])
    stride = max(SHORTEST_STEP, duration // MOST_STEPS + 1)
    steps: list[tuple[int, int]] = []
    for moment in [*range(0, duration, stride), duration]:
        while moves and moves[0][0] <= moment:
            game.apply(moves.popleft())
        game.advance(moment)
        amount, whole = measure(game)
        if not steps or amount != steps[-1][1]:
            steps.append((moment, amount))
    return {"whole": whole, "steps": steps}
