"""What the daily and the giant add to a run's verdict."""

from collections.abc import Mapping
from datetime import datetime
from typing import Any

from daily.definition import DAILY, GIANT
from daily.models import Attempt
from daily.times import retally
from games.models import Run, Status
from games.reasons import Reason
from leaderboard.entries import update_entry

# Kept for programs that import them.
TOO_LATE, NOT_FIRST = Reason.DAY_CLOSED, Reason.NOT_FIRST

_TOO_LATE = {DAILY.name: Reason.DAY_CLOSED, GIANT.name: Reason.WEEK_CLOSED}
_NOT_FIRST = {DAILY.name: Reason.NOT_FIRST, GIANT.name: Reason.NOT_FIRST_OF_WEEK}


def update_attempt(run: Run) -> None:
    """Judge, rank and count a locked run whose attempt has changed. Safe to call again."""
    if judge_attempt(run):
        update_entry(run)
    retally(run)


settle = update_attempt  # Its earlier name.


def judge_attempt(run: Run) -> bool:
    """Note whether a locked run's attempt is solved. True if the daily's rules unrank the run."""
    attempt = Attempt.objects.filter(run=run).first()
    if attempt is None:
        return False
    attempt.run = run
    if run.status == Status.PLAYING and not attempt.first:
        run.warning = _NOT_FIRST[attempt.series]
        run.save(update_fields=["warning"])
    if run.status in (Status.PLAYING, Status.PENDING):
        return False

    is_rejected = run.status == Status.REJECTED
    is_reported = attempt.reported_time is not None and not is_rejected
    attempt.solved = attempt.is_solved_by_run or is_reported
    attempt.save(update_fields=["solved"])
    if run.outcome and not is_rejected and (reason := _reason_against(attempt)):
        _unrank(run, reason)
        return True
    return False


def take_reported_ending(run: Run, outcome: Mapping[str, Any], played_at: datetime) -> None:
    """Keep the streak for a fair solve that parted from the run, or that was made offline.

    It never ranks, so the device's word on when it was played is enough.
    """
    run = Run.objects.select_for_update().get(id=run.id)
    attempt = Attempt.objects.filter(run=run, solved=False, forfeited=False).first()
    is_fair = outcome["status"] == "solved" and not outcome["hinted"]
    if not (attempt and is_fair and attempt.is_in_time(played_at)):
        return
    if any(move[1] == "hint" for move in run.replay()["moves"]):
        return
    attempt.reported_time = outcome["time"]
    # A run that has ended is decided by its verdict, now or when that comes.
    attempt.solved = run.status == Status.PLAYING
    attempt.save(update_fields=["reported_time", "solved"])
    update_attempt(run)


def _reason_against(attempt: Attempt) -> str:
    if attempt.solved and not attempt.is_solved_by_run:
        return Reason.SOLVED_APART
    if not attempt.is_in_time(attempt.run.ended_at):
        return _TOO_LATE[attempt.series]
    if not attempt.solved:
        return Reason.FORFEITED if attempt.forfeited else ""
    return "" if attempt.first else _NOT_FIRST[attempt.series]


def _unrank(run: Run, reason: str) -> None:
    run.status, run.reason, run.marked, run.ranked_time = Status.UNRANKED, reason, False, None
    run.save(update_fields=["status", "reason", "marked", "ranked_time"])
