from typing import Any

from django.core.management import BaseCommand, CommandError, call_command
from django.db import connection

from config.copying import copy_to_postgres
from config.serving.prepare import check_database


class Command(BaseCommand):
    help = "Copy the embedded database in PIPEYARD_DATA into the empty one at DATABASE_URL."
    requires_system_checks = []

    def handle(self, *args: Any, **options: Any) -> None:
        if connection.vendor != "postgresql":
            raise CommandError("Set DATABASE_URL to the PostgreSQL database to fill.")
        check_database()
        call_command("migrate", interactive=False, verbosity=0)
        self.stdout.write(f"Copied {copy_to_postgres():,} rows")
