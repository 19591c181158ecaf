"""How the outcomes of a game that goes by score compare."""

from collections.abc import Mapping
from typing import Any

# More milliseconds than any game with a score lasts.
_LATEST = 2**24


def merit(outcome: Mapping[str, Any]) -> int:
    """The higher the better. Where a game says when it last scored, the earlier breaks a tie."""
    score: int = outcome["score"]
    return score * _LATEST - outcome["scored_at"] if "scored_at" in outcome else score


def tie_break(outcome: Mapping[str, Any]) -> dict[str, int]:
    """What a row needs to show why it stands above another with its score."""
    return {"scored_at": outcome["scored_at"]} if "scored_at" in outcome else {}
