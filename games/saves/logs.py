"""Comparing two logs. Nothing here reads or writes the database."""

from collections.abc import Container, Mapping
from contextlib import suppress
from typing import Any

from games.rules.game import NewerRulesError, ReplayError
from games.rules.replay import rules_for
from games.saves.models import SAVE_VERSION, Save

Replay = Mapping[str, Any]


def header_of(replay: Replay) -> dict[str, Any]:
    """Only the fields that its game reads. An older save may hold others."""
    known: Container[str] = replay
    with suppress(ReplayError):
        if fields := rules_for(replay).HEADER:
            known = ("version", "game", *fields)
    return {name: value for name, value in replay.items() if name in known and name != "moves"}


def is_newer(save: Save) -> bool:
    """Whether a newer release wrote it: in a later format, or by later rules."""
    try:
        rules_for(save.replay)
    except NewerRulesError:
        return True
    except ReplayError:
        pass
    return save.version > SAVE_VERSION


def continues(replay: Replay, earlier: Replay) -> bool:
    """Whether a replay is the earlier one, perhaps with more moves."""
    same_start: bool = replay["moves"][: len(earlier["moves"])] == earlier["moves"]
    return same_start and header_of(replay) == header_of(earlier)


def have_parted(one: Replay, other: Replay) -> bool:
    return not continues(one, other) and not continues(other, one)


def is_further(save: Save, other: Save) -> bool:
    """Of two saves that have not parted: the longer log, then the later game clock."""
    return (len(save.replay["moves"]), save.clock) > (len(other.replay["moves"]), other.clock)
