from config.celery import app, repeat
from daily.attempts import end_overdue_attempts
from daily.definition import GIANT
from daily.puzzles import deal_ahead


@app.task
def deal_week() -> None:
    deal_ahead()


@app.task
def deal_giants() -> None:
    deal_ahead(GIANT)


@app.task
def close_days() -> None:
    end_overdue_attempts()


repeat(deal_week, 3600, at_start=True)
repeat(deal_giants, 3600, at_start=True)
repeat(close_days, 600, at_start=True)
