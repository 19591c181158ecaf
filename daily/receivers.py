from datetime import datetime
from typing import Any

from django.db.models.signals import post_delete, post_save
from django.dispatch import receiver

from accounts.models import Player
from accounts.signals import data_requested, players_merged
from daily.attempts import forfeit_attempts, merge_attempts
from daily.models import Attempt
from daily.times import change_tally, retally
from daily.verdicts import settle, take_reported_ending
from games.catalog import FLOW, PIPES
from games.models import Run
from games.signals import ending_reported, run_started, run_verified
from leaderboard.models import Entry
from leaderboard.signals import visibility_changed


@receiver(run_started)
def forfeit_for_another_board(run: Run, forfeit: bool, **_: Any) -> None:
    if run.game in (PIPES.name, FLOW.name):
        forfeit_attempts(run.player, allowed=forfeit)


@receiver(run_verified)
def settle_attempt(run: Run, **_: Any) -> None:
    if run.secret_until:
        settle(run)


@receiver(ending_reported)
def keep_streak(run: Run, outcome: dict[str, Any], played_at: datetime, **_: Any) -> None:
    if run.secret_until:
        take_reported_ending(run, outcome, played_at)


@receiver(post_save, sender=Entry)
def follow_visibility(instance: Entry, **_: Any) -> None:
    if instance.run.secret_until:
        retally(instance.run)


@receiver(visibility_changed)
def follow_visibilities(entries: list[Entry], **_: Any) -> None:
    for entry in entries:
        follow_visibility(entry)


@receiver(post_delete, sender=Attempt)
def take_off_tally(instance: Attempt, **_: Any) -> None:
    change_tally(instance.date, instance.tallied_time, -1, behind=instance.tallied_behind)


@receiver(players_merged)
def move_attempts(guest: Player, player: Player, **_: Any) -> None:
    merge_attempts(guest, player)


@receiver(data_requested)
def hand_over_attempts(player: Player, **_: Any) -> dict[str, Any]:
    attempts = player.daily_attempts.order_by("date", "id")
    return {"daily": list(attempts.values("date", "run", "first", "forfeited", "solved"))}
