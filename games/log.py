"""Appending to a run's log. The cost depends on what is sent, not on what is already there."""

import json
from collections.abc import Mapping, Sequence
from typing import Any
from uuid import UUID

from django.db import connection, transaction
from django.utils import timezone

from accounts.models import Player
from config.refusal import Refusal
from games.catalog import CATALOG
from games.models import Run, Status
from games.rules.replay import MOVE_LIMIT, ReplayError, check_moves
from games.runs import end_run, lock_own_run
from games.verdicts import foreseen_reason

# An unknown kind is for the replay to refuse, but a long one is not worth storing.
LONGEST_KIND = 16


def append_moves(
    run_id: UUID,
    player: Player | UUID | None,
    start: int,
    moves: object,
    *,
    outcome: Mapping[str, Any] | None = None,
    paused: bool = False,
) -> Run:
    """Take in the moves from index `start` on, and the end if there is an outcome."""
    now = timezone.now()  # Before the lock, since waiting for it is not the player's lateness.
    with transaction.atomic():
        run = lock_own_run(run_id, player)
        sent = _well_formed(run, moves)
        new = _unseen(run, start, sent)
        if outcome is not None and start + len(sent) < run.move_count:
            raise _conflict(run, "differs", "The server has later moves of this game.")
        if run.status != Status.PLAYING:
            if new or (outcome is not None and run.claimed_outcome not in (None, outcome)):
                raise _conflict(run, "ended", "This game has already ended.")
            return run
        _record(run, new, arrived=run.clock_at(now), paused=paused)
        if outcome is not None:
            end_run(run, now, outcome)
    return run


def _well_formed(run: Run, moves: object) -> Sequence[Any]:
    try:
        checked: Sequence[Any] = check_moves(run.game, moves)
    except ReplayError as error:
        raise Refusal(str(error), "bad_moves", field="moves") from None
    if any(len(move[1]) > LONGEST_KIND for move in checked):
        raise Refusal("A move's kind is too long to be one.", "bad_moves", field="moves")
    return checked


def _unseen(run: Run, start: int, sent: Sequence[Any]) -> Sequence[Any]:
    """The moves that the run lacks, provided that the others are the ones it has."""
    if start > run.move_count:
        raise _conflict(run, "gap", "Some earlier moves have not arrived. Send them first.")
    repeated = sent[: run.move_count - start]
    if repeated:
        batches = list(run.batches.filter(stop__gt=start))
        held = [move for batch in batches for move in batch.moves][start - batches[0].start :]
        if held[: len(repeated)] != repeated:
            raise _conflict(run, "differs", "The server has other moves for this game.")
    return sent[len(repeated) :]


def _record(run: Run, new: Sequence[Any], *, arrived: int, paused: bool) -> None:
    if run.move_count + len(new) > MOVE_LIMIT:
        raise Refusal(f"A game can have {MOVE_LIMIT:,} moves at most.", "bad_moves", field="moves")
    run.move_count += len(new)
    run.paused = run.paused or (paused and CATALOG[run.game].pausable)
    run.warning = run.warning or foreseen_reason(run, new, arrived)
    # Most requests end here, and the ORM takes longer to build these than they take to run.
    with connection.cursor() as cursor:
        cursor.execute(
            "UPDATE games_run SET move_count = %s, paused = %s, warning = %s WHERE id = %s",
            [run.move_count, run.paused, run.warning, run.id.hex],
        )
        if new:
            cursor.execute(
                "INSERT INTO games_batch (run_id, moves, stop, arrived) VALUES (%s, %s, %s, %s)",
                [run.id.hex, json.dumps(new), run.move_count, arrived],
            )


def _conflict(run: Run, code: str, sentence: str) -> Refusal:
    return Refusal(sentence, code, status=409, count=run.move_count)
