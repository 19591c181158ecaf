"""A real `pipeyard serve`, for tests and benchmarks.

with running_site(PIPEYARD_DEBUG="1") as site:
    page.goto(site.url + "/rush/")
"""

import os
import signal
import subprocess
import sys
import tempfile
import urllib.request
from contextlib import ExitStack, contextmanager, suppress
from functools import cache
from pathlib import Path

from tests import services
from tests.waiting import free_port, wait_for

ROOT = Path(__file__).resolve().parent.parent
MANAGE = [sys.executable, str(ROOT / "manage.py")]


class Site:
    """`url` has no final slash. `console` is the file that takes all the site's output.

    It is the embedded default unless `env` names DATABASE_URL or REDIS_URL.
    """

    def __init__(self, folder, **env):
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.data = Path(folder) / "data"
        self.console = Path(folder) / "console.log"
        self.env = {
            **os.environ,
            "DATABASE_URL": "",
            "REDIS_URL": "",
            "PIPEYARD_FAIR_PLAY": "0",
            "PYTHONUNBUFFERED": "1",
            "PIPEYARD_DATA": str(self.data),
            **env,
        }
        self.command, self.cwd, self.process = MANAGE, None, None

    def run_from(self, program):
        """Use an installed `pipeyard` command from now on, out of reach of the checkout."""
        self.command, self.cwd = [program], self.console.parent
        self.env["PYTHONPATH"] = ""

    def start(self):
        self.process = self.spawn("serve", "--port", str(self.port))
        wait_for(lambda: self.is_ready(self.process), seconds=120)

    def spawn(self, *args):
        """Start a command in a process group of its own."""
        with self.console.open("a") as console:
            return subprocess.Popen(
                [*self.command, *args],
                env=self.env,
                cwd=self.cwd,
                stdin=subprocess.DEVNULL,
                stdout=console,
                stderr=console,
                start_new_session=True,
            )

    def stop(self):
        """Press Ctrl-C, and give the exit status."""
        if self.process.poll() is None:
            os.killpg(self.process.pid, signal.SIGINT)
        try:
            return self.process.wait(timeout=30)
        finally:
            if self.process.poll() is None:
                os.killpg(self.process.pid, signal.SIGKILL)

    def manage(self, *args, input=None):
        """Run a command against this site, and give its output."""
        done = self._run(args, input=input)
        assert done.returncode == 0, done.stderr
        return done.stdout

    def refusal(self, *args):
        """Run a command that must fail with a single line, and give the line."""
        done = self._run(args, timeout=60)
        assert (done.returncode, done.stdout, done.stderr.count("\n")) == (1, "", 1), done
        return done.stderr

    def python(self, code):
        """Run Python with this site's settings, and give what it prints."""
        return self.manage("shell", "--no-imports", "--verbosity=0", "--command", code)

    def _run(self, args, **options):
        command = [*self.command, *args]
        return subprocess.run(
            command, env=self.env, cwd=self.cwd, capture_output=True, text=True, **options
        )

    def is_ready(self, process):
        assert process.poll() is None, self.console.read_text()
        opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        with suppress(OSError), opener.open(f"{self.url}/healthz", timeout=10):
            return True
        return False


@cache
def _static_folder():
    """One for all the sites of a test run, as compressing the files takes seconds."""
    return tempfile.TemporaryDirectory(prefix="pipeyard-static-")


@contextmanager
def prepared_site(**env):
    """A site that has not started yet. It gets services of its own if the tests use them."""
    with ExitStack() as stack:
        if services.WANTED and "DATABASE_URL" not in env:
            env = {**stack.enter_context(services.running_services()).env, **env}
        site = Site(stack.enter_context(tempfile.TemporaryDirectory(prefix="pipeyard-")), **env)
        site.data.mkdir()
        (site.data / "static").symlink_to(_static_folder().name)
        stack.callback(lambda: site.process and site.stop())
        try:
            yield site
        except Exception as error:
            if site.console.exists():
                error.add_note(f"The site's last output:\n{site.console.read_text()[-20_000:]}")
            raise


@contextmanager
def running_site(**env):
    with prepared_site(**env) as site:
        site.start()
        yield site
