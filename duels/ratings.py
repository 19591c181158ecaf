"""Ratings are the duels that count, applied in the order of their pairing.

Rating a duel starts from each player's duel before it. If that changes anything, their next duel
becomes stale in turn. So a late approval or ruling ends in the same ratings as a rebuild.
"""

from collections.abc import Iterable
from uuid import UUID

from django.db import transaction
from django.db.models import QuerySet

from duels.judging import judge_sides, places_of, why_unrated
from duels.models import Duel, Rating, Side
from duels.skill import NEW, PROVISIONAL_DUELS, Skill, after_duel
from duels.table import name_row
from rooms.changes import changing


def rate_duel(duel_id: int) -> None:
    """Safe to call at any time, and from any number of processes at once."""
    with transaction.atomic():
        rows = lock_ratings(
            Side.objects.filter(duel=duel_id).values_list("member__player", flat=True)
        )
        # First, so that a ruling made from here on leaves it stale again.
        if not Duel.objects.filter(pk=duel_id, stale=True).update(stale=False):
            return
        duel = Duel.objects.get(pk=duel_id)
        sides = duel.both_sides()
        shown_before = _as_shown(sides)
        judge_sides(duel, sides)
        if not duel.unrated:
            _apply(duel, sides)
            for row in rows:
                update_row(row)
    if _as_shown(sides) != shown_before:
        # Its pages read the duel again when the room changes.
        with changing(duel.room):
            pass


def lock_ratings(player_ids: Iterable[UUID | None]) -> list[Rating]:
    rows = Rating.objects.filter(player__in=[id for id in player_ids if id])
    return list(rows.select_for_update().order_by("id"))


def _as_shown(sides: list[Side]) -> list[object]:
    return [(side.wins, side.conduct, side.after is None) for side in sides]


def _apply(duel: Duel, sides: list[Side]) -> None:
    for side in sides:
        if side.player_id:
            side.mu, side.sigma = _skill_after(_counted(side.player_id).filter(duel__lt=duel.pk))
    places = None if why_unrated(duel, sides) else places_of(duel, sides)
    skills = after_duel([side.before for side in sides], places) if places else [None, None]
    for side, skill in zip(sides, skills, strict=True):
        if side.player_id and side.after != skill:
            following = _counted(side.player_id).filter(duel__gt=duel.pk).values("duel")[:1]
            Duel.objects.filter(pk__in=following).update(stale=True)
        side.new_mu, side.new_sigma = skill or (None, None)
        side.save(update_fields=["mu", "sigma", "new_mu", "new_sigma"])


def _counted(player_id: UUID) -> QuerySet[Side]:
    return Side.objects.filter(member__player=player_id, new_mu__isnull=False).order_by("duel")


def _skill_after(sides: QuerySet[Side]) -> Skill:
    last = sides.last()
    return (last and last.after) or NEW


def update_row(row: Rating) -> None:
    """For a locked row."""
    counted = _counted(row.player_id)
    row.mu, row.sigma = _skill_after(counted)
    row.duels = counted.count()
    row.provisional = row.duels < PROVISIONAL_DUELS
    name_row(row)
    row.save()


def rate_stale_duels(most: int | None = None) -> int:
    """Earliest first, so that none is rated twice. Gives how many there were."""
    done, stale = 0, Duel.objects.filter(stale=True).values_list("pk", flat=True)
    while done != most and (duel_id := stale.first()):
        rate_duel(duel_id)
        done += 1
    return done


def mark_stale(duels: QuerySet[Duel]) -> None:
    """One by one, since holding one duel while waiting for another could deadlock with a rating."""
    for duel_id in list(duels.exclude(ending="").values_list("pk", flat=True)):
        Duel.objects.filter(pk=duel_id).update(stale=True)


def rebuild_ratings() -> int:
    """It may run beside a live site. Gives the number of duels."""
    mark_stale(Duel.objects.all())
    done = rate_stale_duels()
    players = Side.objects.filter(duel__unrated="", member__isnull=False)
    for player_id in list(players.values_list("member__player", flat=True).distinct()):
        with transaction.atomic():
            update_row(Rating.objects.select_for_update().get_or_create(player_id=player_id)[0])
    return done
