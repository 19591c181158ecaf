"""The Celery worker and scheduler of `pipeyard serve`."""

import logging
import multiprocessing
import os
import signal
import threading
import warnings
from contextlib import suppress
from typing import Any

from celery import beat, signals

from config.celery import app
from config.serving.orphans import exit_with_parent

logger = logging.getLogger(__name__)


class Worker:
    """Keeps one worker process running until told to stop."""

    def __init__(self) -> None:
        self._stopping = threading.Event()
        self._keeper = threading.Thread(target=self._keep_running)

    def start(self) -> None:
        self._spawn()
        self._keeper.start()

    def stop(self) -> None:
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
    os.environ["CELERY_SKIP_CHECKS"] = "1"
    # The warning is about unpickling messages as root, and these are JSON.
    warnings.filterwarnings("ignore", "You're running the worker with superuser privileges")
    signals.worker_ready.connect(_start_scheduler)
    # Only the prefork pool enforces time limits.
    options = "--pool=prefork --concurrency=1 --without-gossip --without-mingle --without-heartbeat"
    # Without an event loop, which the folder broker lacks, a worker that has reached its
    # prefetch limit waits two seconds before it looks for more.
    app.start(["--quiet", "worker", *options.split(), "--prefetch-multiplier=0"])


def _start_scheduler(**_: Any) -> None:
    scheduler = beat.Service(app, scheduler_cls=app.conf.beat_scheduler)
    threading.Thread(target=scheduler.start, daemon=True).start()
