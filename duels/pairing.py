"""Finding an opponent. A waiting page asks every second, and each request tries to pair it.

A request locks its own player, and takes a rival only if it can lock them without waiting. So
any number of processes can pair at once, and nobody is paired twice.
"""

from datetime import datetime, timedelta
from uuid import UUID

from django.db import transaction
from django.utils import timezone

from accounts.models import Player
from accounts.players import lock_player
from config.moments import not_within
from config.refusal import Refusal
from duels import terms
from duels.course import call_off
from duels.models import Duel, Ending, Rating, Ticket, Unrated
from duels.skill import NEW
from games.quota import ROW, Charge, free
from leaderboard.desk.cases import is_barred
from rooms.members import add_member, allowed_name
from rooms.models import Kind, Room
from rooms.opening import KEPT_IDLE, open_room

GONE_AFTER = timedelta(seconds=4)

# How far apart two ratings may be: at first, and further for each second that both have waited.
FIRST_GAP, GAP_PER_SECOND = 100, 50
# An account would rather meet an account, since only that is rated.
GUEST_GAP = 200

# So many duels between the same two accounts are rated in that time, so neither farms the other.
MOST_MEETINGS, MEETINGS_WITHIN = 3, timedelta(days=7)

# The room and its rounds, lanes and runs.
STORED = 30 * ROW


def duel_going_on(player_id: UUID) -> Duel | None:
    """One that they have left may still be waiting for a verdict, and does not hold them."""
    return Duel.objects.filter(ending="", sides__member__player=player_id, sides__left=False).last()


@transaction.atomic
def search(player: Player, name: str, charge: Charge = free) -> Duel | Ticket:
    """Start or go on waiting. Gives the player's duel as soon as they have one."""
    lock_player(player)
    if duel := duel_going_on(player.id):
        return duel
    ticket = _renew_ticket(player, name)
    for other in filter(_may_play, _suitable(ticket)):
        rival = Player.objects.select_for_update(skip_locked=True, no_key=True).filter(id=other.pk)
        # Asked again under the lock, since another request may have just paired them.
        if rival.first() and Ticket.objects.filter(pk=other.pk).exists():
            charge(STORED)
            return open_duel([other, ticket])
    return ticket


def stop_searching(player: Player) -> None:
    """A duel that was found in the same moment is called off, and nobody loses it."""
    with transaction.atomic():
        lock_player(player)
        Ticket.objects.filter(player=player).delete()
    if duel := duel_going_on(player.id):
        call_off(duel, player.id)


def clear_leftovers() -> None:
    """Of searches that were dropped, and of duels that never began."""
    Ticket.objects.filter(not_within(timedelta(minutes=1), "seen_at")).delete()
    called_off = Room.objects.filter(duel__ending=Ending.CALLED_OFF)
    called_off.filter(not_within(KEPT_IDLE, "duel__paired_at")).delete()


def _renew_ticket(player: Player, name: str) -> Ticket:
    now = timezone.now()
    ticket = Ticket.objects.filter(player=player).first() or Ticket(player=player)
    if abs(now - ticket.seen_at) > GONE_AFTER:
        ticket.since = now
    rating = Rating.objects.filter(player=player).first()
    ticket.player, ticket.name = player, allowed_name(player, name)
    ticket.mu, ticket.seen_at = rating.mu if rating else NEW.mu, now
    ticket.save()
    return ticket


def _suitable(ticket: Ticket) -> list[Ticket]:
    """The nearest first, and of those the one who has waited longest."""
    present = Ticket.objects.exclude(not_within(GONE_AFTER, "seen_at")).exclude(pk=ticket.pk)
    others = present.select_related("player__user").order_by("since")
    near = [each for each in others if _gap(ticket, each) <= _reach(max(ticket.since, each.since))]
    return sorted(near, key=lambda each: _gap(ticket, each))


def _gap(one: Ticket, other: Ticket) -> float:
    is_mixed = one.player.registered != other.player.registered
    return abs(one.mu - other.mu) + (GUEST_GAP if is_mixed else 0)


def _reach(since: datetime) -> float:
    return FIRST_GAP + GAP_PER_SECOND * abs(timezone.now() - since).total_seconds()


def _may_play(ticket: Ticket) -> bool:
    """A guest's name may have been registered or blocked since they last asked."""
    try:
        allowed_name(ticket.player, ticket.name)
    except Refusal:
        return False
    return True


def open_duel(tickets: list[Ticket]) -> Duel:
    players = [ticket.player for ticket in tickets]
    settings = {"locked": True, "rounds": terms.ROUNDS, "grace": terms.GRACE}
    room = open_room(terms.GAME, terms.OPTIONS, kind=Kind.DUEL, **settings)
    duel = Duel.objects.create(room=room, unrated=_why_unrated(*players))
    for ticket, player in zip(tickets, players, strict=True):
        row = Rating.objects.get_or_create(player=player)[0] if player.registered else Rating()
        duel.sides.create(
            member=add_member(room, player, ticket.name),
            mu=row.mu,
            sigma=row.sigma,
            registered=player.registered,
            provisional=row.provisional,
        )
    Ticket.objects.filter(player__in=players).delete()
    return duel


def why_never_rated(player: Player) -> str:
    if not player.registered:
        return Unrated.GUEST
    return Unrated.BARRED if is_barred(player.id) else ""


def _why_unrated(one: Player, other: Player) -> str:
    if reason := why_never_rated(one) or why_never_rated(other):
        return reason
    recent = Duel.objects.filter(paired_at__gt=timezone.now() - MEETINGS_WITHIN)
    rated = recent.filter(unrated="", ending=Ending.PLAYED)
    meetings = rated.filter(sides__member__player=one).filter(sides__member__player=other)
    return Unrated.REPEAT if meetings.count() >= MOST_MEETINGS else ""
