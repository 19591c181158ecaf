"""Uvicorn's web processes. This one supervises them, and restarts any that dies.

Uvicorn's own supervisor would load the site anew in each, where a fork shares its memory.
"""

import gc
import logging
import multiprocessing
import resource
import signal
import socket
import sys
import time
from collections.abc import Callable
from contextlib import ExitStack
from importlib import import_module
from typing import Any

import uvicorn

from config.serving.children import exit_with_parent
from config.serving.connections import (
    IDLE_SECONDS,
    MESSAGE_BYTES,
    STALL_SECONDS,
    ImpatientHttp,
    ImpatientSocket,
)

logger = logging.getLogger(__name__)

BACKLOG = 2048
# Each player keeps a connection and a socket open, and the usual limit is 1,024 files.
# macOS allows this many.
OPEN_FILES = 10_240
STOP_SECONDS = 2
# A thread waits this long for its turn after each query, perhaps while it holds a table's lock.
SWITCH_SECONDS = 0.001
# Every request leaves cycles behind. Clearing them often keeps each pause short.
COLLECT_AFTER = (3_000, 5, 100)


def run_web(address: str, port: int, on_ready: Callable[[], None], *, processes: int = 1) -> None:
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, min(hard, OPEN_FILES)), hard))
    import_module("config.asgi")
    stops: list[int] = []
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, lambda number, _: stops.append(number))

    # They stay open here, so requests wait while a web process is replaced.
    with ExitStack() as stack:
        listeners = [stack.enter_context(each) for each in _listeners(address, port, processes)]
        on_ready()
        children = [_start(listener) for listener in listeners]
        while not stops:
            for index, child in enumerate(children):
                if not child.is_alive() and not stops:
                    logger.error("A web process stopped unexpectedly. Starting another.")
                    children[index] = _start(listeners[index])
            time.sleep(0.2)
    _stop(children)


def server_for(application: Any) -> uvicorn.Server:
    config = uvicorn.Config(
        application,
        loop="uvloop",
        http=ImpatientHttp,
        ws=ImpatientSocket,
        ws_max_size=MESSAGE_BYTES,
        ws_ping_interval=STALL_SECONDS,
        ws_ping_timeout=STALL_SECONDS,
        # It would cost each socket far more memory than its short messages save.
        ws_per_message_deflate=False,
        lifespan="off",
        backlog=BACKLOG,
        timeout_keep_alive=IDLE_SECONDS,
        # PIPEYARD_PROXIES says whom to believe.
        proxy_headers=False,
        server_header=False,
        log_config=None,
        log_level="error",
        access_log=False,
    )
    return uvicorn.Server(config)


def _listeners(address: str, port: int, count: int) -> list[socket.socket]:
    """Linux deals connections evenly to several. With one, a process can take most of them."""
    # This also finds a port that is in use, which shared listeners would join without a word.
    listener = _listen(address, port)
    if count == 1 or sys.platform != "linux":
        return [listener] * count
    listener.close()
    return [_listen(address, port, shared=True) for _ in range(count)]


def _listen(address: str, port: int, *, shared: bool = False) -> socket.socket:
    is_ipv6 = ":" in address
    family = socket.AF_INET6 if is_ipv6 else socket.AF_INET
    return socket.create_server(
        (address, port), family=family, backlog=BACKLOG, reuse_port=shared, dualstack_ipv6=is_ipv6
    )


def _start(listener: socket.socket) -> multiprocessing.Process:
    child = multiprocessing.Process(target=_serve, args=[listener], name="pipeyard-web")
    child.start()
    return child


def _serve(listener: socket.socket) -> None:
    # Uvicorn takes both over, and raises them again when it has stopped.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    exit_with_parent()
    sys.setswitchinterval(SWITCH_SECONDS)
    gc.set_threshold(*COLLECT_AFTER)
    server_for(import_module("config.asgi").application).run([listener])


def _stop(children: list[multiprocessing.Process]) -> None:
    """Requests that have begun get a moment to finish."""
    for child in children:
        child.terminate()
    deadline = time.monotonic() + STOP_SECONDS
    for child in children:
        child.join(max(0, deadline - time.monotonic()))
        child.kill()
