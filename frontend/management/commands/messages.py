import subprocess
from argparse import ArgumentParser
from contextlib import chdir
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError, call_command

from frontend.release import FOLDER

# Not the site's own text, or the desk's, which stays English.
IGNORED = [
    *(".*", "benchmarks", "node_modules", "tests", "vendor"),
    *("leaderboard/desk/admin", "leaderboard/desk/templates"),
]


class Command(BaseCommand):
    help = "Updates and compiles the catalogues in frontend/locale. Needs GNU gettext."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("locales", nargs="*", help="such as de or pt_BR; all if none is given")

    def handle(self, *args: Any, locales: list[str], **options: Any) -> None:
        Path(settings.LOCALE_PATHS[0]).mkdir(exist_ok=True)
        # Django's commands read the folder that they are run in.
        with chdir(FOLDER.parent):
            for domain in ("django", "djangojs"):
                call_command(
                    "makemessages",
                    domain=domain,
                    locale=locales,
                    all=not locales,
                    ignore_patterns=[*IGNORED],
                    add_location="file",
                    no_obsolete=True,
                )
        # Django's command would compile the libraries' catalogues too.
        for locale in locales or ["*"]:
            for source in Path(settings.LOCALE_PATHS[0]).glob(f"{locale}/LC_MESSAGES/*.po"):
                command = [
                    "msgfmt",
                    "--check-format",
                    "-o",
                    f"{source.with_suffix('.mo')}",
                    f"{source}",
                ]
                if subprocess.run(command, check=False).returncode:
                    raise CommandError(f"{source} could not be compiled.")
