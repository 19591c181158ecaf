"""Playing a game again from its header and moves."""

import math
from collections.abc import Iterator, Mapping
from functools import cache
from importlib import import_module
from pathlib import Path
from pkgutil import iter_modules
from typing import Any

from .game import (
    MAX_WHOLE,
    Game,
    Header,
    Move,
    NewerRulesError,
    Outcome,
    ReplayError,
    choose,
    whole,
)

__all__ = ["GAMES", "MOVE_LIMIT", "VERSION", "ReplayError", "check_moves", "replay", "resume"]

# The version at which every game starts.
VERSION = 1
MOVE_LIMIT = 50_000


def _find_games() -> Iterator[tuple[str, Any]]:
    """A game is a class with moves, in the file here that has its name."""
    for _, name, _ in iter_modules([str(Path(__file__).parent)]):
        rules = getattr(import_module(f".{name}", __package__), name.title(), None)
        if hasattr(rules, "MOVES"):
            yield name, rules


GAMES: Mapping[str, Any] = dict(_find_games())


def rules_for(header: Header) -> Any:
    """The class that plays a header's game by the version and the mode that it names."""
    name, version = header.get("game"), whole(header.get("version")) or 0
    if version < VERSION:
        raise ReplayError(f"Unknown version: use {VERSION}.")
    versions = choose("game", name, GAMES).versions()
    if version not in versions:
        raise NewerRulesError(f"Unknown version {version} of {name}: it needs a newer release.")
    modes = versions[version].by_mode()
    return choose("mode", header.get("mode"), modes) if modes else versions[version]


def move_kinds(game_name: object, version: int | None = None) -> Mapping[str, bool]:
    """Those of one version of a game, or of any, in any mode."""
    versions = choose("game", game_name, GAMES).versions()
    return _kinds_of(*([versions[version]] if version else versions.values()))


@cache
def _kinds_of(*chosen: Any) -> Mapping[str, bool]:
    classes = [each for rules in chosen for each in (rules, *rules.by_mode().values())]
    return {kind: has_cell for rules in classes for kind, has_cell in rules.MOVES.items()}


def replay(value: object) -> Outcome:
    """The outcome of any JSON value that is a replay. Raises ReplayError for the others."""
    game, refused = _play(value)
    if refused is not None:
        return {"status": "invalid", "move": refused}
    game.advance(math.inf)
    return game.outcome()


def resume(value: object, clock: float) -> Game:
    """The game with all of its moves made, advanced to `clock`."""
    game, refused = _play(value)
    if refused is not None:
        raise ReplayError(f"Move {refused} is against the rules.")
    game.advance(clock)
    return game


def check_moves(game_name: object, moves: object, version: int | None = None) -> list[Move]:
    """Check only the shape of some moves, and return them with every number an int."""
    return _check_moves(move_kinds(game_name, version), moves)


def _check_moves(kinds: Mapping[str, bool], moves: object) -> list[Move]:
    if not isinstance(moves, list):
        raise ReplayError("The moves must be a list.")
    if len(moves) > MOVE_LIMIT:
        raise ReplayError(f"Too many moves: a game can have {MOVE_LIMIT} at most.")
    checked = moves.copy()
    for index, move in enumerate(moves):
        # Nearly every move is a plain [time, kind, cell], which needs no closer look.
        if type(move) is list and len(move) == 3:
            time, kind, cell = move
            if (
                type(time) is type(cell) is int
                and type(kind) is str
                and kinds.get(kind)
                and 0 <= time | cell <= MAX_WHOLE
            ):
                continue
        checked[index] = _check_move(kinds, index, move)
    return checked


def _check_move(kinds: Mapping[str, bool], index: int, move: object) -> Move:
    if not (isinstance(move, list) and len(move) in (2, 3) and isinstance(move[1], str)):
        raise ReplayError(f"Move {index} must be [time, kind] or [time, kind, cell].")
    time, kind, cells = whole(move[0]), move[1], [whole(cell) for cell in move[2:]]
    if time is None or None in cells:
        what = "time" if time is None else "cell"
        raise ReplayError(f"Move {index} has a {what} that is not a whole number within 2^53.")
    if kind in kinds and kinds[kind] != bool(cells):
        raise ReplayError(f"Move {index} ({kind}) {'takes no' if cells else 'needs a'} cell.")
    return [time, kind, *cells]


def _play(value: object) -> tuple[Game, int | None]:
    """The game after its moves, and the index of the first that was refused."""
    if not isinstance(value, Mapping):
        raise ReplayError("A replay must be a JSON object.")
    game: Game = rules_for(value)(value)
    for index, move in enumerate(_check_moves(game.MOVES, value.get("moves"))):
        if not game.apply(move):
            return game, index
    return game, None
