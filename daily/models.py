from datetime import datetime

from django.db import models
from django.utils import timezone

from accounts.models import Player
from daily.definition import DAILY
from games.models import Run, Status, shown_time
from games.reasons import Reason

# Kept for programs that import them.
FORFEITED, SOLVED_APART = Reason.FORFEITED, Reason.SOLVED_APART


class Puzzle(models.Model):
    """A day's board. It is a secret until the day closes, so the admin does not list it."""

    date = models.DateField(primary_key=True)
    board = models.CharField(max_length=100)

    def __str__(self) -> str:
        return f"The puzzle of {self.date}"


class Giant(models.Model):
    """A week's board, which is as secret."""

    date = models.DateField(primary_key=True, help_text="A Monday.")
    board = models.TextField()

    def __str__(self) -> str:
        return f"The giant of {self.date}"


class State(models.TextChoices):
    PLAYING = "playing"
    PENDING = "pending"
    SOLVED = "solved"
    UNSOLVED = "unsolved"


class Attempt(models.Model):
    """A run on a day's or a week's board. Change one only while its run is locked."""

    run = models.OneToOneField(Run, models.CASCADE, related_name="daily_attempt")
    player = models.ForeignKey(Player, models.CASCADE, related_name="daily_attempts")
    series = models.CharField(max_length=16, default=DAILY.name, db_default=DAILY.name)
    date = models.DateField()
    first = models.BooleanField(
        default=True, help_text="Only a player's first of the day ranks. A merge brings others."
    )
    forfeited = models.BooleanField(default=False)
    solved = models.BooleanField(default=False, help_text="Fairly, and before the day closed.")
    reported_time = models.PositiveBigIntegerField(
        null=True, help_text="Of a fair solve that a device reported, whatever the run holds."
    )
    tallied_time = models.PositiveIntegerField(
        null=True, help_text="Set only while it counts among the day's times."
    )
    tallied_behind = models.BooleanField(
        default=False, help_text="Whether it counts there after every unmarked time."
    )

    class Meta:
        constraints = [
            models.UniqueConstraint(
                name="one_attempt_a_period",
                fields=["player", "series", "date"],
                condition=models.Q(first=True),
            ),
        ]
        indexes = [
            models.Index(
                name="attempt_times", fields=["series", "date", "tallied_time", "tallied_behind"]
            )
        ]

    def __str__(self) -> str:
        return f"{self.player} on {self.date}"

    @property
    def state(self) -> State:
        if self.solved:
            return State.SOLVED
        if self.forfeited or self.run.status not in (Status.PLAYING, Status.PENDING):
            return State.UNSOLVED
        if self.run.status == Status.PENDING:
            return State.PENDING
        return State.PLAYING if self.is_in_time(timezone.now()) else State.UNSOLVED

    @property
    def time(self) -> int | None:
        if self.solved and self.is_solved_by_run and self.run.outcome:
            return shown_time(self.run.outcome, self.run.ranked_time)
        return self.reported_time if self.solved else None

    @property
    def is_solved_by_run(self) -> bool:
        """Whether the run's own log is a fair solve. Verifying again can reject one that was."""
        outcome = self.run.outcome or {}
        is_fair = outcome.get("status") == "solved" and not outcome["hinted"]
        return is_fair and self.run.status != Status.REJECTED and self.is_in_time(self.run.ended_at)

    @property
    def reason(self) -> str:
        """Why it does not rank. A forfeit is known before the verdict."""
        if self.solved and not self.is_solved_by_run:
            return Reason.SOLVED_APART
        return Reason.FORFEITED if self.forfeited and not self.solved else self.run.reason

    def is_in_time(self, moment: datetime | None) -> bool:
        """A run is secret until its day closes, so that is also its deadline."""
        return bool(moment and self.run.secret_until and moment < self.run.secret_until)


class Tally(models.Model):
    """How many of a day's times lie in one short stretch."""

    series = models.CharField(max_length=16, default=DAILY.name, db_default=DAILY.name)
    date = models.DateField()
    start = models.PositiveIntegerField(help_text="In milliseconds.")
    behind = models.BooleanField(default=False, help_text="Marked times are tallied apart.")
    count = models.PositiveIntegerField(default=0)

    class Meta:
        verbose_name_plural = "tallies"
        constraints = [
            models.UniqueConstraint(
                name="one_tally_each", fields=["series", "date", "start", "behind"]
            )
        ]

    def __str__(self) -> str:
        return f"{self.count} times from {self.start} ms on {self.date}"
