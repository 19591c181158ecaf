import logging
from concurrent.futures import ThreadPoolExecutor

from django.db import connection

from accounts.mail_queue import send_due_mail
from config.celery import app, repeat

logger = logging.getLogger(__name__)

# The worker may have one process, and verdicts must not wait for a mail server that hangs.
_mail_thread = ThreadPoolExecutor(1, thread_name_prefix="mail")


@app.task
def send_waiting_mail() -> None:
    if app.conf.task_always_eager:
        send_due_mail()
    else:
        _mail_thread.submit(_send_in_thread)


def _send_in_thread() -> None:
    try:
        send_due_mail()
    except Exception:
        logger.exception("The waiting mail could not be gone through")
    finally:
        connection.close()


repeat(send_waiting_mail, 15, at_start=True)
