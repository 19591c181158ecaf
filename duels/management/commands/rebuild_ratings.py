from typing import Any

from django.core.management import BaseCommand

from duels.ratings import rebuild_ratings


class Command(BaseCommand):
    help = "Work out every duel's result and every rating afresh from the games."

    def handle(self, *args: Any, **options: Any) -> None:
        self.stdout.write(f"Duels rated afresh: {rebuild_ratings():,}")
