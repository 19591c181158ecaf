from celery.schedules import crontab

from config.celery import app, repeat
from leaderboard.desk.models import Report
from leaderboard.desk.moderators import mail_moderators
from leaderboard.desk.reports import follow_names
from leaderboard.desk.spreading import spread_interrupted


@app.task
def remind_moderators() -> None:
    # For the reports whose task was lost, or whose run was deleted.
    follow_names(Report.objects.all())
    mail_moderators()


@app.task
def follow_reports(ids: list[int]) -> None:
    follow_names(Report.objects.filter(id__in=ids))


@app.task
def finish_rulings() -> None:
    spread_interrupted()


repeat(finish_rulings, 60)
repeat(remind_moderators, crontab(hour=8, minute=0))
