"""Giving each ended run exactly one verdict, whatever happens to the workers."""

import logging
from datetime import timedelta
from uuid import UUID

from django.db import connection, transaction
from django.db.models import Min, Q, QuerySet
from django.utils import timezone

from config.celery import app
from config.compiled import Compiled
from config.moments import not_within
from config.rows import update_row
from games.catalog import definitions
from games.models import Run, Status
from games.reasons import Reason
from games.verdicts import Verdict, judge, time_to_rank

logger = logging.getLogger(__name__)

# How long a worker has a run to itself. After that it is taken for dead.
CLAIM = timedelta(seconds=10)
MAX_ATTEMPTS = 3


_runs = Compiled(lambda id: Run.objects.filter(id=id))
_locked = Compiled(lambda id: Run.objects.select_for_update().filter(id=id))

# The status is written as an expression so that its index, of all waiting runs, is not chosen.
_CLAIM = """
    UPDATE games_run SET attempts = attempts + 1, attempted_at = %s
    WHERE id = %s AND status || '' = 'pending'
        AND (attempted_at IS NULL OR attempted_at NOT BETWEEN %s AND %s)
"""


def unclaimed_runs() -> QuerySet[Run]:
    lapsed = Q(attempted_at=None) | not_within(CLAIM, "attempted_at")
    return Run.objects.filter(lapsed, status=Status.PENDING)


def longest_wait() -> timedelta:
    """How long ago the oldest run without a verdict ended."""
    oldest = Run.objects.filter(status=Status.PENDING).aggregate(end=Min("ended_at"))["end"]
    return max(timedelta(), timezone.now() - oldest) if oldest else timedelta()


@app.task(time_limit=CLAIM.seconds)
def verify(run_id: str) -> None:
    verify_run(run_id)


def verify_run(run_id: UUID | str) -> None:
    """Safe to call twice, or from two workers at once."""
    # Counted before the work and outside its transaction, so that a crash leaves its trace.
    if not _claim(id := UUID(str(run_id))):
        return
    [run] = _runs(id)
    if run.attempts > MAX_ATTEMPTS:
        logger.error("Run %s is set aside: %d attempts to verify it failed.", run.id, MAX_ATTEMPTS)
        _record(run, Verdict(Status.UNRANKED, Reason.SET_ASIDE))
    else:
        _record(run, judge(run, run.final_batches))


def _claim(run_id: UUID) -> bool:
    """For one of `unclaimed_runs`."""
    moment = timezone.now()
    now, *lately = map(
        connection.ops.adapt_datetimefield_value, (moment, moment - CLAIM, moment + CLAIM)
    )
    with connection.cursor() as cursor:
        cursor.execute(_CLAIM, [now, run_id.hex, *lately])
        return bool(cursor.rowcount)


@transaction.atomic
def _record(run: Run, verdict: Verdict) -> None:
    if (locked := _locked.first(run.id)) and locked.status == Status.PENDING:
        if verdict.status == Status.VERIFIED:
            locked.final_batches = run.final_batches
        give_verdict(locked, verdict)


def give_verdict(run: Run, verdict: Verdict) -> None:
    """For a locked run."""
    from sequences.runs import carry_out_verdict

    run.status, run.reason, run.warning = verdict.status, verdict.reason, ""
    run.outcome, run.marked = verdict.outcome, verdict.marked
    run.ranked_time = None
    if run.status == Status.VERIFIED and run.outcome and definitions()[run.game].order == "time":
        last = run.final_batches[-1] if run.final_batches else None
        run.ranked_time = time_to_rank(run, run.outcome["time"], last)
    update_row(run, ["status", "reason", "warning", "outcome", "marked", "ranked_time"])
    carry_out_verdict(run)


def retry_set_aside_runs() -> int:
    """Hand the runs that could not be checked back to the sweep, and give their number."""
    set_aside = Run.objects.filter(status=Status.UNRANKED, reason=Reason.SET_ASIDE)
    return set_aside.update(status=Status.PENDING, reason="", attempts=0, attempted_at=None)
