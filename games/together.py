"""Appending to many runs' logs at once, with the meaning of `append_moves` for each."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import nullcontext
from functools import partial

from django.db import transaction

from config.refusal import Refusal
from games.log import Sending, Step, announce, append_sending, plan_step
from games.models import Run
from games.progress import read_progress_of, write_progress_of
from games.quota import free
from games.runs import no_such_run

# Called with the bytes that each is about to add. It gives those that are refused.
ChargeEach = Callable[[Mapping[Sending, int]], Mapping[Sending, Refusal]]


def append_together(
    sendings: Sequence[Sending], charge_each: ChargeEach
) -> dict[Sending, Run | Refusal]:
    """One statement reads the runs, and one writes them."""
    answers: dict[Sending, Run | Refusal] = {}
    steps: dict[Sending, Step] = {}
    runs = read_progress_of({sending.run_id for sending in sendings})
    busy = set()
    for sending in sendings:
        run = runs.get(sending.run_id)
        if not run or run.player_id != sending.player_id:
            answers[sending] = no_such_run()
        elif run.id not in busy:
            try:
                if step := plan_step(run, sending):
                    steps[sending] = step
                    busy.add(run.id)
                else:
                    answers[sending] = run
            except Refusal as refusal:
                answers[sending] = refusal

    answers |= charge_each({sending: step.size for sending, step in steps.items()})
    taken = _take({sending: step for sending, step in steps.items() if sending not in answers})
    answers |= {sending: step.after for sending, step in taken.items()}
    announce(taken.values())

    # What is left came after another for the same run, or met a run that was locked or changed.
    for sending in (sending for sending in sendings if sending not in answers):
        charge = free if sending in steps else partial(_charge_one, charge_each, sending)
        try:
            answers[sending] = append_sending(sending, charge)
        except Refusal as refusal:
            answers[sending] = refusal
    return answers


def _take(steps: Mapping[Sending, Step]) -> dict[Sending, Step]:
    has_ends = any(step.outcome is not None for step in steps.values())
    with transaction.atomic() if has_ends else nullcontext():
        written = write_progress_of([step.change for step in steps.values()])
        taken = {sending: step for sending, step in steps.items() if sending.run_id in written}
        for step in taken.values():
            step.end_if_claimed()
    return taken


def _charge_one(charge_each: ChargeEach, sending: Sending, size: int) -> None:
    if refusal := charge_each({sending: size}).get(sending):
        raise refusal
