import sqlite3
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError
from django.db import connection

from config.copying import back_up


class Command(BaseCommand):
    help = "Copy the embedded database and the secret key to a new folder. The site may be running."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("folder", type=Path, help="It must not exist yet.")

    def handle(self, *args: Any, folder: Path, **options: Any) -> None:
        if connection.vendor != "sqlite":
            raise CommandError("This site is on PostgreSQL. Back it up with pg_dump.")
        try:
            back_up(folder)
        except (OSError, sqlite3.Error) as error:
            raise CommandError(f"Cannot back up to {folder}: {error}") from error
        self.stdout.write(f"Backed up to {folder}")
