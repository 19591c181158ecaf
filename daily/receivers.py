from typing import Any

from django.db.models.signals import post_delete
from django.dispatch import receiver

from accounts.models import Player
from accounts.signals import data_requested
from daily.attempts import forfeit_for_run, merge_attempts
from daily.definition import SERIES_BY_NAME
from daily.models import Attempt
from daily.times import count_attempt, retally
from daily.verdicts import update_attempt
from games.models import Run
from leaderboard.models import Entry


@receiver(post_delete, sender=Attempt)
def take_off_tally(instance: Attempt, **_: Any) -> None:
    count_attempt(instance, -1)


@receiver(data_requested)
def hand_over_attempts(player: Player, **_: Any) -> dict[str, Any]:
    attempts = player.daily_attempts.order_by("date", "id")
    rows = attempts.values("date", "run", "first", "forfeited", "solved")
    return {name: list(rows.filter(series=name)) for name in SERIES_BY_NAME}


# Kept for programs that import them. The site's own calls are in `sequences`.


def forfeit_for_another_board(run: Run, forfeit: bool, **_: Any) -> None:
    forfeit_for_run(run, allowed=forfeit)


def settle_attempt(run: Run, **_: Any) -> None:
    update_attempt(run)


def follow_visibility(instance: Entry, **_: Any) -> None:
    retally(instance.run)


def move_attempts(guest: Player, player: Player, **_: Any) -> None:
    merge_attempts(guest, player)
