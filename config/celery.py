"""The Celery app, and how the site's apps hand it work. Each app keeps its tasks in `tasks.py`."""

import logging
import os
import time
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime
from typing import TYPE_CHECKING, Any

from celery import Celery, signals
from celery.schedules import crontab
from django.db import close_old_connections, transaction

from config.logs import request_id

if TYPE_CHECKING:
    from celery import Task

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")

logger = logging.getLogger(__name__)

app = Celery("pipeyard")
app.config_from_object("django.conf:settings", namespace="CELERY")
app.autodiscover_tasks()


def repeat(task: "Task[Any, Any]", every: float | crontab, *, at_start: bool = False) -> None:
    """Have the scheduler queue a task every so many seconds, or by a crontab."""
    # Rounds that pile up behind a backlog are dropped instead of run one after another.
    expires = None if isinstance(every, crontab) else every * 3
    app.add_periodic_task(every, task.s(), name=task.name, expires=expires)
    if at_start:
        signals.worker_ready.connect(lambda **_: task.delay(), weak=False, dispatch_uid=task.name)


class _Sender:
    """Talks to the broker from a thread of its own, and leaves a failing broker alone a while."""

    REST_SECONDS = 2

    def __init__(self) -> None:
        self.thread = ThreadPoolExecutor(1, thread_name_prefix="enqueue")
        self.resting_until = 0.0

    def send(
        self,
        task: "Task[Any, Any]",
        args: tuple[object, ...],
        request: str,
        at: datetime | None = None,
    ) -> None:
        if time.monotonic() < self.resting_until:
            return
        request_id.set(request)
        try:
            task.apply_async(args, eta=at, headers={"request_id": request})  # type: ignore[arg-type]
        except Exception as error:
            self.resting_until = time.monotonic() + self.REST_SECONDS
            logger.warning("Could not queue %s: %s", task.name, error)


_sender = _Sender()


def enqueue(task: "Task[Any, Any]", *args: object, at: datetime | None = None) -> None:
    """Queue a task after the commit. It never waits or fails, so the task may be lost:
    whoever calls this also needs a sweep that finds the work in the database."""
    if app.conf.task_always_eager:
        transaction.on_commit(lambda: task.delay(*args))
    else:
        transaction.on_commit(
            lambda: _sender.thread.submit(_sender.send, task, args, request_id.get(), at)
        )


def broker_is_up() -> bool:
    try:
        with app.connection_for_write() as connection:
            connection.ensure_connection(max_retries=0)
    except Exception:
        return False
    return True


@signals.task_prerun.connect
def _begin_like_a_request(task: "Task[Any, Any]", **_: Any) -> None:
    if not task.request.is_eager:
        request_id.set(getattr(task.request, "request_id", "-"))
        close_old_connections()


@signals.setup_logging.connect
def _keep_django_logging(**_: Any) -> None:
    """Celery leaves logging alone when this signal has a receiver."""
