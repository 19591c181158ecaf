"""Appending to a run's log. The cost depends on what is sent, not on what is already there."""

import json
from collections.abc import Iterable, Mapping, Sequence
from contextlib import nullcontext
from copy import copy
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any, NamedTuple
from uuid import UUID

from django.contrib.humanize.templatetags.humanize import intcomma
from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext

from accounts.models import Player
from config.commits import after_commit
from config.refusal import Refusal
from games.catalog import definitions
from games.models import Run, Status
from games.progress import Change, read_progress, write_progress
from games.quota import ROW, Charge, free
from games.rules.replay import MOVE_LIMIT, ReplayError, check_moves, move_kinds
from games.runs import end_run, no_such_run
from games.verdicts import foreseen_reason

# A longer one is not worth repeating in a refusal.
LONGEST_KIND = 16


@dataclass(eq=False)
class Sending:
    """A run's moves from index `start` on, and its end if there is an outcome."""

    run_id: UUID
    player_id: UUID | None
    start: int
    moves: object
    outcome: Mapping[str, Any] | None
    paused: bool
    arrival: datetime


class Appended(NamedTuple):
    """The moves that a run has gained, from index `start` on."""

    run: Run
    start: int
    moves: Sequence[Any]


class Step(NamedTuple):
    """What a sending is to change."""

    change: Change
    at: datetime
    outcome: Mapping[str, Any] | None

    @property
    def after(self) -> Run:
        return self.change.after

    @property
    def size(self) -> int:
        """The bytes that it adds."""
        return ROW + len(json.dumps(self.change.new_moves)) if self.change.new_moves else 0

    def end_if_claimed(self) -> None:
        """In the transaction that wrote the change."""
        if self.outcome is not None:
            end_run(self.after, self.at, self.outcome)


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
    return append_sending(
        Sending(run_id, player_id, start, moves, outcome, paused, arrival), charge
    )


def append_sending(sending: Sending, charge: Charge) -> Run:
    # No lock is held. A request that another has overtaken writes nothing, and looks again.
    while run := sending.player_id and read_progress(sending.run_id, sending.player_id):
        step = plan_step(run, sending)
        if not step:
            return run
        if size := step.size:
            charge(size)
        with nullcontext() if step.outcome is None else transaction.atomic():
            if not write_progress(*step.change):
                continue
            step.end_if_claimed()
        announce([step])
        return step.after
    raise no_such_run()


def plan_step(run: Run, sending: Sending) -> Step | None:
    """Raises a Refusal, or gives None for a repeat to a run that has ended. It writes nothing."""
    start, outcome = sending.start, sending.outcome
    sent = _well_formed(run, sending.moves)
    new = _unseen(run, start, sent)
    if outcome is not None and start + len(sent) < run.move_count:
        raise _conflict(run, "differs", gettext("The server has later moves of this game."))
    if run.status != Status.PLAYING:
        if new or (outcome is not None and run.claimed_outcome not in (None, outcome)):
            raise _conflict(run, "ended", gettext("This game has already ended."))
        return None
    # A batch that has overtaken this one counts too, or an end could be sent before its moves.
    now = max(sending.arrival, run.started_at + timedelta(milliseconds=run.last_arrived))
    arrived = run.clock_at(now)
    after = _advanced(run, new, arrived=arrived, paused=sending.paused)
    return Step(Change(run, after, new, arrived), now, outcome)


def announce(steps: Iterable[Step]) -> None:
    """For steps that have been written. A failure here is logged, and loses no move."""
    from sequences.runs import announce_moves

    changes = (step.change for step in steps)
    appended = [Appended(after, before.move_count, new) for before, after, new, _ in changes]
    if appended:
        after_commit(announce_moves, appended)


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
    run.paused = run.paused or (paused and definitions()[run.game].pausable)
    run.warning = run.warning or foreseen_reason(run, new, arrived)
    return run


def _conflict(run: Run, code: str, sentence: str) -> Refusal:
    return Refusal(sentence, code, status=409, count=run.move_count)
