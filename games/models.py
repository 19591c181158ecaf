import json
import uuid
from collections.abc import Mapping
from datetime import datetime, timedelta
from functools import cached_property
from typing import Any

from django.db import models
from django.db.models.functions import Cast
from django.utils import timezone

from accounts.models import Player
from config.compiled import Compiled
from games.reasons import ReasonField


class Status(models.TextChoices):
    PLAYING = "playing"
    PENDING = "pending"
    VERIFIED = "verified"
    UNRANKED = "unranked"
    REJECTED = "rejected"


class Run(models.Model):
    """A game that the server dealt and timed."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="runs", db_index=False)
    game = models.CharField(max_length=16)
    header = models.JSONField()
    started_at = models.DateTimeField(default=timezone.now)

    # Policy, which a higher app may set.
    table = models.CharField(max_length=40)
    may_pause = models.BooleanField(
        default=False, help_text="A pause or a late finish marks the run instead of unranking it."
    )
    may_enter = models.BooleanField(
        default=True, db_default=True, help_text="Whether it can go on its table."
    )
    secret_until = models.DateTimeField(null=True, blank=True)
    shared = models.BooleanField(default=False, help_text="Entered, or shared by its player.")

    # What the page has reported.
    move_count = models.PositiveIntegerField(default=0)
    paused = models.BooleanField(default=False)
    warning = ReasonField(blank=True)
    claimed_outcome = models.JSONField(null=True, blank=True)
    ended_at = models.DateTimeField(null=True, blank=True)

    # What verification has found.
    status = models.CharField(max_length=8, choices=Status, default=Status.PLAYING)
    reason = ReasonField(blank=True)
    outcome = models.JSONField(null=True, blank=True)
    marked = models.BooleanField(default=False, help_text="Shown as “paused or offline”.")
    ranked_time = models.PositiveBigIntegerField(
        null=True, blank=True, help_text="Milliseconds. Set while a timed game is verified."
    )
    keeps_game_time = models.BooleanField(
        default=False,
        help_text="Ended when only game time ranked. No later verdict may move it in its table.",
    )
    attempts = models.PositiveSmallIntegerField(default=0, help_text="Verifications begun.")
    attempted_at = models.DateTimeField(null=True, blank=True)

    # When its latest batch arrived. Only `read_progress` fills it in.
    last_arrived = 0

    class Meta:
        indexes = [
            models.Index(name="run_of_player", fields=["player", "table", "started_at"]),
            models.Index(name="run_by_status", fields=["status", "game", "started_at"]),
        ]
        constraints = [
            models.CheckConstraint(
                name="run_ends_once_not_playing",
                condition=models.Q(status=Status.PLAYING, ended_at=None)
                | (~models.Q(status=Status.PLAYING) & models.Q(ended_at__isnull=False)),
            ),
        ]

    def __str__(self) -> str:
        return f"{self.table} {self.id}"

    def clock_at(self, moment: datetime) -> int:
        """Milliseconds from the start, by the server's clock."""
        return max(0, (moment - self.started_at) // timedelta(milliseconds=1))

    @property
    def elapsed(self) -> int:
        return self.clock_at(self.ended_at or timezone.now())

    @property
    def secret(self) -> bool:
        return self.secret_until is not None and timezone.now() < self.secret_until

    @property
    def ranks_behind(self) -> bool:
        """Whether its mark puts it after every unmarked time."""
        return self.marked and not self.keeps_game_time

    @cached_property
    def final_batches(self) -> "list[Batch]":
        """For a run that has ended. Each step of a verdict reads them."""
        return _batches_of(self.id)

    def replay(self) -> dict[str, Any]:
        if not self.move_count:
            return {**self.header, "moves": []}
        texts = _moves_as_text(self.id, self.move_count)
        batches = json.loads(f"[{','.join(texts)}]")
        return {**self.header, "moves": [move for moves in batches for move in moves]}


def shown_time(outcome: Mapping[str, Any], ranked_time: int | None) -> int:
    """The time that stands for a run: the ranked one, or where there is none the game's own."""
    return outcome["time"] if ranked_time is None else ranked_time


class Batch(models.Model):
    """Moves as they arrived. Batches are only ever appended."""

    run = models.ForeignKey(Run, models.CASCADE, related_name="batches", db_index=False)
    moves = models.JSONField()
    stop = models.PositiveIntegerField(help_text="How many moves the run had with these.")
    arrived = models.PositiveBigIntegerField(help_text="Milliseconds from the run's start.")

    class Meta:
        ordering = ["stop"]
        verbose_name_plural = "batches"
        constraints = [models.UniqueConstraint(name="batch_once", fields=["run", "stop"])]

    def __str__(self) -> str:
        return f"Moves {self.start} to {self.stop - 1}"

    @property
    def start(self) -> int:
        return self.stop - len(self.moves)


_batches_of = Compiled(lambda run: Batch.objects.filter(run=run))


@Compiled
def _moves_as_text(run: uuid.UUID, count: int) -> models.QuerySet[Batch, str]:
    """Decoding hundreds of small batches at once is several times quicker."""
    held = Batch.objects.filter(run=run, stop__lte=count)
    return held.values_list(Cast("moves", models.TextField()), flat=True)
