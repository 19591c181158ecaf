import logging

from celery.schedules import crontab
from django.utils import timezone

from config.celery import app, repeat
from rooms.opening import clear_idle_rooms
from rooms.presence import mark_silent_as_away
from rooms.reports import mail_about_names
from rooms.rounds import advance, due_rounds

logger = logging.getLogger(__name__)

SWEEP_SECONDS = 3


@app.task
def sweep() -> None:
    """Take the steps that no reader or verdict has taken."""
    for room_id in list(due_rounds(timezone.now()).values_list("room", flat=True)):
        try:
            advance(room_id)
        except Exception:
            # One room's fault must not hold up the others.
            logger.exception("The round in room %d could not go on.", room_id)
    mark_silent_as_away()


@app.task
def clear_out() -> None:
    clear_idle_rooms()


@app.task
def remind_moderators() -> None:
    mail_about_names()


repeat(remind_moderators, crontab(hour=8, minute=0))
repeat(sweep, SWEEP_SECONDS, at_start=True)
repeat(clear_out, 3_600, at_start=True)
