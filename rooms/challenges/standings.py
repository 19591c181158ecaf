"""A challenge's own table: the sender's game and each player's first attempt."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from games.catalog import definitions
from games.definition import Order
from games.models import Run, Status, shown_time
from games.reasons import Reason
from games.scores import merit
from rooms.challenges.attempts import attempts_at, hidden_among
from rooms.challenges.models import Challenge
from rooms.models import Member, Membership
from rooms.places import ranked

REMARKS = ("", "hinted", "own_clock", "unranked", "hidden")


@dataclass
class Row:
    member: Member
    is_sender: bool
    status: str
    outcome: Mapping[str, Any] | None
    # One of REMARKS: why the result is not like the others.
    remark: str
    ended_at: datetime | None = None
    rank: int | None = None

    @property
    def counts(self) -> bool:
        """The sender's game is the one to beat however it was played, and its remark says how."""
        if not self.outcome or self.remark == "hidden":
            return False
        has_result = "score" in self.outcome or self.outcome["status"] == "solved"
        return has_result and (self.is_sender or self.status == Status.VERIFIED)


def standings_of(challenge: Challenge) -> list[Row]:
    """The placed in their order, then the others."""
    members = challenge.room.members.exclude(state=Membership.MERGED)
    by_player = {member.player_id: member for member in members}
    attempts = list(attempts_at(challenge).defer("header"))
    hidden = hidden_among([challenge.run_id, *(run.id for run in attempts)])

    sender = by_player.pop(challenge.sender.player_id, challenge.sender)
    rows = [_senders_row(challenge, sender, is_hidden=challenge.run_id in hidden)]
    for run in attempts:
        if member := by_player.pop(run.player_id, None):
            rows.append(_attempts_row(run, member, is_hidden=run.id in hidden))
    order = definitions()[challenge.round.game].order
    placed = list(ranked((row for row in rows if row.counts), lambda row: _cost(order, row)))
    for rank, row in placed:
        row.rank = rank
    return [row for _, row in placed] + [row for row in rows if row.rank is None]


def _senders_row(challenge: Challenge, member: Member, *, is_hidden: bool) -> Row:
    run, outcome = challenge.run, challenge.outcome
    if is_hidden:
        remark = "hidden"
    elif outcome.get("hinted"):
        remark = "hinted"
    elif run is None or run.reason in (Reason.PAUSED, Reason.LATE, Reason.EARLY):
        remark = "own_clock"
    else:
        remark = ""
    return Row(member, True, Status.VERIFIED, None if is_hidden else _timed(outcome, run), remark)


def _attempts_row(run: Run, member: Member, *, is_hidden: bool) -> Row:
    has_result = run.outcome and run.status != Status.REJECTED and not is_hidden
    outcome = _timed(run.outcome, run) if run.outcome and has_result else None
    is_loss = run.reason in ("", Reason.NOT_SOLVED, Reason.NO_POINTS)
    remark = "hidden" if is_hidden else "" if is_loss else "unranked"
    return Row(member, False, run.status, outcome, remark, run.ended_at)


def _timed(outcome: Mapping[str, Any], run: Run | None) -> dict[str, Any]:
    return {**outcome, "time": shown_time(outcome, run.ranked_time if run else None)}


def _cost(order: Order, row: Row) -> tuple[int, ...]:
    """The lower the better. Equal turns are parted by time, as in a race."""
    assert row.outcome
    if order == "score":
        return (-merit(row.outcome),)
    return (row.outcome["turns"] if order == "turns" else 0, row.outcome["time"])
