"""A PostgreSQL and a Redis of our own, each on a free port with a temporary folder."""

import os
import shutil
import signal
import socket
import subprocess
import tempfile
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import psycopg

from tests.waiting import free_port, wait_for

# Whether the tests and the sites that they start use these in place of the embedded default.
WANTED = bool(os.environ.get("PIPEYARD_TEST_SERVICES"))


def postgres_program(name):
    # Debian keeps the server's programs off the PATH.
    found = [*sorted(Path("/usr/lib/postgresql").glob(f"*/bin/{name}")), shutil.which(name)]
    assert found[0], f"Install PostgreSQL: {name} was not found."
    return str(found[0])


class Service:
    def __init__(self, folder):
        self.folder, self.port, self.process = Path(folder), free_port(), None

    def _launch(self, command, **options):
        with (self.folder / "log").open("a") as log:
            self.process = subprocess.Popen(
                command, cwd=self.folder, stdout=log, stderr=log, start_new_session=True, **options
            )

        def is_up():
            assert self.process.poll() is None, (self.folder / "log").read_text()
            return self._answers()

        wait_for(is_up)

    def crash(self):
        """Stop with no chance to write anything more."""
        if self.process and self.process.poll() is None:
            self.process.send_signal(self.CRASH)
            self.process.wait()


class Postgres(Service):
    CRASH = signal.SIGQUIT

    def __init__(self, folder):
        super().__init__(folder)
        self.url = f"postgres://pipeyard@127.0.0.1:{self.port}/postgres"
        # PostgreSQL refuses to run as root.
        self.user = "postgres" if os.geteuid() == 0 else None
        if self.user:
            shutil.chown(folder, self.user)
        options = "--username=pipeyard --auth=trust --encoding=UTF8 --no-locale --no-sync"
        command = [postgres_program("initdb"), *options.split(), "data"]
        subprocess.run(command, cwd=folder, user=self.user, check=True, capture_output=True)

    def start(self):
        options = ["-D", "data", "-h", "127.0.0.1", "-p", str(self.port), "-k", ""]
        self._launch([postgres_program("postgres"), *options], user=self.user)

    def _answers(self):
        with suppress(psycopg.OperationalError), psycopg.connect(self.url):
            return True
        return False


class Redis(Service):
    """It saves nothing, so each start is an empty one."""

    CRASH = signal.SIGKILL

    def __init__(self, folder):
        super().__init__(folder)
        self.url = f"redis://127.0.0.1:{self.port}/0"

    def start(self):
        options = ["--bind", "127.0.0.1", "--port", str(self.port), "--save", ""]
        self._launch(["redis-server", *options])

    def _answers(self):
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0


class Services:
    def __init__(self, postgres, redis):
        self.postgres, self.redis = postgres, redis
        self.env = {"DATABASE_URL": postgres.url, "REDIS_URL": redis.url}


@contextmanager
def running_services():
    with ExitStack() as stack:
        started = []
        for kind in (Postgres, Redis):
            service = kind(stack.enter_context(tempfile.TemporaryDirectory(prefix="pipeyard-")))
            stack.callback(service.crash)
            service.start()
            started.append(service)
        yield Services(*started)
