"""What the daily adds to a run's verdict."""

from daily.models import FORFEITED, Attempt
from daily.times import retally
from games.models import Run, Status
from games.verdicts import REASON_CODES
from leaderboard.entries import update_entry

TOO_LATE = "This attempt was not finished before its day closed."
NOT_FIRST = "You had started another attempt that day. Only the first one is ranked."
REASON_CODES.update({FORFEITED: "forfeited", TOO_LATE: "day_closed", NOT_FIRST: "not_first"})


def settle(run: Run) -> None:
    """Bring a locked run, its attempt and the day's times into line. Safe to call again."""
    attempt = Attempt.objects.filter(run=run).first()
    if attempt is None:
        return
    attempt.run = run
    if run.status == Status.PLAYING and not attempt.first:
        run.warning = NOT_FIRST
        run.save(update_fields=["warning"])
    if run.status in (Status.PLAYING, Status.PENDING):
        return

    # Verifying again can reject a run that had counted.
    outcome = {} if run.status == Status.REJECTED else run.outcome or {}
    is_fair_solve = outcome.get("status") == "solved" and not outcome["hinted"]
    attempt.solved = is_fair_solve and attempt.is_in_time(run.ended_at)
    attempt.save(update_fields=["solved"])
    if outcome and (reason := _reason_against(attempt)):
        _unrank(run, reason)
    retally(run)


def _reason_against(attempt: Attempt) -> str:
    if not attempt.is_in_time(attempt.run.ended_at):
        return TOO_LATE
    if not attempt.solved:
        return FORFEITED if attempt.forfeited else ""
    return "" if attempt.first else NOT_FIRST


def _unrank(run: Run, reason: str) -> None:
    run.status, run.reason, run.marked, run.ranked_time = Status.UNRANKED, reason, False, None
    run.save(update_fields=["status", "reason", "marked", "ranked_time"])
    update_entry(run)
