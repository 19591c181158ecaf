"""Valves: shut every valve in a row. The example of a new game."""

from games.rules.game import Game, Header, Outcome


class Valves(Game):
    MOVES = {"shut": True}

    def __init__(self, header: Header) -> None:
        super().__init__(header["length"])
        self.open = set(range(self.cells))

    def perform(self, time: int, kind: str, cell: int) -> bool:
        if cell not in self.open:
            return False
        self.open.remove(cell)
        if not self.open:
            self.finish("solved")
        return True

    def outcome(self) -> Outcome:
        return {"status": self.status, "time": self.time}
