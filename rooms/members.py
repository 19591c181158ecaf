"""Joining a room, leaving it, and being there."""

from datetime import timedelta
from uuid import UUID

from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import Max, QuerySet
from django.utils import timezone
from django.utils.translation import gettext

from accounts.models import Player
from accounts.ownership import check_name_free
from config.commits import after_commit
from config.compiled import Compiled
from config.refusal import Refusal
from rooms.changes import changing, holding, lock_room, save_change
from rooms.models import Member, Membership, Room
from rooms.names import follow_account, give_name
from rooms.news import announce_removal
from rooms.rounds import advance, withdraw

MOST_PLAYERS = 100
# Those who have joined to watch. Anyone with the code can watch without joining.
MOST_WATCHERS = 100

BETWEEN_REACTIONS = timedelta(seconds=2)


@Compiled
def _members(room: int, player: UUID) -> QuerySet[Member]:
    return Member.objects.filter(room=room, player=player).exclude(state=Membership.MERGED)


@Compiled
def _roles_of_others(room: int, player: UUID) -> QuerySet[Member, bool]:
    others = Member.objects.filter(room=room, state=Membership.IN).exclude(player=player)
    return others.values_list("watching", flat=True)


@Compiled
def _highest(room: int) -> QuerySet[Member, tuple[int, int]]:
    members = Member.objects.filter(room=room).values("room")
    return members.annotate(last=Max("number"), newest=Max("seniority")).values_list(
        "last", "newest"
    )


def member_of(room: Room, player_id: UUID | None) -> Member | None:
    """In whatever state."""
    if member := _members.first(room.id, player_id) if player_id else None:
        member.room = room
    return member


def require_member(room: Room, player_id: UUID | None) -> Member:
    member = member_of(room, player_id)
    refuse_removed(member)
    if member is None or member.state != Membership.IN:
        raise Refusal(gettext("Join the room first."), "not_member", status=403)
    return member


def refuse_removed(member: Member | None) -> None:
    if member and member.state == Membership.REMOVED:
        raise Refusal(gettext("The host has removed you from this room."), "removed", status=403)


def join(room: Room, player: Player, name: str, *, watching: bool = False) -> Member:
    """Safe to repeat, which is also how a member changes their name or takes a seat."""
    with changing(room) as room:
        member = member_of(room, player.id)
        refuse_removed(member)
        is_in = member is not None and member.state == Membership.IN
        if room.locked and not is_in:
            raise Refusal(gettext("The host has locked this room."), "locked", status=403)
        alike = _roles_of_others(room.id, player.id).count(watching)
        if alike >= (MOST_WATCHERS if watching else MOST_PLAYERS):
            sentence = gettext("This room is full. You can still watch.")
            raise Refusal(sentence, "room_full", status=409)
        return add_member(room, player, name, watching=watching)


def add_member(room: Room, player: Player, name: str, *, watching: bool = False) -> Member:
    """For a locked room and a clean name. An account keeps the name that it has."""
    last_number, last_seniority = _highest.first(room.id) or (0, 0)
    member = member_of(room, player.id) or Member(
        room=room, player=player, number=last_number + 1, state=Membership.LEFT
    )
    if member.state != Membership.IN:
        member.state, member.seniority = Membership.IN, last_seniority + 1
    give_name(member, allowed_name(player, name or member.given_name))
    member.watching, member.away, member.seen_at = watching, False, timezone.now()
    member.save()
    if watching:
        withdraw(member)
    return member


def allowed_name(player: Player, name: str) -> str:
    if player.registered:
        return player.name
    name = name or player.name
    if not name:
        raise Refusal(gettext("Choose a name."), "required", field="name")
    try:
        check_name_free(name)
    except ValidationError as error:
        raise Refusal(error.messages[0], error.code or "name_taken", field="name") from None
    return name


def see_out(member: Member, state: Membership) -> None:
    """For a member of a locked room. Their unfinished run ends as it stands."""
    from sequences.rooms import follow_leaving

    member.state, member.away, member.ready = state, True, False
    member.save(update_fields=["state", "away", "ready"])
    withdraw(member)
    if state == Membership.REMOVED:
        announce_removal(member.room, member.player_id)
    follow_leaving(member)


def react(room: Room, player_id: UUID | None, reaction: str) -> None:
    with holding(room) as room:
        member, now = require_member(room, player_id), timezone.now()
        if member.reacted_at and abs(now - member.reacted_at) < BETWEEN_REACTIONS:
            sentence = gettext("Wait a moment before you react again.")
            raise Refusal(sentence, "throttled", status=429, retry_after=BETWEEN_REACTIONS.seconds)
        member.reaction, member.reacted_at = reaction, now
        member.save(update_fields=["reaction", "reacted_at"])
        save_change(room, only=member)


def merge_memberships(guest: Player, player: Player) -> None:
    """Where both are in a room the guest's member goes on, since that device is the one in hand.

    No room is locked until afterwards: one that is starting its runs waits for the guest's lock.
    """
    own = player.memberships.exclude(state=Membership.MERGED)
    held = {member.room_id: member for member in own}
    for brought in guest.memberships.exclude(state=Membership.MERGED).filter(room__in=held):
        pair = sorted([brought, held[brought.room_id]], key=_claim_to_go_on)
        kept, dropped = pair
        seniority = min(each.seniority for each in pair if each.state == kept.state)
        Member.objects.filter(id=dropped.id).update(state=Membership.MERGED, away=True)
        Member.objects.filter(id=kept.id).update(seniority=seniority)
        for ended in pair if kept.state == Membership.REMOVED else [dropped]:
            after_commit(_withdraw_later, ended, player)
    guest.memberships.update(player=player)
    follow_account(player)


def _claim_to_go_on(member: Member) -> int:
    """Signing in is no way back for someone who was removed."""
    return [Membership.REMOVED, Membership.IN, Membership.LEFT].index(Membership(member.state))


def _withdraw_later(member: Member, player: Player) -> None:
    with changing(member.room):
        withdraw(member)
        if member.room.members.filter(player=player, state=Membership.REMOVED).exists():
            announce_removal(member.room, player.id)


def leave_all_rooms(player: Player) -> None:
    """For a player who is about to be deleted. The rooms learn of it afterwards."""
    for room_id in player.memberships.values_list("room", flat=True):
        after_commit(_go_on_without, room_id)


def _go_on_without(room_id: int) -> None:
    with transaction.atomic():
        if room := lock_room(room_id):
            save_change(room)
    advance(room_id)
