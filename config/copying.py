"""Copying the embedded database: to a backup, or into PostgreSQL."""

import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from django.apps import apps
from django.conf import settings
from django.core.management import CommandError
from django.core.management.color import no_style
from django.db import connection, transaction
from django.db.migrations.recorder import MigrationRecorder

from config.data_folder import DATABASE_FILE, SECRET_KEY_FILE, data_folder


def back_up(folder: Path) -> None:
    """Make a new data folder that holds the site as it is at one moment, even while it runs."""
    file = _existing(Path(connection.settings_dict["NAME"]))
    folder.mkdir(mode=0o700, parents=True)
    try:
        shutil.copy(data_folder() / SECRET_KEY_FILE, folder)
        # Under its real name only once it is whole.
        draft = folder / "unfinished"
        with _reading(file, spare=folder) as source, closing(sqlite3.connect(draft)) as copy:
            source.backup(copy)
        draft.rename(folder / DATABASE_FILE)
    except BaseException:
        shutil.rmtree(folder, ignore_errors=True)
        raise


@transaction.atomic
def copy_to_postgres() -> int:
    """Fill a migrated, unused PostgreSQL database, and give the number of rows.

    Rows go over as they are stored, since `dumpdata` would cut the times that break ties.
    """
    people = [apps.get_model(name) for name in ("accounts.Player", settings.AUTH_USER_MODEL)]
    if any(model.objects.exists() for model in people):
        raise CommandError("The PostgreSQL database already has players. Use an empty one.")
    models = apps.get_models(include_auto_created=True)
    models = [model for model in models if model._meta.managed and not model._meta.proxy]
    quote, rows = connection.ops.quote_name, 0
    with _reading(_existing(data_folder() / DATABASE_FILE)) as source:
        source.execute("BEGIN")
        applied = set(source.execute("SELECT app, name FROM django_migrations"))
        if applied != set(MigrationRecorder(connection).applied_migrations()):
            raise CommandError(
                "The embedded database is of another release. "
                "Run `pipeyard migrate` without DATABASE_URL first."
            )
        with connection.cursor() as cursor:
            # Migrating made content types and permissions, perhaps under other ids.
            cursor.execute(f"TRUNCATE {', '.join(quote(m._meta.db_table) for m in models)}")
            for model in models:
                table = quote(model._meta.db_table)
                columns = ", ".join(quote(str(field.column)) for field in model._meta.local_fields)
                with cursor.copy(f"COPY {table} ({columns}) FROM STDIN") as copy:
                    for row in source.execute(f"SELECT {columns} FROM {table}"):
                        copy.write_row(row)
                        rows += 1
            for statement in connection.ops.sequence_reset_sql(no_style(), models):
                cursor.execute(statement)
    return rows


def _existing(file: Path) -> Path:
    if not file.is_file():
        raise CommandError(f"There is no database at {file}. Check PIPEYARD_DATA.")
    return file


@contextmanager
def _reading(file: Path, spare: Path | None = None) -> Iterator[sqlite3.Connection]:
    """Even to read, SQLite needs an index beside the file, unless a running site has made it.

    Where it cannot make one, the database and its log are read from a copy under `spare`.
    """
    with closing(sqlite3.connect(file, timeout=20)) as source:
        try:
            source.execute("PRAGMA schema_version")
        except sqlite3.OperationalError:
            pass
        else:
            yield source
            return
    with TemporaryDirectory(dir=spare) as folder:
        before = _parts_of(file)
        for part in before:
            shutil.copyfile(part, Path(folder, part.name))
        if _parts_of(file) != before:
            raise CommandError("The database changed while it was copied. Stop the site first.")
        with closing(sqlite3.connect(Path(folder, file.name))) as source:
            yield source


def _parts_of(file: Path) -> dict[Path, int]:
    """The database and its log, each with the time of its last change."""
    parts = (file, file.with_name(f"{file.name}-wal"))
    return {part: part.stat().st_mtime_ns for part in parts if part.exists()}
