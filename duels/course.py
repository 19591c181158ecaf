"""A duel from its pairing to its end. `move_on` takes whatever step is due, from the database."""

from collections.abc import Sequence
from datetime import timedelta
from uuid import UUID

from django.db import transaction
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone

from config.commits import after_commit
from duels.judging import has_won_on_the_boards, judge_sides
from duels.models import Duel, Ending, Side
from duels.ratings import rate_duel
from duels.terms import ROUNDS
from rooms.changes import changing, lock_room, save_change
from rooms.models import UNDER_WAY, Membership, Room, Round, Stage
from rooms.presence import AWAY_AFTER
from rooms.rounds import advance, deal_round

# For both pages to open the room. No board is dealt to someone who has gone.
TO_ARRIVE = timedelta(seconds=15)
# For a player who is away, counted only while the rival is there to wait for them.
TO_RETURN = timedelta(seconds=20)
ABANDONED_AFTER = timedelta(minutes=2)


def arrive(duel: Duel, player_id: UUID | None) -> None:
    """Safe to repeat. The first countdown starts once both players have arrived."""
    expected = Side.objects.filter(duel=duel, member__player=player_id, arrived=False)
    if player_id and expected.exists():
        with changing(duel.room) as room:
            expected.filter(duel__ending="").update(arrived=True)
            move_on(room)


def call_off(duel: Duel, player_id: UUID) -> None:
    """For a player who will not arrive. One who has arrived is in the duel, and must leave it."""
    with changing(duel.room):
        if duel.sides.filter(member__player=player_id, arrived=False).exists():
            _end(duel, Ending.CALLED_OFF)


def duels_to_look_at() -> QuerySet[Duel]:
    """All but those in which two players are at their boards."""
    sides = Side.objects.filter(duel=OuterRef("pk"))
    missing = sides.filter(Q(member=None) | Q(member__away=True) | Q(member__watching=True))
    playing = Round.objects.filter(room=OuterRef("pk"), state__in=UNDER_WAY)
    troubled = Q(Exists(missing)) | ~Q(Exists(playing)) | Q(forfeit_at__isnull=False)
    return Duel.objects.filter(troubled, ending="")


@transaction.atomic
def look_at(duel_id: int) -> None:
    if (room := lock_room(duel_id)) and move_on(room):
        save_change(room)


def move_on(room: Room) -> bool:
    """For a duel's locked room. Whether anything changed."""
    duel = Duel.objects.filter(room=room, ending="").first()
    if duel is None:
        return False
    sides = duel.both_sides()
    if not all(side.arrived for side in sides):
        is_late = abs(timezone.now() - duel.paired_at) > TO_ARRIVE
        return (is_late or any(map(_has_gone, sides))) and _end(duel, Ending.CALLED_OFF)

    has_changed = _note_leaving(duel, sides)
    has_leaver = any(side.left for side in sides)
    if not has_leaver and all(_silence(side) > ABANDONED_AFTER for side in sides):
        _stop_round(room)
        return _end(duel, Ending.ABANDONED)
    if has_leaver:
        has_changed |= _stop_round(room)
    if room.played.filter(state__in=UNDER_WAY).exists():
        return has_changed

    judge_sides(duel, sides)
    is_won = any(has_won_on_the_boards(side, sides) for side in sides)
    if has_leaver or is_won or room.played.count() >= ROUNDS:
        return _end(duel, Ending.PLAYED)
    if any(map(_is_away, sides)):
        return has_changed
    deal_round(room)
    return True


def _has_gone(side: Side) -> bool:
    return side.member is None or side.member.state != Membership.IN or side.member.watching


def _silence(side: Side) -> timedelta:
    return abs(timezone.now() - side.member.seen_at) if side.member else timedelta.max


def _is_away(side: Side) -> bool:
    return _silence(side) > AWAY_AFTER


def _note_leaving(duel: Duel, sides: Sequence[Side]) -> bool:
    """Only the first to leave has left. Whether anything changed."""
    if any(side.left for side in sides):
        return False
    now, before = timezone.now(), duel.forfeit_at
    leaver = next(filter(_has_gone, sides), None)
    away = list(filter(_is_away, sides))
    if leaver or len(away) != 1:
        duel.forfeit_at = None
    elif duel.forfeit_at is None:
        duel.forfeit_at = now + TO_RETURN
    elif duel.forfeit_at <= now:
        leaver, duel.forfeit_at = away[0], None
    if leaver:
        leaver.left = True
        leaver.save(update_fields=["left"])
    if duel.forfeit_at != before:
        duel.save(update_fields=["forfeit_at"])
    return bool(leaver) or duel.forfeit_at != before


def _stop_round(room: Room) -> bool:
    """A round that has begun is still placed, since the leaver may have just won it."""
    now = timezone.now()
    called_off, _ = room.played.filter(state=Stage.COUNTDOWN).delete()
    closed = room.played.filter(state=Stage.PLAYING, closes_at__gt=now).update(closes_at=now)
    if closed:
        after_commit(advance, room.id)
    return bool(called_off or closed)


def _end(duel: Duel, ending: Ending) -> bool:
    ended = {"ending": ending, "forfeit_at": None, "stale": True}
    after_commit(rate_duel, duel.pk)
    return bool(Duel.objects.filter(pk=duel.pk, ending="").update(**ended))
