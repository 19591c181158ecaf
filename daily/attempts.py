"""Starting, finding, ending and merging attempts."""

from datetime import date, timedelta

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext_lazy

from accounts.models import Player
from accounts.players import lock_player
from config.refusal import Refusal
from daily.days import close_of, present_start, table_of
from daily.definition import DAILY, GIANT, SERIES_BY_NAME
from daily.models import Attempt
from daily.puzzles import board_of
from daily.verdicts import update_attempt
from games.catalog import CATALOG, PIPES
from games.definition import Series
from games.models import Run, Status
from games.runs import end_run, start_run
from games.tables import read_table

WOULD_FORFEIT = gettext_lazy(
    "Your daily puzzle is not finished. Starting this game would leave it unsolved."
)
_WOULD_FORFEIT = {
    DAILY.name: WOULD_FORFEIT,
    GIANT.name: gettext_lazy(
        "Last week's giant is not finished. Starting this one would leave it unsolved."
    ),
}

# A finish that arrived before its day closed may still be waiting for its turn.
QUEUED_AT_MOST = timedelta(minutes=1)


def start_attempt(
    player: Player, series: Series = DAILY, *, forfeit: bool = True
) -> tuple[Run, bool]:
    """The player's run of the present period, and whether it is new."""
    day = present_start(series)
    dealt = {"board": board_of(day, series)}
    with transaction.atomic():
        lock_player(player)
        if held := attempts_of(player, series).filter(date=day, first=True).first():
            return held.run, False
        run = start_run(
            player,
            series.game,
            dealt,
            table=table_of(day, series),
            may_pause=series.tables.may_pause,
            secret_until=close_of(day, series),
            forfeit=forfeit,
        )
        Attempt.objects.create(run=run, player=player, series=series.name, date=day)
    return run, True


def attempts_of(player: Player | None, series: Series = DAILY) -> QuerySet[Attempt]:
    attempts = player.daily_attempts.all() if player else Attempt.objects.none()
    return attempts.filter(series=series.name).select_related("run")


def attempts_by_day(
    player: Player | None, series: Series = DAILY, **filters: date
) -> dict[date, Attempt]:
    """One for each day played: the first, unless only a later one was solved."""
    worst_first = attempts_of(player, series).filter(**filters).order_by("date", "solved", "first")
    return {attempt.date: attempt for attempt in worst_first}


def unfinished_attempts(player: Player | None, series: Series = DAILY) -> QuerySet[Attempt]:
    """Those that can still be finished for a rank or the streak, the oldest first."""
    recent = attempts_of(player, series).filter(date__gte=present_start(series) - series.length)
    return (
        recent.filter(run__status=Status.PLAYING, run__secret_until__gt=timezone.now())
        .exclude(solved=True)
        .exclude(first=False, date__in=recent.filter(solved=True).values("date"))
        .order_by("run__started_at")
    )


def forfeit_for_run(run: Run, *, allowed: bool) -> None:
    """A new giant ends an unfinished giant. Any other new board ends an unfinished daily."""
    if CATALOG[run.game].forfeits:
        key = read_table(run.table)
        series = SERIES_BY_NAME.get(key.kind.slot, DAILY) if key else DAILY
        forfeit_attempts(run.player, series, allowed=allowed)


def forfeit_attempts(player: Player, series: Series = DAILY, *, allowed: bool) -> None:
    """End the player's unfinished attempts as they stand, or refuse if that is not allowed."""
    for attempt in unfinished_attempts(player, series):
        if not allowed:
            raise Refusal(_WOULD_FORFEIT[series.name], "would_forfeit", status=409)
        if run := _lock_if_playing(attempt.run):
            Attempt.objects.filter(run=run).update(forfeited=True)
            end_run(run, timezone.now())


def end_overdue_attempts() -> None:
    """Tidying only: a finish that comes after its day has closed never counts anyway."""
    now = timezone.now()
    overdue = Run.objects.filter(
        status=Status.PLAYING,
        game=PIPES.name,
        secret_until__lte=now - QUEUED_AT_MOST,
        daily_attempt__isnull=False,
    )
    for each in list(overdue.only("id")):
        with transaction.atomic():
            if run := _lock_if_playing(each):
                end_run(run, now)


def merge_attempts(guest: Player, player: Player) -> None:
    """Where both have played a day, the attempt that was started first stays the first."""
    lock_player(player)
    for series in SERIES_BY_NAME.values():
        held = {each.date: each for each in attempts_of(player, series).filter(first=True)}
        clashing = attempts_of(guest, series).filter(first=True, date__in=held)
        for brought in clashing.order_by("date"):
            later = max(held[brought.date], brought, key=lambda each: each.run.started_at)
            run = Run.objects.select_for_update().get(id=later.run_id)
            Attempt.objects.filter(run=run).update(first=False)
            update_attempt(run)
    guest.daily_attempts.update(player=player)


def _lock_if_playing(run: Run) -> Run | None:
    return Run.objects.select_for_update().filter(id=run.id, status=Status.PLAYING).first()
