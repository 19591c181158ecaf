from typing import Any

from django.core.management import BaseCommand

from games.verification import retry_set_aside_runs


class Command(BaseCommand):
    help = "Verify again the runs that were set aside because checking them kept failing."

    def handle(self, *args: Any, **options: Any) -> None:
        self.stdout.write(f"Runs to be verified again: {retry_set_aside_runs()}")
