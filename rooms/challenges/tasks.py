from config.celery import app, repeat
from rooms.challenges.sending import clear_old_challenges


@app.task
def clear_out() -> None:
    clear_old_challenges()


repeat(clear_out, 3_600)
