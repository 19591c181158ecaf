"""What follows a run's start, its reported ending and its verdict."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import Any
from uuid import UUID

from daily.attempts import forfeit_for_run
from daily.times import retally
from daily.verdicts import judge_attempt, take_reported_ending
from duels.reports import runs_of_duel
from games.live.verdicts import publish_verdict
from games.log import Appended
from games.models import Run
from games.signals import run_started, run_verified
from leaderboard.desk import cases
from leaderboard.entries import update_entry
from rooms.news import announce_progress
from rooms.rounds import follow_verdict


def begin_run(run: Run, *, forfeit: bool) -> None:
    """For a new run. Without `forfeit`, one that would end a daily attempt is refused."""
    forfeit_for_run(run, allowed=forfeit)
    run_started.send(Run, run=run, forfeit=forfeit)


def announce_moves(appended: Sequence[Appended]) -> None:
    """After the commit of a request's moves, or of a tick's. Most are of games played alone."""
    announce_progress(appended)


def carry_out_verdict(run: Run) -> None:
    """For a locked run that has been judged by its game's rules."""
    # Judge: a daily attempt must also be the first, and in time.
    if run.secret_until:
        judge_attempt(run)
    # Hold: what looks automatic waits for a moderator.
    cases.note_signs(run)
    # Rank.
    if update_entry(run):
        cases.note_place(run)
    # Count: the day's times include runs that are not entered.
    if run.secret_until:
        retally(run)
    # Place: a room's round may now be decided.
    if not run.may_enter:
        follow_verdict(run)
    publish_verdict(run)
    run_verified.send(Run, run=run)


def runs_judged_with(run_id: UUID) -> list[Run]:
    """For the desk: those that decide a result together with this one, which is among them."""
    return list(runs_of_duel(run_id))


def take_ending(run: Run, outcome: Mapping[str, Any], played_at: datetime) -> None:
    """A device has reported a legal end on the run's deal, which the run's own log may lack."""
    if run.secret_until:
        take_reported_ending(run, outcome, played_at)
