"""What the commands that print a line for each replay or board share."""

import json
import signal
import sys
from abc import ABC, abstractmethod
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError

from games.management.entries import split_entries
from games.rules.game import ReplayError
from games.rules.text import decode_text


class PipedCommand(BaseCommand):
    """A command that needs no database, and stops quietly on Ctrl-C or when its reader does."""

    requires_system_checks = []

    def run_from_argv(self, argv: list[str]) -> None:
        for number in (signal.SIGINT, signal.SIGPIPE):
            signal.signal(number, signal.SIG_DFL)
        super().run_from_argv(argv)


class AnsweringCommand(PipedCommand, ABC):
    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", nargs="?", default="-", help="default: standard input")

    @abstractmethod
    def answer(self, entry: str) -> dict[str, Any]:
        """The line to print for one entry. Raises ReplayError if it cannot be read."""

    def handle(self, *args: Any, file: str, **options: Any) -> None:
        try:
            data = sys.stdin.buffer.read() if file == "-" else Path(file).read_bytes()
        except OSError as error:
            raise CommandError(f"Cannot read {file}: {error.strerror}.") from error
        failed = False
        for entry in split_entries(decode_text(data)):
            try:
                answer = self.answer(entry)
            except ReplayError as error:
                answer, failed = {"error": str(error)}, True
            self.stdout.write(json.dumps(answer))
        if failed:
            sys.exit(1)
