from datetime import timedelta

from django.utils import timezone

from config.celery import app, repeat
from games.verification import CLAIM, unclaimed_runs, verify_run

SWEEP_SECONDS = 3
SWEEP_LIMIT = 500


@app.task(time_limit=CLAIM.seconds)
def verify(run_id: str) -> None:
    verify_run(run_id)


@app.task
def sweep() -> None:
    """Queue the runs whose task was lost. Those that have only just ended still have theirs."""
    waiting = unclaimed_runs().filter(ended_at__lt=timezone.now() - timedelta(seconds=1))
    for run_id in list(waiting.order_by("ended_at").values_list("id", flat=True)[:SWEEP_LIMIT]):
        verify.delay(str(run_id))


repeat(sweep, SWEEP_SECONDS, at_start=True)
