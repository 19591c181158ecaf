"""Finishing and clearing away what players have left behind."""

from collections.abc import Iterator
from datetime import timedelta
from typing import Any

from django.conf import settings
from django.contrib.sessions.models import Session
from django.db import transaction
from django.db.models import Exists, Model, OuterRef, Q, QuerySet
from django.utils import timezone

from accounts.models import Player
from games.catalog import CATALOG
from games.models import Batch, Run, Status
from games.rules.rush import TIME_LIMIT
from games.runs import end_run
from games.saves.models import Record


def _abandoned_after(time_limit: int) -> timedelta:
    """No game outlasts its time limit, so after this nothing in time can still arrive."""
    return timedelta(milliseconds=time_limit, minutes=1)


ABANDONED_AFTER = _abandoned_after(TIME_LIMIT)

# Each transaction stays short, so that players never wait behind one.
CHUNK = 200


def end_abandoned_runs() -> None:
    """Have the runs that nobody finished within their game's time limit verified as they stand."""
    now = timezone.now()
    overdue = Q(pk__in=[])
    for game in CATALOG.values():
        if game.time_limit:
            overdue |= Q(game=game.name, started_at__lt=now - _abandoned_after(game.time_limit))
    abandoned = Run.objects.filter(overdue, status=Status.PLAYING)
    for run_id in list(abandoned.values_list("id", flat=True)):
        with transaction.atomic():
            if run := abandoned.select_for_update().filter(id=run_id).first():
                end_run(run, now)


def delete_expired_sessions() -> None:
    _delete_in_chunks(Session.objects.filter(expire_date__lt=timezone.now()))


def delete_empty_guests() -> None:
    """Those whose cookie has run out and who have only a history that nothing refers to.

    Any model that points to a player or a run holds it, so a new app needs no change here.
    """
    # A visit is noted at most once a day.
    gone_since = timezone.now() - timedelta(seconds=settings.SESSION_COOKIE_AGE, days=2)
    own_runs = Run.objects.filter(player=OuterRef("pk"))
    guests = Player.objects.filter(user=None, last_seen__lt=gone_since)
    for holds_run in _references(Run, but=(Batch, Record)):
        guests = guests.exclude(Exists(own_runs.filter(holds_run)))
    for holds_guest in _references(Player, but=(Run, Record)):
        guests = guests.exclude(holds_guest)
    _delete_in_chunks(guests.exclude(Exists(own_runs.filter(shared=True))))


def _references(model: type[Model], *, but: tuple[type[Model], ...]) -> Iterator[Exists]:
    for relation in model._meta.get_fields(include_hidden=True):
        source = relation.related_model
        if relation.auto_created and isinstance(source, type) and source not in but:
            assert relation.remote_field
            pointing = {relation.remote_field.name: OuterRef("pk")}
            yield Exists(source._base_manager.filter(**pointing))


def _delete_in_chunks(rows: QuerySet[Any]) -> None:
    keys = list(rows.values_list("pk", flat=True))
    for start in range(0, len(keys), CHUNK):
        rows.filter(pk__in=keys[start : start + CHUNK]).delete()
