"""Comparing two logs. Nothing here reads or writes the database."""

from collections.abc import Mapping
from typing import Any

from games.rules.replay import GAMES
from games.saves.models import Save

Replay = Mapping[str, Any]


def header_of(replay: Replay) -> dict[str, Any]:
    """Only the fields that its game reads. An older save may hold others."""
    game = GAMES.get(replay.get("game", ""))
    known = ("version", "game", *game.HEADER) if game else replay
    return {name: value for name, value in replay.items() if name in known and name != "moves"}


def continues(replay: Replay, earlier: Replay) -> bool:
    """Whether a replay is the earlier one, perhaps with more moves."""
    same_start: bool = replay["moves"][: len(earlier["moves"])] == earlier["moves"]
    return same_start and header_of(replay) == header_of(earlier)


def have_parted(one: Replay, other: Replay) -> bool:
    return not continues(one, other) and not continues(other, one)


def is_further(save: Save, other: Save) -> bool:
    """Of two saves that have not parted: the longer log, then the later game clock."""
    return (len(save.replay["moves"]), save.clock) > (len(other.replay["moves"]), other.clock)
