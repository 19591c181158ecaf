"""The processes of `pipeyard serve`.

This one supervises two children, and restarts either if it dies: Granian's web process, and
the Celery worker, which holds the scheduler as a thread and runs tasks in a child of its own.
"""

import gc
import multiprocessing
import socket
import sys
import threading
import time
from collections.abc import Callable
from importlib import import_module
from typing import Any

from django.conf import settings
from django.db import connections
from granian import Granian
from granian.constants import Interfaces
from granian.log import LogLevels

from config.serving.orphans import exit_with_parent
from config.serving.worker import Worker


def run_site(address: str, port: int, on_ready: Callable[[], None]) -> None:
    if sys.platform == "linux":
        _load_before_forking()
    web = Granian(
        "config.wsgi:application",
        address=address,
        port=port,
        interface=Interfaces.WSGI,
        blocking_threads=4,
        # Granian counts open connections against this, and each player keeps one open.
        backpressure=4096,
        websockets=False,
        log_level=LogLevels.error,
        respawn_failed_workers=True,
        workers_kill_timeout=2,
    )
    worker = Worker()
    worker.start()
    threading.Thread(target=_await_port, args=(address, port, on_ready), daemon=True).start()
    try:
        web.serve(target_loader=_load_web, wrap_loader=False)
    finally:
        worker.stop()


def _load_before_forking() -> None:
    """Children then start at once and share this memory instead of each loading a copy."""
    multiprocessing.set_start_method("fork", force=True)
    import_module(settings.ROOT_URLCONF)
    connections.close_all()
    gc.freeze()


def _load_web() -> Any:
    exit_with_parent()
    return import_module("config.wsgi").application


def _await_port(address: str, port: int, on_ready: Callable[[], None]) -> None:
    family = socket.AF_INET6 if ":" in address else socket.AF_INET
    while True:
        time.sleep(0.02)
        with socket.socket(family) as probe:
            if probe.connect_ex((address, port)) == 0:
                return on_ready()
