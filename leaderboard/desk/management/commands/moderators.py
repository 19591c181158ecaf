from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser

from accounts.models import User
from accounts.names import name_key
from leaderboard.desk.moderators import appoint, dismiss, moderators


class Command(BaseCommand):
    help = "List the moderators, or add or remove one."

    def add_arguments(self, parser: CommandParser) -> None:
        actions = parser.add_subparsers(dest="action")
        actions.add_parser("list")
        for action in ("add", "remove"):
            actions.add_parser(action).add_argument("who", help="an account's name or email")

    def handle(self, *args: Any, action: str | None, who: str = "", **options: Any) -> None:
        if action == "add":
            appoint(user := _find(who))
            self.stdout.write(f"{user.username} is a moderator, and can sign in at /admin/.")
        elif action == "remove":
            dismiss(user := _find(who))
            self.stdout.write(f"{user.username} is not a moderator.")
        else:
            names = [user.username for user in moderators()]
            self.stdout.write("\n".join(names) or "There are no moderators.")


def _find(who: str) -> User:
    # The address comes first, since anyone could register it as their name.
    by_email = User.objects.exclude(email="").filter(email__iexact=who.strip())
    users = list(by_email or User.objects.filter(name_key=name_key(who)))
    if not users:
        raise CommandError(f"No account has the name or email “{who}”. They must sign up first.")
    if len(users) > 1:
        raise CommandError(f"Several accounts have the email “{who}”. Give the name instead.")
    return users[0]
