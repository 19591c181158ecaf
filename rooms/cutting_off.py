"""Ending the runs that are still open when their round, or their player's part in it, is over."""

from contextlib import suppress
from datetime import datetime

from django.db.models import QuerySet
from django.utils import timezone

from config.refusal import Refusal
from games.log import append_moves
from games.models import Run, Status
from games.rules.replay import ReplayError, move_kinds, resume
from games.runs import end_run

# The move with which a player stops a game that would go on by itself, if its rules have one.
STOP = "end"


def cut_off(runs: QuerySet[Run], moment: datetime) -> None:
    playing = runs.filter(status=Status.PLAYING).select_for_update(of=["self"]).order_by("id")
    for run in list(playing):
        if STOP in move_kinds(run.game):
            _stop(run, moment)
        end_run(run, timezone.now())


def _stop(run: Run, moment: datetime) -> None:
    """So that the score counts as it stood. A log that breaks the rules is left to its verdict."""
    with suppress(ReplayError, Refusal):
        game = resume(run.replay(), run.clock_at(moment))
        if not game.over:
            stop = [max(game.time, run.clock_at(moment)), STOP]
            append_moves(run.id, run.player_id, run.move_count, [stop], arrival=moment)
