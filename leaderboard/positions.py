"""A position is a result's place in a table's order, as bytes that sort best first.

Result, finish and a tie-break in one value let one index serve ranks, pages and cursors.
"""

from datetime import UTC, datetime, timedelta

from games.catalog import CATALOG
from games.models import Run, Status, shown_time
from games.scores import merit
from leaderboard.models import Entry, Visibility

LENGTH = 20
FIRST = bytes(LENGTH)

_TOP_SCORE = 2**48 - 1
# Longer than any time, so adding it puts the marked times after the others, in their own order.
_BEHIND = 2**47
_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)


def position_for(entry: Entry) -> bytes | None:
    """None unless it counts on its table."""
    is_shown = entry.visibility == Visibility.SHOWN and not entry.withdrawn
    return position_of(entry.run) if is_shown and entry.run.status == Status.VERIFIED else None


def position_of(run: Run) -> bytes:
    """For a verified run."""
    assert run.outcome is not None
    assert run.ended_at is not None
    order = CATALOG[run.game].order
    finish = (run.ended_at - _EPOCH) // timedelta(microseconds=1)
    if order == "score":
        result = merit(run.outcome)
    else:
        result = shown_time(run.outcome, run.ranked_time) + (_BEHIND if run.ranks_behind else 0)
    return result_prefix(order, result) + finish.to_bytes(8) + run.id.bytes[:6]


def result_prefix(order: str, result: int) -> bytes:
    """Sorts after every better result, and before every position with this one."""
    return (_TOP_SCORE - result if order == "score" else result).to_bytes(6)


def finish_of(position: bytes) -> datetime:
    return _EPOCH + timedelta(microseconds=int.from_bytes(position[6:14]))
