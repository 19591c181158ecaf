"""The site as separate web, worker and scheduler processes."""

import os
import signal
from contextlib import suppress

from tests.waiting import wait_for


class Cluster:
    """Runs commands with a prepared site's settings, and kills them all when it closes."""

    def __init__(self, site):
        self.site, self.commands, self.running = site, {}, {}

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for name in list(self.running):
            self.kill(name)

    def start_all(self, *, web=1, workers=1):
        self.site.manage("migrate")
        self.start("worker", "worker", f"--processes={workers}")
        self.start("scheduler", "scheduler")
        self.start("web", "web", f"--port={self.site.port}", f"--processes={web}")
        self.wait_for_web()

    def start(self, name, *args):
        """With no arguments, starts again what last ran under this name."""
        self.commands[name] = args or self.commands[name]
        self.running[name] = self.site.spawn(*self.commands[name])

    def wait_for_web(self):
        wait_for(lambda: self.site.is_ready(self.running["web"]), seconds=120)

    def kill(self, name):
        process = self.running.pop(name)
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
        process.wait(timeout=30)
