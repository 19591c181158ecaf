"""A duel as its readers see it. `DuelSerializer` describes the fields."""

from typing import Any
from uuid import UUID

from duels.judging import places_of, why_unrated
from duels.models import Conduct, Duel, Side
from rooms.models import Lane, Stage
from rooms.snapshot import milliseconds


def summary_of(duel: Duel, reader: UUID | None) -> dict[str, Any]:
    sides = duel.both_sides()
    places = places_of(duel, sides)
    played = Lane.objects.filter(round__room=duel.pk, round__state=Stage.OVER)
    lanes = list(played.select_related("run").defer("run__header").order_by("round"))
    return {
        "code": duel.room.code,
        "state": duel.ending or ("going_on" if all(s.arrived for s in sides) else "gathering"),
        "unrated": why_unrated(duel, sides) or None,
        "forfeit_at": duel.forfeit_at and milliseconds(duel.forfeit_at),
        "sides": [
            {**_side(side, result, reader), "rounds": _rounds(side, lanes)}
            for side, result in zip(sides, _results(places), strict=True)
        ],
    }


def _results(places: list[int] | None) -> list[str | None]:
    if places is None:
        return [None, None]
    if max(places) == 1:
        return ["drawn", "drawn"]
    return ["won" if place == 1 else "lost" for place in places]


def _rounds(side: Side, lanes: list[Lane]) -> list[dict[str, Any]]:
    return [
        {"time": lane.run.ranked_time if lane.run and lane.rank else None, "won": lane.rank == 1}
        for lane in lanes
        if lane.member_id == side.member_id
    ]


def _side(side: Side, result: str | None, reader: UUID | None) -> dict[str, Any]:
    member = side.member
    has_rating = member is not None and side.registered
    return {
        "number": member and member.number,
        "name": member and member.name,
        "you": reader is not None and side.player_id == reader,
        "arrived": side.arrived,
        "left": side.left,
        "hidden": side.conduct == Conduct.HIDDEN,
        "wins": side.wins,
        "result": result,
        "rating": round(side.mu) if has_rating else None,
        "provisional": side.provisional,
        "new_rating": round(side.after.mu) if has_rating and side.after else None,
    }
