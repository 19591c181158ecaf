"""Three minutes of ever bigger boards, each dealt as the one before is solved."""

from functools import lru_cache

from .board import format_board
from .chance import Chance
from .deal import STYLES, deal_board
from .game import Game, Header, Outcome, check_seed
from .tile import turns_between
from .turning import Turning

TIME_LIMIT = 180_000
FIRST_SIDE, LAST_SIDE, BOARDS_A_SIDE = 3, 8, 3
# Out of a hand's reach. It bounds what a replay can make the server deal.
MOST_BOARDS = 40
# The least and most turns to solve 100 tiles, so that no run is much luckier than another.
BAND = (80, 100)


# A room's players all get the same boards.
@lru_cache(4096)
def deal_sprint_board(seed: int, solved: int) -> str:
    """The game ID of the board that follows so many solved ones."""
    side = min(LAST_SIDE, FIRST_SIDE + solved // BOARDS_A_SIDE)
    least, most = (turns * side * side for turns in BAND)
    chance = Chance(seed + (solved + 1) * 0x9E3779B9)
    while True:
        pick = chance.next()
        # The dealer's first style is the one that is always Easy.
        if Chance(pick).below(len(STYLES["pipes"])):
            continue
        board, solution = deal_board("pipes", side, seed=pick)
        turns = sum(min(steps, 4 - steps) for steps in map(turns_between, board.tiles, solution))
        if least <= 100 * turns <= most:
            return format_board(board)


class _Puzzle(Turning):
    MOVES = {"cw": True, "ccw": True, "lock": True}


class Sprint(Game):
    MOVES = {**_Puzzle.MOVES, "end": False}
    HEADER = ("seed",)

    def __init__(self, header: Header) -> None:
        super().__init__(0)
        self.seed = check_seed(header.get("seed"))
        self.score = self.scored_at = 0
        self._deal()

    def advance(self, time: float) -> None:
        if not self.over and time >= TIME_LIMIT:
            self.time = TIME_LIMIT
            self.finish("timeout")

    def perform(self, time: int, kind: str, cell: int) -> bool:
        if kind == "end":
            self.finish("ended")
        elif not self.puzzle.perform(time, kind, cell):
            return False
        elif self.puzzle.over:
            self.score, self.scored_at = self.score + 1, time
            if self.score == MOST_BOARDS:
                self.finish("cleared")
            else:
                self._deal()
        return True

    def outcome(self) -> Outcome:
        return {
            "status": self.status,
            "time": self.time,
            "score": self.score,
            "scored_at": self.scored_at,
        }

    def _deal(self) -> None:
        self.puzzle = _Puzzle({"board": deal_sprint_board(self.seed, self.score)})
        self.cells = self.puzzle.cells
