"""Granian's web processes. This one supervises them, and restarts any that dies."""

import socket
import threading
import time
from collections.abc import Callable
from importlib import import_module
from typing import Any

from granian import Granian
from granian.constants import Interfaces
from granian.log import LogLevels

from config.serving.children import exit_with_parent


def run_web(address: str, port: int, on_ready: Callable[[], None], *, processes: int = 1) -> None:
    web = Granian(
        "config.wsgi:application",
        address=address,
        port=port,
        interface=Interfaces.WSGI,
        workers=processes,
        blocking_threads=4,
        # Granian counts open connections against this, and each player keeps one open.
        backpressure=4096,
        websockets=False,
        log_level=LogLevels.error,
        respawn_failed_workers=True,
        workers_kill_timeout=2,
    )
    threading.Thread(target=_await_port, args=(address, port, on_ready), daemon=True).start()
    web.serve(target_loader=_load_application, wrap_loader=False)


def _load_application() -> Any:
    exit_with_parent()
    return import_module("config.wsgi").application


def _await_port(address: str, port: int, on_ready: Callable[[], None]) -> None:
    family = socket.AF_INET6 if ":" in address else socket.AF_INET
    while True:
        time.sleep(0.02)
        with socket.socket(family) as probe:
            if probe.connect_ex((address, port)) == 0:
                return on_ready()
