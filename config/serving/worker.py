"""The Celery worker and the scheduler."""

import logging
import multiprocessing
import os
import signal
import threading
import warnings
from contextlib import suppress
from typing import Any

from celery import beat, signals
from celery.apps.worker import install_worker_term_handler  # type: ignore[attr-defined]

from config.celery import app
from config.serving.children import exit_with_parent
from config.serving.scheduler import Scheduler

logger = logging.getLogger(__name__)

# Django's system checks are left to `pipeyard check`, to keep starts short.
os.environ["CELERY_SKIP_CHECKS"] = "1"


def run_worker(processes: int) -> None:
    # The warning is about unpickling messages as root, and these are JSON.
    warnings.filterwarnings("ignore", "You're running the worker with superuser privileges")
    # Only the prefork pool enforces time limits.
    options = "--pool=prefork --without-gossip --without-mingle --without-heartbeat"
    app.start(["--quiet", "worker", f"--concurrency={processes}", *options.split()])


def run_scheduler() -> None:
    app.loader.import_default_modules()  # Each app schedules its jobs in its `tasks.py`.
    beat.Service(app, scheduler_cls=Scheduler).start()


class SupervisedWorker:
    """While open, keeps a child process running that is both the worker and the scheduler."""

    def __init__(self) -> None:
        self._stopping = threading.Event()
        self._keeper = threading.Thread(target=self._keep_running)

    def __enter__(self) -> None:
        self._spawn()
        self._keeper.start()

    def __exit__(self, *_: object) -> None:
        self._stopping.set()
        self._keeper.join()
        self._process.terminate()
        self._process.join(timeout=2)
        self._kill_group()

    def _spawn(self) -> None:
        self._process = multiprocessing.Process(target=_work, name="pipeyard-worker")
        self._process.start()

    def _keep_running(self) -> None:
        while not self._stopping.wait(1):
            if not self._process.is_alive():
                logger.error("The worker stopped unexpectedly. Starting another.")
                self._kill_group()
                self._spawn()

    def _kill_group(self) -> None:
        assert self._process.pid
        self._process.kill()
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(self._process.pid, signal.SIGKILL)


def _work() -> None:
    # In a group of its own it misses the terminal's Ctrl-C, and is stopped once, by its parent.
    os.setpgrp()
    exit_with_parent()
    signals.worker_ready.connect(_when_ready)
    run_worker(processes=1)


def _when_ready(sender: Any, **_: Any) -> None:
    # Celery's usual handler says goodbye on the console, even when it is told to be quiet.
    install_worker_term_handler(sender.controller, verbose=False)
    threading.Thread(target=run_scheduler, daemon=True).start()
