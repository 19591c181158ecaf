"""What a run's log and clock say about it. Nothing here reads or writes the database."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from games.catalog import definitions
from games.models import Batch, Run, Status
from games.reasons import Reason
from games.rules.replay import replay

# How many milliseconds before its own game time something may arrive.
EARLINESS = 2_000
# How many milliseconds the deal and the finish may spend on their way, at no cost to a time.
TRAVEL = 1_000

# Kept for programs that import them.
REFUSED_MOVE = Reason.REFUSED_MOVE
WRONG_OUTCOME = Reason.WRONG_OUTCOME
EARLY = Reason.EARLY
LATE = Reason.LATE
PAUSED = Reason.PAUSED
HINTED = Reason.HINTED
NO_POINTS = Reason.NO_POINTS
NOT_SOLVED = Reason.NOT_SOLVED
SET_ASIDE = Reason.SET_ASIDE


@dataclass(frozen=True)
class Verdict:
    status: Status
    reason: str = ""
    outcome: Mapping[str, Any] | None = None
    marked: bool = False


def judge(run: Run, batches: Sequence[Batch]) -> Verdict:
    """The verdict on a run that has ended."""
    moves = [move for batch in batches for move in batch.moves]
    outcome: Mapping[str, Any] = replay({**run.header, "moves": moves})
    if outcome["status"] == "invalid":
        return Verdict(Status.REJECTED, Reason.REFUSED_MOVE, outcome)
    if run.claimed_outcome not in (None, outcome):
        return Verdict(Status.REJECTED, Reason.WRONG_OUTCOME, outcome)

    ended_early = outcome["time"] > run.elapsed + EARLINESS
    if ended_early or any(_is_early(batch.moves, batch.arrived) for batch in batches):
        return Verdict(Status.UNRANKED, Reason.EARLY, outcome)

    # Only the last move counts: a phone that loses its signal and finds it again is not late.
    late = bool(moves) and batches[-1].arrived - moves[-1][0] > definitions()[run.game].lateness
    if (run.paused or late) and not run.may_pause:
        return Verdict(Status.UNRANKED, Reason.PAUSED if run.paused else Reason.LATE, outcome)
    if reason := _nothing_to_rank(run, outcome):
        return Verdict(Status.UNRANKED, reason, outcome)
    return Verdict(Status.VERIFIED, outcome=outcome, marked=run.paused or late)


def time_to_rank(run: Run, game_time: int, last: Batch | None) -> int:
    """A page can claim any game time, so the server's clock sets a floor under it."""
    if run.keeps_game_time:
        return game_time
    return max(game_time, server_time(run, game_time, last) - TRAVEL)


def server_time(run: Run, game_time: int, last: Batch | None) -> int:
    """When the move that ended a game arrived, or the end itself if no move ended it."""
    return last.arrived if last and last.moves[-1][0] == game_time else run.elapsed


def foreseen_reason(run: Run, new_moves: Sequence[Any], arrived: int) -> str:
    """Why a run that is still being played will not be ranked, if that is already certain."""
    if _is_early(new_moves, arrived):
        return Reason.EARLY
    if run.paused and not run.may_pause:
        return Reason.PAUSED
    if any(move[1] == "hint" for move in new_moves):
        return Reason.HINTED
    return ""


def _is_early(moves: Sequence[Any], arrived: int) -> bool:
    return any(move[0] > arrived + EARLINESS for move in moves)


def _nothing_to_rank(run: Run, outcome: Mapping[str, Any]) -> str:
    if outcome.get("hinted"):
        return Reason.HINTED
    if definitions()[run.game].order == "score":
        return "" if outcome["score"] else Reason.NO_POINTS
    return "" if outcome["status"] == "solved" else Reason.NOT_SOLVED
