"""Rivals' tiles: for those who have finished, and for everyone once the round is over."""

from collections.abc import Collection
from typing import Any

from django.utils.translation import gettext

from config.refusal import Refusal
from games.models import Status
from rooms.models import Member, Membership, Room, Stage

MOST_AT_ONCE = 12


def replays_for(
    reader: Member | None, room: Room, round_number: int, numbers: Collection[int]
) -> list[dict[str, Any]]:
    """Of the members with these numbers, or else of the best placed."""
    round = room.played.filter(number=round_number).first()
    if round is None:
        raise Refusal(gettext("This room has had no such round."), "not_found", status=404)
    lanes = round.lanes.exclude(run=None).exclude(member__state=Membership.REMOVED)
    finished = lanes.exclude(run__status=Status.PLAYING)
    if round.state != Stage.OVER and not (reader and finished.filter(member=reader).exists()):
        sentence = gettext("You can see the others’ boards when you have finished.")
        raise Refusal(sentence, "not_yet", status=403)
    chosen = lanes.filter(member__number__in=numbers) if numbers else lanes
    ordered = chosen.select_related("member", "run").order_by("-points", "member__number")
    return [
        {"number": lane.member.number, "name": lane.member.name, "replay": lane.run.replay()}
        for lane in ordered[:MOST_AT_ONCE]
        if lane.run
    ]
