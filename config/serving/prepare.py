"""What `pipeyard serve` does before it starts any process."""

import signal
import socket
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from django.apps import apps
from django.conf import settings
from django.contrib.contenttypes.models import ContentType
from django.core.management import CommandError, call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor


@contextmanager
def ctrl_c_held() -> Iterator[None]:
    """A first Ctrl-C ends the process after the block, and any later one at once.

    A KeyboardInterrupt would not do. Python drops one that lands in a finalizer, and one that
    lands between a migration and Django's record of it leaves a database that cannot be migrated.
    """
    signal.signal(signal.SIGINT, lambda *_: signal.signal(signal.SIGINT, signal.SIG_DFL))
    yield
    was_pressed = signal.signal(signal.SIGINT, signal.SIG_DFL) == signal.SIG_DFL
    if was_pressed:
        sys.exit(130)


def check_address(host: str, port: int) -> str:
    """The host's IP address, once it is known that the port is free there."""
    if not 1 <= port <= 65535:
        raise CommandError(f"The port must be from 1 to 65535, not {port}.")
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        with socket.socket(family) as probe:
            probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
            probe.bind((host, port))
            return str(probe.getsockname()[0])
    except OSError as error:
        raise CommandError(
            f"Cannot listen on {host} port {port}: {error.strerror}. "
            "Choose another with --port or --host."
        ) from error


def check_database() -> None:
    # Past the pool, which would wait and then report only that it had waited.
    driver = connection.Database  # type: ignore[attr-defined]
    try:
        with closing(driver.connect(**connection.get_connection_params())) as probe:
            probe.execute("SELECT 1")
    except driver.Error as error:
        raise CommandError(f"Cannot open the database: {' '.join(str(error).split())}") from error


def is_migrated() -> bool:
    executor = MigrationExecutor(connection)
    return not executor.migration_plan(executor.loader.graph.leaf_nodes())


def migrate_if_needed() -> None:
    # Migrating ends by making content types, so without them all it was interrupted.
    if not is_migrated() or ContentType.objects.count() < len(apps.get_models()):
        call_command("migrate", interactive=False, verbosity=0)


def require_migrated_database() -> None:
    check_database()
    if not is_migrated():
        raise CommandError("The database is not up to date. Run `pipeyard migrate` first.")


def collect_static_files() -> None:
    """Collect this release's files, unless an earlier start got to the end of that."""
    root = Path(settings.STATIC_ROOT)
    finished = root.with_name(f"{root.name}.collected")
    if settings.DEBUG or (finished.exists() and root.is_dir()):
        return
    finished.unlink(missing_ok=True)
    root.mkdir(parents=True, exist_ok=True)
    call_command("collectstatic", interactive=False, clear=True, verbosity=0)
    finished.touch()
