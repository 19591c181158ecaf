from random import Random
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser, call_command

from leaderboard.desk.demo import crowd
from leaderboard.models import Entry
from sequences.demo import clear_away, live_in

FEWEST, MOST = 2, 1_000


class Command(BaseCommand):
    help = "Fill an empty site with simulated players, or remove them."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "--players", type=int, default=len(crowd.PEOPLE), help="how many play like people"
        )
        parser.add_argument("--force", action="store_true", help="add them beside real entries")
        parser.add_argument("--remove", action="store_true", help="delete every simulated player")

    def handle(self, *args: Any, players: int, force: bool, remove: bool, **options: Any) -> None:
        if not FEWEST <= players <= MOST:
            raise CommandError(f"--players takes {FEWEST} to {MOST:,}.")
        call_command("migrate", verbosity=0)
        if remove:
            self.stdout.write(f"Removed {clear_away()} simulated players.")
            return
        if crowd.simulated_players().exists():
            raise CommandError(
                "The site has simulated players. Run `pipeyard demo --remove` first."
            )
        if Entry.objects.exists() and not force:
            raise CommandError("The site has real entries. To add to them anyway, use --force.")
        chance, played = Random(), []
        for player in crowd.fill(players, chance):
            played.append(player)
            self.stdout.write(f"{player.name} has played.")
        self.stdout.write("Now for earlier days, the daily and some duels.")
        group = live_in(played[:players], chance)
        self.stdout.write(
            f"\nThe tables are at /leaderboard/, and a group to join at /groups/{group.code}/."
            "\nTo see the desk, sign up on the site, "
            "run `pipeyard moderators add YOUR_NAME` and open /admin/."
        )
