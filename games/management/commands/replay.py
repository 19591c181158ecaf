from typing import Any

from games.management.answering import AnsweringCommand
from games.rules.read import read_json
from games.rules.replay import replay


class Command(AnsweringCommand):
    help = "Read a replay per line and print its outcome."

    def answer(self, entry: str) -> dict[str, Any]:
        return replay(read_json(entry))
