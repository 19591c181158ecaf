from celery.schedules import crontab

from config.celery import app, repeat
from leaderboard.desk.moderators import mail_moderators


@app.task
def remind_moderators() -> None:
    mail_moderators()


repeat(remind_moderators, crontab(hour=8, minute=0))
