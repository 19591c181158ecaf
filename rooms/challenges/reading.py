"""A challenge as one reader sees it. Neither the board nor any run's id but their own is in it."""

from typing import Any
from uuid import UUID

from django.utils import timezone

from games.titles import title_of
from rooms.challenges.attempts import ALL
from rooms.challenges.models import Challenge
from rooms.challenges.standings import Row, standings_of
from rooms.models import Room

MOST_LISTED = 20


def summary_of(challenge: Challenge, reader_id: UUID | None) -> dict[str, Any]:
    round, is_mine = challenge.round, challenge.sender.player_id == reader_id

    def describe(row: Row) -> dict[str, Any]:
        return {
            "rank": row.rank,
            "number": row.member.number,
            "name": row.member.name,
            "sender": row.is_sender,
            "you": row.member.player_id == reader_id,
            "status": row.status,
            "outcome": row.outcome,
            "remark": row.remark,
            "new": bool(is_mine and row.ended_at and row.ended_at > challenge.seen_at),
        }

    return {
        "code": round.room.code,
        "game": round.game,
        "title": title_of(round.table, round.header),
        "mine": is_mine,
        "standings": list(map(describe, standings_of(challenge))),
    }


def note_seen(challenge: Challenge) -> None:
    """By its sender."""
    Challenge.objects.filter(id=challenge.id).update(seen_at=timezone.now())


def challenges_of(player_id: UUID | None) -> list[Challenge]:
    """Those sent or attempted, the latest played first."""
    if player_id is None:
        return []
    rooms = Room.objects.filter(members__player=player_id)
    own = ALL.filter(round__room__in=rooms).select_related("run").defer("pace", "run__header")
    return list(own.order_by("-round__room__active_at", "-id")[:MOST_LISTED])
