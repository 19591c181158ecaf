from celery.schedules import crontab

from config.celery import app, repeat
from leaderboard.desk.moderators import mail_moderators
from leaderboard.desk.spreading import spread_interrupted


@app.task
def remind_moderators() -> None:
    mail_moderators()


@app.task
def finish_rulings() -> None:
    spread_interrupted()


repeat(finish_rulings, 60)
repeat(remind_moderators, crontab(hour=8, minute=0))
