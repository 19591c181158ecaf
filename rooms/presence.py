"""Who is there. A member's requests and their socket are their signs of life."""

from collections.abc import Collection
from datetime import timedelta

from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils import timezone

from config.moments import not_within
from rooms.changes import lock_room, save_change
from rooms.models import Member, Membership

NOTED_EVERY = timedelta(seconds=15)
AWAY_AFTER = timedelta(seconds=45)


def note_member(member: Member) -> None:
    """Most requests find that there is nothing to write."""
    is_due = member.away or abs(timezone.now() - member.seen_at) >= NOTED_EVERY
    if member.state == Membership.IN and is_due:
        note_present([member.id])


def unnoted_members() -> QuerySet[Member]:
    is_due = Q(away=True) | not_within(NOTED_EVERY, "seen_at")
    return Member.objects.filter(is_due, state=Membership.IN)


def note_present(member_ids: Collection[int]) -> None:
    if not member_ids:
        return
    members = Member.objects.filter(id__in=member_ids, state=Membership.IN)
    with transaction.atomic():
        # Waiting for some while holding others could deadlock. They are noted the next time.
        free = members.select_for_update(skip_locked=True, no_key=True).values_list("id", flat=True)
        Member.objects.filter(id__in=list(free)).update(seen_at=timezone.now())
    _mark(members.filter(away=True), away=False)


def mark_silent_as_away() -> None:
    _mark(Member.objects.filter(not_within(AWAY_AFTER, "seen_at"), away=False), away=True)


def _mark(members: QuerySet[Member], *, away: bool) -> None:
    for room_id in set(members.values_list("room", flat=True)):
        with transaction.atomic():
            room = lock_room(room_id)
            if room and members.filter(room=room).update(away=away):
                save_change(room)
