"""A room as its readers see it. `RoomSerializer` describes the fields."""

from dataclasses import dataclass
from datetime import datetime
from functools import cached_property, lru_cache
from typing import Any
from uuid import UUID

from django.db.models import QuerySet
from django.utils import timezone

from config.compiled import Compiled
from games.catalog import CATALOG
from games.models import Status
from games.scores import tie_break
from rooms.models import Lane, Member, Membership, Room, Round, Stage
from rooms.places import standings
from rooms.progress import Follower, Progress, catch_up, follower_of

Json = dict[str, Any]


@dataclass(frozen=True)
class Snapshot:
    # What anyone with the code may see. It never holds a board or a run's id.
    public: Json
    round: Round | None
    members: dict[UUID, Member]
    # By member's number: their run in the round, or None before it begins.
    runs: dict[int, UUID | None]
    # When they all began.
    began: datetime | None

    def you(self, player_id: UUID | None) -> Json | None:
        member = self.members.get(player_id) if player_id else None
        if member is None:
            return None
        run_id = self.runs.get(member.number)
        return {
            "number": member.number,
            "name": member.name,
            "host": member.number == self.public["host"],
            "watching": member.watching,
            "in_round": member.number in self.runs,
            "run": run_id and str(run_id),
        }

    def progress(self) -> dict[int, Progress]:
        """By member's number, as it is now."""
        catch_up(self.followers.values())
        if self.began:
            for follower in self.followers.values():
                follower.run_on(milliseconds() - milliseconds(self.began))
        return {number: follower.progress for number, follower in self.followers.items()}

    @cached_property
    def followers(self) -> dict[int, Follower]:
        if self.round is None or self.round.state not in (Stage.PLAYING, Stage.JUDGING):
            return {}
        header = self.round.header
        return {number: follower_of(run, header) for number, run in self.runs.items() if run}

    @property
    def next_step_at(self) -> datetime | None:
        """When the clock alone will move the round on."""
        if self.round and self.round.state == Stage.COUNTDOWN:
            return self.round.starts_at
        return self.round.closes_at if self.round and self.round.state == Stage.PLAYING else None


def snapshot_of(room: Room) -> Snapshot:
    """Worked out once for each revision. Call it outside any transaction that changes the room."""
    return _snapshot(room, room.code, room.revision)


def milliseconds(moment: datetime | None = None) -> int:
    """Since 1970. By default, now."""
    return int((moment or timezone.now()).timestamp() * 1000)


@lru_cache(64)
def _snapshot(room: Room, code: str, revision: int) -> Snapshot:
    members = _members_in(room.id)
    host, round = room.host_among(members), room.present_round()
    lanes = _lanes_of(round.id) if round else []
    placed = sorted((lane for lane in lanes if lane.rank), key=lambda lane: lane.rank or 0)
    is_over = round is not None and round.state == Stage.OVER
    public = {
        "code": code,
        "topic": room.topic,
        "kind": room.kind,
        "revision": revision,
        "locked": room.locked,
        "choice": {"game": room.game, **room.options},
        "table": CATALOG[room.game].table(**room.options),
        "rounds": room.rounds,
        "grace": room.grace_seconds,
        "chosen_grace": room.grace,
        "host": host and host.number,
        "players": [member_json(each) for each in members if not each.watching],
        "watchers": [member_json(each) for each in members if each.watching],
        "round": round and _round(room, round, lanes),
        "results": [
            {"rank": lane.rank, **_named(lane.member), **_figures(lane), "points": lane.points}
            for lane in (placed if is_over else [])
        ],
        "standings": [
            {"rank": each.rank, **_named(each.member), "points": each.points, "wins": each.wins}
            for each in (standings(round) if round else [])
        ],
        "series_over": bool(round and is_over and round.leg >= _length_of_series(room, round)),
    }
    by_player = {member.player_id: member for member in members}
    runs = {lane.member.number: lane.run_id for lane in lanes}
    began = next((lane.run.started_at for lane in lanes if lane.run), None)
    return Snapshot(public, round, by_player, runs, began)


@Compiled
def _members_in(room: int) -> QuerySet[Member]:
    members = Member.objects.filter(room=room, state=Membership.IN)
    return members.select_related("player").order_by("number")


@Compiled
def _lanes_of(round: int) -> QuerySet[Lane]:
    lanes = Lane.objects.filter(round=round).order_by("member__number")
    shown = lanes.exclude(member__state=Membership.REMOVED)
    of_run = ("run__status", "run__started_at", "run__outcome", "run__ranked_time")
    return shown.select_related("member", "run").only(
        "round", "rank", "points", "member__number", "member__name", *of_run
    )


def _named(member: Member) -> Json:
    return {"number": member.number, "name": member.name}


def member_json(member: Member) -> Json:
    reaction = member.reacted_at and {
        "code": member.reaction,
        "at": milliseconds(member.reacted_at),
    }
    return {
        **_named(member),
        "registered": member.player.registered,
        "away": member.away,
        "ready": member.ready,
        "reaction": reaction,
    }


def _length_of_series(room: Room, round: Round) -> int:
    return room.rounds if round.series == room.series else round.leg


def _round(room: Room, round: Round, lanes: list[Lane]) -> Json:
    return {
        "number": round.number,
        "leg": round.leg,
        "of": _length_of_series(room, round),
        "table": round.table,
        "state": round.state,
        "starts_at": milliseconds(round.starts_at),
        "closes_at": milliseconds(round.closes_at),
        "last_call": round.last_call,
        "lanes": [lane_json(lane) for lane in lanes],
    }


def lane_json(lane: Lane) -> Json:
    status = lane.run.status if lane.run else "waiting"
    return {**_named(lane.member), "status": status, **_figures(lane)}


def _figures(lane: Lane) -> Json:
    run = lane.run
    if run is None or run.status != Status.VERIFIED or run.outcome is None:
        return {"time": None, "score": None}
    time = run.outcome["time"] if run.ranked_time is None else run.ranked_time
    return {"time": time, "score": run.outcome.get("score"), **tie_break(run.outcome)}
