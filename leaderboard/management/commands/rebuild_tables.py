from typing import Any

from django.core.management import BaseCommand

from leaderboard.models import Entry, Table
from leaderboard.standings import rebuild_standings
from sequences.entries import rebuild_copies


class Command(BaseCommand):
    help = "Work out every table's rows and ranks afresh from the entries."

    def handle(self, *args: Any, **options: Any) -> None:
        entered = Entry.objects.values_list("table", flat=True).distinct()
        for table in sorted({*entered, *Table.objects.values_list("name", flat=True)}):
            rebuild_standings(table)
            self.stdout.write(f"Rebuilt {table}")
        rebuild_copies()
