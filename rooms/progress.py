"""How far each player has got, worked out from their moves so that no page's word is needed.

A process keeps the games that it is asked about, and plays only the moves that are new to it.
"""

import json
import threading
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any, TypedDict
from uuid import UUID

from django.db import connection

from games.models import Status
from games.rules.board import distances
from games.rules.game import Game, Header
from games.rules.replay import rules_for
from games.rules.turning import Turning

KEPT_GAMES = 4_000
# How many milliseconds a move is given to arrive, before its game runs on without it.
ON_THE_WAY = 500

# As SQL, since a class that polls asks this a hundred times a second.
_NEW_MOVES = """
    WITH known (run, moves) AS (VALUES {rows})
    SELECT CAST(run.id AS TEXT), run.status, batch.stop, CAST(batch.moves AS TEXT)
    FROM known JOIN games_run run ON run.id = known.run
    LEFT JOIN games_batch batch ON batch.run_id = run.id AND batch.stop > known.moves
    WHERE batch.stop IS NOT NULL OR run.status != 'playing'
    ORDER BY batch.stop
"""
_ROW = {"postgresql": "(CAST(%s AS UUID), CAST(%s AS INTEGER))", "sqlite": "(%s, %s)"}


class Progress(TypedDict):
    amount: int
    whole: int
    moves: int
    done: bool


class Follower:
    """A run's game, as far as this process knows its moves."""

    def __init__(self, run_id: UUID, header: Header) -> None:
        self.run_id = run_id
        self.count = 0
        self.done = False
        self._header = header
        self._game: Game = rules_for(header)(header)
        # Only of a game that scores by itself, which a late move starts afresh.
        self._moves: list[Any] = []
        self._has_run_on = False
        self._figures: tuple[int, int] | None = None
        self._lock = threading.Lock()

    def take(self, start: int, moves: Sequence[Any]) -> bool:
        """False, with nothing taken, if some moves before these are missing."""
        with self._lock:
            if start > self.count:
                return False
            if new := moves[self.count - start :]:
                self.count += len(new)
                self._play(new)
            return True

    def run_on(self, clock: int) -> None:
        """In Pipe Rush the points come as the liquid flows, with or without a move."""
        with self._lock:
            if self._scores_by_itself and not self.done:
                self._game.advance(clock - ON_THE_WAY)
                self._has_run_on, self._figures = True, None

    @property
    def _scores_by_itself(self) -> bool:
        return not isinstance(self._game, Turning)

    def _play(self, moves: Sequence[Any]) -> None:
        if self._scores_by_itself:
            self._moves += moves
        if self._has_run_on and (moves[0][0] < self._game.time or self._game.over):
            self._game, self._has_run_on = rules_for(self._header)(self._header), False
            moves = self._moves
        for move in moves:
            # A move that the rules refuse is for the verdict to deal with.
            self._game.apply(move)
        self._figures = None

    @property
    def progress(self) -> Progress:
        with self._lock:
            amount, whole = self._figures = self._figures or measure(self._game)
        return {"amount": amount, "whole": whole, "moves": self.count, "done": self.done}


def measure(game: Game) -> tuple[int, int]:
    """The tiles joined and all tiles, or the score and 0."""
    if isinstance(game, Turning):
        apart = distances(game.board, game.tiles).count(-1)
        return game.cells - apart, game.cells - game.tiles.count(0)
    outcome = game.outcome()
    return (outcome["score"], 0) if "score" in outcome else (int(game.status == "solved"), 1)


def catch_up(followers: Iterable[Follower]) -> None:
    """In one statement, however many they are."""
    behind = {follower.run_id: follower for follower in followers if not follower.done}
    if not behind:
        return
    rows = ", ".join([_ROW[connection.vendor]] * len(behind))
    known = [value for each in behind.values() for value in (each.run_id.hex, each.count)]
    with connection.cursor() as cursor:
        cursor.execute(_NEW_MOVES.format(rows=rows), known)
        found = cursor.fetchall()
    ended = set()
    for run_id, status, stop, text in found:
        follower = behind[UUID(run_id)]
        if text:
            moves = json.loads(text)
            follower.take(stop - len(moves), moves)
        if status != Status.PLAYING:
            ended.add(follower)
    for follower in ended:
        follower.done = True


def follower_of(run_id: UUID, header: Header) -> Follower:
    return _follower(run_id, json.dumps(header))


@lru_cache(KEPT_GAMES)
def _follower(run_id: UUID, header: str) -> Follower:
    return Follower(run_id, json.loads(header))
