"""What a room calls a member: their own name, unless a moderator or a namesake is in the way."""

from collections.abc import Iterable
from itertools import chain, count

import regex
from django.db import transaction
from django.db.models import Q, QuerySet

from accounts.models import Player
from accounts.names import LONGEST, look_key, name_key
from config.commits import after_commit
from config.compiled import Compiled
from leaderboard.desk.cases import name_outside_tables
from leaderboard.desk.models import Ruling
from rooms.changes import lock_room, save_change
from rooms.models import Member, Membership


@Compiled
def _names_of_others(room: int, number: int) -> QuerySet[Member, str]:
    others = Member.objects.filter(room=room).exclude(number=number)
    return others.exclude(state=Membership.MERGED).values_list("name", flat=True)


def give_name(member: Member, given: str) -> None:
    """For a member of a locked room. It saves nothing."""
    member.given_name, member.name_key = given, name_key(given)
    allowed = name_outside_tables(member.player_id, given)
    member.name = apart_from(_names_of_others(member.room_id, member.number), allowed)


def apart_from(taken: Iterable[str], name: str) -> str:
    """The second Sam is Sam 2."""
    looks = set(map(look_key, taken))
    stem = "".join(regex.findall(r"\X", name)[: LONGEST - len(" 999")]).strip()
    variants = chain([name], (f"{stem} {number}" for number in count(2)))
    return next(each for each in variants if look_key(each) not in looks)


def follow_ruling(ruling: Ruling) -> None:
    """For one that has been made or undone. Safe to call twice."""
    if ruling.player_id:
        _name_again(Member.objects.filter(player=ruling.player_id))
    elif ruling.name_key:
        renamed = Ruling.objects.filter(new_key=ruling.name_key).values("player")
        _name_again(Member.objects.filter(Q(name_key=ruling.name_key) | Q(player__in=renamed)))


def follow_account(player: Player) -> None:
    """For a player who has a new name, or the rooms of a guest."""
    after_commit(_name_again, player.memberships.all())


def _name_again(members: QuerySet[Member]) -> None:
    for member_id, room_id in list(members.values_list("id", "room")):
        with transaction.atomic():
            room = lock_room(room_id)
            member = room and room.members.filter(id=member_id).first()
            if room and member:
                user = member.player.user
                give_name(member, user.username if user else member.given_name)
                member.save(update_fields=["given_name", "name_key", "name"])
                save_change(room)
