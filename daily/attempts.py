"""Starting, finding, ending and merging attempts."""

from datetime import date, timedelta

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext_lazy

from accounts.models import Player
from accounts.players import lock_player
from config.refusal import Refusal
from daily.days import DAY, close_of, table_of, today
from daily.models import Attempt
from daily.puzzles import board_of
from daily.verdicts import update_attempt
from games.catalog import CATALOG, PIPES
from games.models import Run, Status
from games.runs import end_run, start_run

WOULD_FORFEIT = gettext_lazy(
    "Your daily puzzle is not finished. Starting this game would leave it unsolved."
)

# A finish that arrived before its day closed may still be waiting for its turn.
QUEUED_AT_MOST = timedelta(minutes=1)


def start_attempt(player: Player, *, forfeit: bool = True) -> tuple[Run, bool]:
    """The player's run of today, and whether it is new."""
    day = today()
    dealt = {"board": board_of(day)}
    with transaction.atomic():
        lock_player(player)
        if held := player.daily_attempts.filter(date=day, first=True).first():
            return held.run, False
        run = start_run(
            player,
            PIPES,
            dealt,
            table=table_of(day),
            may_pause=True,
            secret_until=close_of(day),
            forfeit=forfeit,
        )
        Attempt.objects.create(run=run, player=player, date=day)
    return run, True


def attempts_of(player: Player | None) -> QuerySet[Attempt]:
    attempts = player.daily_attempts.all() if player else Attempt.objects.none()
    return attempts.select_related("run")


def attempts_by_day(player: Player | None, **filters: date) -> dict[date, Attempt]:
    """One for each day played: the first, unless only a later one was solved."""
    worst_first = attempts_of(player).filter(**filters).order_by("date", "solved", "first")
    return {attempt.date: attempt for attempt in worst_first}


def unfinished_attempts(player: Player | None) -> QuerySet[Attempt]:
    """Those that can still be finished for a rank or the streak, the oldest first."""
    recent = attempts_of(player).filter(date__gte=today() - DAY)
    return (
        recent.filter(run__status=Status.PLAYING, run__secret_until__gt=timezone.now())
        .exclude(solved=True)
        .exclude(first=False, date__in=recent.filter(solved=True).values("date"))
        .order_by("run__started_at")
    )


def forfeit_for_run(run: Run, *, allowed: bool) -> None:
    """Starting another board ends an unfinished attempt."""
    if CATALOG[run.game].forfeits:
        forfeit_attempts(run.player, allowed=allowed)


def forfeit_attempts(player: Player, *, allowed: bool) -> None:
    """End the player's unfinished attempts as they stand, or refuse if that is not allowed."""
    for attempt in unfinished_attempts(player):
        if not allowed:
            raise Refusal(WOULD_FORFEIT, "would_forfeit", status=409)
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
    held = {each.date: each for each in attempts_of(player).filter(first=True)}
    for brought in attempts_of(guest).filter(first=True, date__in=held).order_by("date"):
        later = max(held[brought.date], brought, key=lambda each: each.run.started_at)
        run = Run.objects.select_for_update().get(id=later.run_id)
        Attempt.objects.filter(run=run).update(first=False)
        update_attempt(run)
    guest.daily_attempts.update(player=player)


def _lock_if_playing(run: Run) -> Run | None:
    return Run.objects.select_for_update().filter(id=run.id, status=Status.PLAYING).first()
