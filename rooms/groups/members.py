"""Making a group, joining it and leaving it."""

from django.db import transaction
from django.utils.translation import gettext

from accounts.models import Player
from accounts.players import lock_player
from config.refusal import Refusal
from rooms.groups.models import Group, GroupMember
from rooms.groups.names import give_name, rename_in_groups, shown_name
from rooms.groups.results import copy_results, forget_results
from rooms.members import allowed_name

MOST_MEMBERS = 500
MOST_GROUPS_EACH = 50


def find_group(code: str) -> Group:
    code = code.strip().upper()
    group = Group.objects.filter(code=code).first() if code.isalpha() else None
    if group is None:
        sentence = gettext("There is no such group. Its owner may have changed the link.")
        raise Refusal(sentence, "not_found", status=404)
    return group


def group_of_member(code: str, player: Player | None) -> Group:
    """Whoever has the link is told the group's name, so that they know what they would join."""
    group = find_group(code)
    member = group.members.filter(player=player).first() if player else None
    _refuse_removed(member)
    if member is None:
        sentence = gettext("Only its members see this group.")
        raise Refusal(sentence, "not_member", status=403, name=shown_name(group))
    return group


def group_of_owner(code: str, player: Player | None) -> Group:
    group = group_of_member(code, player)
    if player is None or group.owner_id != player.id:
        raise Refusal(gettext("Only the group's owner can do that."), "not_owner", status=403)
    return group


@transaction.atomic
def make_group(owner: Player, name: str) -> Group:
    group = Group.objects.create(owner=owner, name=name)
    join(group, owner, "")
    return group


@transaction.atomic
def join(group: Group, player: Player, name: str) -> None:
    """Safe to repeat, which is also how a guest changes their name."""
    lock_player(player)
    # So that no verdict misses both the new membership and the copy below.
    list(player.runs.select_for_update().values_list("move_count"))
    if not Group.objects.select_for_update(no_key=True).filter(code=group.code).first():
        find_group(group.code)
    member = group.members.filter(player=player).first()
    _refuse_removed(member)
    if member is None:
        _check_space(group, player)
        member = GroupMember(group=group, player=player)
    give_name(member, allowed_name(player, name or member.given_name))
    member.save()
    copy_results(player)


def _check_space(group: Group, player: Player) -> None:
    if group.members_in().count() >= MOST_MEMBERS:
        sentence = gettext("This group is full: it has %(most)d members.") % {"most": MOST_MEMBERS}
        raise Refusal(sentence, "group_full", status=409)
    if player.group_memberships.filter(removed=False).count() >= MOST_GROUPS_EACH:
        sentence = gettext("You can be in %(most)d groups. Leave one first.")
        raise Refusal(sentence % {"most": MOST_GROUPS_EACH}, "too_many_groups", status=409)


def _refuse_removed(member: GroupMember | None) -> None:
    if member and member.removed:
        raise Refusal(gettext("The owner has removed you from this group."), "removed", status=403)


def find_member(group: Group, member_id: int) -> GroupMember:
    member = group.members.filter(id=member_id).first()
    if member is None:
        raise Refusal(gettext("That player is not in the group."), "not_found", status=404)
    return member


def leave_or_remove(code: str, player: Player | None, member_id: int) -> Group:
    group = group_of_member(code, player)
    member = find_member(group, member_id)
    if member.player != player:
        group_of_owner(code, player).members.filter(id=member.id).update(removed=True)
    elif member.player_id == group.owner_id:
        sentence = gettext("A group's owner cannot leave it. You can delete it instead.")
        raise Refusal(sentence, "owner_stays", status=409)
    else:
        group.members_in().filter(id=member.id).delete()
    return group


def merge_groups(guest: Player, player: Player) -> None:
    """After the guest's runs have moved. Signing in is no way back for someone who was removed."""
    brought, own = guest.group_memberships.all(), player.group_memberships.all()
    put_out = list(brought.filter(removed=True).values_list("group", flat=True))
    own.filter(group__in=put_out).exclude(group__owner=player).update(removed=True)
    # The others stay behind, and go with the guest.
    brought.exclude(group__in=own.values("group")).update(player=player)
    rename_in_groups(player)
    forget_results(guest)
    copy_results(player)
