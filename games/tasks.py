from datetime import timedelta

from celery.schedules import crontab

from config.celery import app, repeat
from config.moments import not_within
from games import cleanup
from games.verification import unclaimed_runs, verify

SWEEP_SECONDS = 3
SWEEP_LIMIT = 500


@app.task
def sweep() -> None:
    """Queue the runs whose task was lost. Those that have only just ended still have theirs."""
    waiting = unclaimed_runs().filter(not_within(timedelta(seconds=1), "ended_at"))
    for run_id in list(waiting.order_by("ended_at").values_list("id", flat=True)[:SWEEP_LIMIT]):
        verify.delay(str(run_id))


@app.task
def close_abandoned() -> None:
    cleanup.end_abandoned_runs()


@app.task
def clear_out() -> None:
    cleanup.delete_expired_sessions()
    cleanup.delete_empty_guests()


repeat(sweep, SWEEP_SECONDS, at_start=True)
repeat(close_abandoned, 60, at_start=True)
repeat(clear_out, crontab(hour=3, minute=17))
