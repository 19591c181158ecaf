"""What a room's pages are told. Each piece is a part of the room as the API gives it."""

from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple
from uuid import UUID

from django.db.models import QuerySet

from config.api.views import represented
from config.commits import after_commit
from config.compiled import Compiled
from config.news import News, publish
from games.log import Appended
from games.models import Status
from games.serializers import RunSerializer
from rooms.models import LIVE_KINDS, Lane, Member, Room, Round
from rooms.progress import KEPT_GAMES, Follower, catch_up, follower_of
from rooms.snapshot import Json, lane_json, member_json, snapshot_of


def announce_change(room: Room, part: Member | Lane | None) -> None:
    """After the commit: the whole room, or only the part that has changed."""
    if room.kind in LIVE_KINDS:
        after_commit(_publish_change, room, part)


def _publish_change(room: Room, part: Member | Lane | None) -> None:
    data: Json
    if isinstance(part, Member):
        data = {"type": "member", "revision": room.revision, "member": member_json(part)}
    elif isinstance(part, Lane):
        data = {"type": "lane", "revision": room.revision, "lane": lane_json(part)}
    else:
        data = {"type": "room", **snapshot_of(room).public}
    publish(News(room.topic, data))


def announce_start(round: Round, lanes: Sequence[Lane]) -> None:
    """Each player's run goes to them alone, and all go together."""
    runs = [lane.run for lane in lanes if lane.run]
    # New runs differ only in their ids.
    alike = represented(RunSerializer, runs[0], mine=True) if runs else {}
    start, topic = {"type": "start", "round": round.number}, round.room.topic
    # Some tiles are joined as they are dealt, and a player who is still looking sends no move.
    as_dealt = Follower(runs[0].id, round.header).progress if runs else None
    progress = {str(lane.member.number): as_dealt for lane in lanes}
    publish(
        *(News(topic, {**start, "run": {**alike, "id": run.id}}, [run.player_id]) for run in runs),
        News(topic, {"type": "progress", "round": round.number, "progress": progress}),
    )


def announce_removal(room: Room, player_id: UUID) -> None:
    publish(News.dismissal(room.topic, player_id))


class _Racer(NamedTuple):
    topic: str
    round: int
    number: int
    follower: Follower


def announce_progress(appended: Sequence[Appended]) -> None:
    """One piece of news for each room, however many of its players have moved."""
    moved: dict[UUID, _Racer] = {}
    behind = set()
    for run, start, moves in appended:
        if racer := None if run.may_enter else _racer(run.id):
            moved[run.id] = racer
            if not racer.follower.take(start, moves):
                behind.add(racer.follower)
            elif run.status != Status.PLAYING:
                racer.follower.done = True
    catch_up(behind)
    by_round: dict[tuple[str, int], Json] = defaultdict(dict)
    for racer in moved.values():
        by_round[racer.topic, racer.round][str(racer.number)] = racer.follower.progress
    publish(
        *(
            News(topic, {"type": "progress", "round": round, "progress": progress})
            for (topic, round), progress in by_round.items()
        )
    )


@Compiled
def _place_of(run: UUID) -> QuerySet[Lane, tuple[str, int, int, Json]]:
    return Lane.objects.filter(run=run, round__room__kind__in=LIVE_KINDS).values_list(
        "round__room__code", "round__number", "member__number", "round__header"
    )


@lru_cache(KEPT_GAMES)
def _racer(run_id: UUID) -> _Racer | None:
    for code, round, number, header in _place_of(run_id):
        return _Racer(Room(code=code).topic, round, number, follower_of(run_id, header))
    return None
