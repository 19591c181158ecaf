import logging

from config.celery import app, repeat
from duels.course import duels_to_look_at, look_at
from duels.pairing import clear_leftovers
from duels.ratings import rate_stale_duels

logger = logging.getLogger(__name__)

SWEEP_SECONDS = 3
# A ruling on an old duel can move many ratings. Verdicts must not wait behind all of them.
RATED_IN_A_SWEEP = 50


@app.task
def sweep() -> None:
    """End the duels that a player has gone from, and rate what is still to be rated."""
    for duel_id in list(duels_to_look_at().values_list("pk", flat=True)):
        try:
            look_at(duel_id)
        except Exception:
            # One duel's fault must not hold up the others.
            logger.exception("Duel %d could not go on.", duel_id)
    rate_stale_duels(RATED_IN_A_SWEEP)


@app.task
def clear_out() -> None:
    clear_leftovers()


repeat(sweep, SWEEP_SECONDS, at_start=True)
repeat(clear_out, 600)
