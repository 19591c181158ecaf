from typing import Any

from django.db.models.signals import post_delete
from django.dispatch import receiver

from accounts.models import Player
from accounts.signals import data_requested
from daily.attempts import forfeit_for_run, merge_attempts
from daily.models import Attempt
from daily.times import change_tally, retally
from daily.verdicts import update_attempt
from games.models import Run
from leaderboard.models import Entry


@receiver(post_delete, sender=Attempt)
def take_off_tally(instance: Attempt, **_: Any) -> None:
    change_tally(instance.date, instance.tallied_time, -1, behind=instance.tallied_behind)


@receiver(data_requested)
def hand_over_attempts(player: Player, **_: Any) -> dict[str, Any]:
    attempts = player.daily_attempts.order_by("date", "id")
    return {"daily": list(attempts.values("date", "run", "first", "forfeited", "solved"))}


# Kept for programs that import them. The site's own calls are in `sequences`.


def forfeit_for_another_board(run: Run, forfeit: bool, **_: Any) -> None:
    forfeit_for_run(run, allowed=forfeit)


def settle_attempt(run: Run, **_: Any) -> None:
    update_attempt(run)


def follow_visibility(instance: Entry, **_: Any) -> None:
    retally(instance.run)


def move_attempts(guest: Player, player: Player, **_: Any) -> None:
    merge_attempts(guest, player)
