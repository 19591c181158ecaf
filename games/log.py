"""Appending to a run's log. The cost depends on what is sent, not on what is already there."""

import json
from collections.abc import Mapping, Sequence
from contextlib import nullcontext
from copy import copy
from datetime import datetime, timedelta
from typing import Any
from uuid import UUID

from django.contrib.humanize.templatetags.humanize import intcomma
from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext

from accounts.models import Player
from config.refusal import Refusal
from games.catalog import CATALOG
from games.models import Run, Status
from games.progress import read_progress, write_progress
from games.quota import ROW, Charge, free
from games.rules.replay import MOVE_LIMIT, ReplayError, check_moves, move_kinds
from games.runs import end_run, no_such_run
from games.verdicts import foreseen_reason

# A longer one is not worth repeating in a refusal.
LONGEST_KIND = 16


def append_moves(
    run_id: UUID,
    player: Player | UUID | None,
    start: int,
    moves: object,
    *,
    outcome: Mapping[str, Any] | None = None,
    paused: bool = False,
    charge: Charge = free,
    arrival: datetime | None = None,
) -> Run:
    """Take in the moves from index `start` on, and the end if there is an outcome."""
    # First, since waiting for the database is not the player's lateness.
    arrival = arrival or timezone.now()
    player_id = player.id if isinstance(player, Player) else player
    # No lock is held. A request that another has overtaken writes nothing, and looks again.
    while run := player_id and read_progress(run_id, player_id):
        sent = _well_formed(run, moves)
        new = _unseen(run, start, sent)
        if outcome is not None and start + len(sent) < run.move_count:
            raise _conflict(run, "differs", gettext("The server has later moves of this game."))
        if run.status != Status.PLAYING:
            if new or (outcome is not None and run.claimed_outcome not in (None, outcome)):
                raise _conflict(run, "ended", gettext("This game has already ended."))
            return run
        # A batch that has overtaken this one counts too, or an end could be sent before its moves.
        now = max(arrival, run.started_at + timedelta(milliseconds=run.last_arrived))
        arrived = run.clock_at(now)
        after = _advanced(run, new, arrived=arrived, paused=paused)
        if new:
            charge(ROW + len(json.dumps(new)))
        with nullcontext() if outcome is None else transaction.atomic():
            if write_progress(run, after, new, arrived):
                if outcome is not None:
                    end_run(after, now, outcome)
                return after
    raise no_such_run()


def _well_formed(run: Run, moves: object) -> Sequence[Any]:
    try:
        checked: Sequence[Any] = check_moves(run.game, moves)
    except ReplayError as error:
        raise Refusal(str(error), "bad_moves", field="moves") from None
    kinds = move_kinds(run.game)
    for index, move in enumerate(checked):
        if move[1] not in kinds:
            shown = move[1][:LONGEST_KIND]
            sentence = gettext("Move %(index)d has the unknown kind “%(kind)s”: use %(kinds)s.") % {
                "index": index,
                "kind": shown,
                "kinds": ", ".join(kinds),
            }
            raise Refusal(sentence, "bad_moves", field="moves")
    return checked


def _unseen(run: Run, start: int, sent: Sequence[Any]) -> Sequence[Any]:
    """The moves that the run lacks, provided that the others are the ones it has."""
    if start > run.move_count:
        raise _conflict(
            run, "gap", gettext("Some earlier moves have not arrived. Send them first.")
        )
    repeated = sent[: run.move_count - start]
    if repeated:
        batches = list(run.batches.filter(stop__gt=start))
        held = [move for batch in batches for move in batch.moves][start - batches[0].start :]
        if held[: len(repeated)] != repeated:
            raise _conflict(run, "differs", gettext("The server has other moves for this game."))
    return sent[len(repeated) :]


def _advanced(before: Run, new: Sequence[Any], *, arrived: int, paused: bool) -> Run:
    run = copy(before)
    run.move_count += len(new)
    if run.move_count > MOVE_LIMIT:
        sentence = gettext("A game can have %(most)s moves at most.") % {
            "most": intcomma(MOVE_LIMIT)
        }
        raise Refusal(sentence, "bad_moves", field="moves")
    run.paused = run.paused or (paused and CATALOG[run.game].pausable)
    run.warning = run.warning or foreseen_reason(run, new, arrived)
    return run


def _conflict(run: Run, code: str, sentence: str) -> Refusal:
    return Refusal(sentence, code, status=409, count=run.move_count)
