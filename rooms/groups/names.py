"""What a group and its members are called, once moderators and namesakes have had their say."""

from django.db.models import Q, QuerySet
from django.utils.translation import gettext

from accounts.models import Player
from accounts.names import name_key
from leaderboard.desk.cases import name_on_tables, name_outside_tables
from leaderboard.desk.models import Ruling
from rooms.groups.models import Group, GroupMember
from rooms.names import apart_from


def shown_name(group: Group) -> str:
    """A ruling treats it as one of its owner's names."""
    name, may_show = name_on_tables(group.owner_id, group.name)
    return name if may_show else gettext("Unnamed group")


def give_name(member: GroupMember, given: str) -> None:
    """It saves nothing."""
    member.given_name, member.name_key = given, name_key(given)
    others = GroupMember.objects.filter(group=member.group_id).exclude(player=member.player_id)
    allowed = name_outside_tables(member.player_id, given)
    member.name = apart_from(others.values_list("name", flat=True), allowed)


def rename_for_ruling(ruling: Ruling) -> None:
    """For one that has been made or undone. Safe to call twice."""
    if ruling.player_id:
        _name_again(GroupMember.objects.filter(player=ruling.player_id))
    elif ruling.name_key:
        renamed = Ruling.objects.filter(new_key=ruling.name_key).values("player")
        _name_again(GroupMember.objects.filter(Q(name_key=ruling.name_key) | Q(player__in=renamed)))


def rename_in_groups(player: Player) -> None:
    """For a player who has a new name, or the groups of a guest."""
    _name_again(player.group_memberships.all())


def _name_again(members: QuerySet[GroupMember]) -> None:
    for member in members.select_related("player__user").order_by("id"):
        user = member.player.user
        give_name(member, user.username if user else member.given_name)
        names = {field: getattr(member, field) for field in ("given_name", "name_key", "name")}
        # They may have left meanwhile.
        GroupMember.objects.filter(id=member.id).update(**names)
