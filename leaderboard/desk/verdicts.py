"""Verifying a run again, and taking that back."""

import logging
from collections.abc import Mapping
from typing import Any

from config.refusal import Refusal
from games.models import Run, Status
from games.reasons import from_code, to_code
from games.verdicts import Verdict, judge
from games.verification import give_verdict
from leaderboard.desk.models import Case

logger = logging.getLogger(__name__)


def verify_again(run: Run) -> dict[str, Any]:
    """Judge a locked run that has a case by today's rules. Gives what `put_back` needs."""
    if run.status in (Status.PLAYING, Status.PENDING):
        raise Refusal("This run has not had its first verdict yet.", "not_applicable", status=409)
    earlier = {
        "status": run.status,
        "reason": to_code(run.reason),
        "outcome": run.outcome,
        "marked": run.marked,
        "signs": Case.objects.get(run=run).signs,
    }
    try:
        verdict = judge(run, list(run.batches.all()))
    except Exception as error:
        # One run that breaks the verifier must not stop the rest of a bulk action.
        logger.exception("Run %s could not be verified again.", run.id)
        raise Refusal("The server could not check this run.", "failed", status=409) from error
    give_verdict(run, verdict)
    return earlier


def put_back(run: Run, earlier: Mapping[str, Any]) -> None:
    status = Status(earlier["status"])
    reason = from_code(earlier["reason"])
    give_verdict(run, Verdict(status, reason, earlier["outcome"], earlier["marked"]))
    Case.objects.filter(run=run).update(signs=earlier["signs"])
