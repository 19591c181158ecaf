"""Who the host is, and what they may do."""

from collections.abc import Mapping
from typing import Any
from uuid import UUID

from django.utils import timezone
from django.utils.translation import gettext

from config.refusal import Refusal
from games.quota import Charge, free
from rooms.changes import changing, holding, save_change
from rooms.members import member_of, require_member, see_out
from rooms.models import UNDER_WAY, Member, Membership, Room, Stage
from rooms.rounds import advance, deal_round, legs_played, refuse_while_under_way


def require_host(room: Room, player_id: UUID | None) -> Member:
    member = require_member(room, player_id)
    if member != room.host_among(room.members_in()):
        raise Refusal(gettext("Only the host can do that."), "not_host", status=403)
    return member


def change_room(room: Room, player_id: UUID | None, changes: Mapping[str, Any]) -> None:
    """`changes` holds fields of the room, and perhaps the number of the next `host`."""
    with changing(room) as room:
        host = require_host(room, player_id)
        new = {name: value for name, value in changes.items() if name != "host"}
        changed = {name for name, value in new.items() if getattr(room, name) != value}
        if changed - {"locked"}:
            refuse_while_under_way(room)
        if "rounds" in changed and legs_played(room) >= min(room.rounds, new["rounds"]):
            room.series += 1
        for name in changed:
            setattr(room, name, new[name])
        if "host" in changes:
            _swap_seniority(host, _numbered(room, changes["host"]))


def _swap_seniority(host: Member, successor: Member) -> None:
    if successor.seniority > host.seniority:
        host.seniority, successor.seniority = successor.seniority, host.seniority
        Member.objects.bulk_update([host, successor], ["seniority"])


def start_round(room: Room, player_id: UUID | None, charge: Charge = free) -> None:
    with changing(room) as room:
        require_host(room, player_id)
        deal_round(room, charge)


def end_round(room: Room, player_id: UUID | None, number: int) -> None:
    """One that has not begun is called off. One that is over already is left alone."""
    with changing(room) as room:
        require_host(room, player_id)
        numbered = room.played.filter(number=number)
        numbered.filter(state=Stage.COUNTDOWN).delete()
        numbered.filter(state=Stage.PLAYING).update(closes_at=timezone.now())
    advance(room.id)


def ask_for_another(room: Room, player_id: UUID | None, charge: Charge = free) -> None:
    """After a round, the next starts without the host once all who are present have asked."""
    with holding(room) as room:
        member, last = require_member(room, player_id), room.present_round()
        if member.watching or last is None or last.state in UNDER_WAY:
            sentence = gettext("Players can ask for another round once one is over.")
            raise Refusal(sentence, "not_yet", status=409)
        member.ready = True
        member.save(update_fields=["ready"])
        if _all_are_ready(room):
            deal_round(room, charge)
            save_change(room)
        else:
            save_change(room, only=member)


def _all_are_ready(room: Room) -> bool:
    present = list(room.members_in().filter(away=False))
    host, players = room.host_among(present), [each for each in present if not each.watching]
    # A host who only watches, like a teacher, sets the pace.
    return host in players and len(players) > 1 and all(each.ready for each in players)


def leave_or_remove(room: Room, player_id: UUID | None, number: int) -> None:
    """Leaving is safe to repeat."""
    with changing(room) as room:
        own = member_of(room, player_id)
        if own and own.number == number and own.state != Membership.REMOVED:
            if own.state == Membership.IN:
                see_out(own, Membership.LEFT)
            return
        host, member = require_host(room, player_id), _numbered(room, number)
        if member.seniority < host.seniority:
            sentence = gettext("You are standing in for that player, so you cannot remove them.")
            raise Refusal(sentence, "not_host", status=403)
        see_out(member, Membership.REMOVED)


def _numbered(room: Room, number: int) -> Member:
    if member := room.members_in().filter(number=number).first():
        return member
    raise no_such_member()


def no_such_member() -> Refusal:
    return Refusal(gettext("That player is not in this room."), "not_found", status=404)
