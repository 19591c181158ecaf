"""Carrying a ruling, or its undoing, to the runs that it concerns.

A barred script may have thousands. Each gets its own transaction, so that no table stays locked.
"""

from datetime import timedelta
from uuid import UUID

from django.db import transaction
from django.db.models import F, Q, QuerySet

from accounts.names import name_key
from config.moments import not_within
from games.models import Run
from leaderboard.desk import cases
from leaderboard.desk.models import Kind, Report, Ruling
from leaderboard.desk.reports import follow_names
from leaderboard.desk.search import entries_named

TAKEN_FOR_INTERRUPTED = timedelta(minutes=1)


def reach(ruling: Ruling) -> QuerySet[Run]:
    """The runs that a ruling may change."""
    if ruling.run_id:
        return Run.objects.filter(id=ruling.run_id)
    if ruling.player_id and ruling.kind == Kind.RENAME:
        return Run.objects.filter(player=ruling.player_id, entry__isnull=False)
    if ruling.player_id:
        return known_runs(ruling.player_id)
    return Run.objects.filter(id__in=entries_named(ruling.name).values("run"))


def known_runs(player_id: UUID) -> QuerySet[Run]:
    return Run.objects.filter(Q(entry__isnull=False) | Q(case__isnull=False), player=player_id)


def spread(ruling: Ruling) -> None:
    """Safe to call twice, or from two processes at once."""
    from sequences.players import spread_ruling

    refresh_runs(reach(ruling))
    spread_ruling(ruling)
    # Those that it answered, and those that its undoing or a restored run may bring back.
    follow_names(Report.objects.filter(name_key__in=_name_keys(ruling)))
    done = Ruling.objects.filter(id=ruling.id, undone_at=ruling.undone_at)
    if ruling.kind == Kind.BLOCK:
        # A name has no row to lock, so an entry made at that moment is left to a second pass.
        done = done.filter(not_within(TAKEN_FOR_INTERRUPTED, "spreading_since"))
    done.update(spreading_since=None)


def _name_keys(ruling: Ruling) -> set[str]:
    names = reach(ruling).filter(entry__isnull=False).values_list("entry__name", flat=True)
    return {name_key(name) for name in (ruling.name, ruling.new_name, *names.distinct())}


def spread_interrupted() -> None:
    interrupted = not_within(TAKEN_FOR_INTERRUPTED, "spreading_since")
    for ruling in list(Ruling.objects.filter(interrupted)):
        spread(ruling)


def refresh_runs(runs: QuerySet[Run]) -> None:
    # Worst first, so that a row is not handed down through every entry that is about to go.
    ordered = runs.order_by("table", F("entry__position").desc(nulls_last=True))
    for run_id in list(ordered.values_list("id", flat=True)):
        with transaction.atomic():
            if run := Run.objects.select_for_update().filter(id=run_id).first():
                cases.refresh(run)
