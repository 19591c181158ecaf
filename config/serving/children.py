"""Starting child processes, and leaving none behind."""

import gc
import multiprocessing
import os
import signal
import sys
import threading
import time
from concurrent.futures import Executor, ProcessPoolExecutor, ThreadPoolExecutor
from importlib import import_module

from django.conf import settings
from django.db import connection


def one_helper() -> Executor:
    """For work on another core, where forking is safe."""
    if sys.platform != "linux":
        return ThreadPoolExecutor(1)
    return ProcessPoolExecutor(1, multiprocessing.get_context("fork"), _begin_helping)


def _begin_helping() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent to answer.
    exit_with_parent()


def prepare_to_fork() -> None:
    """Load the site here, so that children start at once and share this memory."""
    if sys.platform == "linux":
        multiprocessing.set_start_method("fork", force=True)
    import_module(settings.ROOT_URLCONF)
    connection.close()
    if hasattr(connection, "close_pool"):
        connection.close_pool()
    gc.freeze()


def exit_with_parent() -> None:
    """End this process, and the group it leads, if its parent is killed without warning."""
    parent = os.getppid()

    def watch() -> None:
        while os.getppid() == parent:
            time.sleep(0.5)
        if os.getpgrp() == os.getpid():
            os.killpg(os.getpid(), signal.SIGKILL)
        os._exit(1)

    threading.Thread(target=watch, daemon=True).start()
