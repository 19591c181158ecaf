from typing import Any

from django.db import models
from django.utils import timezone

from accounts.models import Player
from games.catalog import slots
from games.models import Run

# The format of a save. A release leaves alone any save with a higher one.
SAVE_VERSION = 1

# Each slot that the server keeps, and the game that it holds.
SLOTS = {slot.name: game.name for game, slot in slots() if slot.synced}


class Save(models.Model):
    """The latest game in one of a player's slots."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="saves", db_index=False)
    slot = models.CharField(max_length=16)
    revision = models.PositiveIntegerField(default=1, help_text="Rises with every change.")
    version = models.PositiveSmallIntegerField(default=SAVE_VERSION)

    replay = models.JSONField()
    clock = models.PositiveBigIntegerField(help_text="The game time reached.")
    over = models.BooleanField()
    run = models.ForeignKey(Run, models.SET_NULL, null=True, blank=True, related_name="+")
    details = models.JSONField(default=dict, blank=True, help_text="What the page keeps with it.")

    device = models.CharField(max_length=40)
    saved_at = models.DateTimeField(default=timezone.now)
    displaced = models.JSONField(
        null=True, blank=True, help_text="Another unfinished game that a sign-in found here."
    )

    class Meta:
        constraints = [models.UniqueConstraint(name="one_save_per_slot", fields=["player", "slot"])]

    def __str__(self) -> str:
        return f"{self.slot}, revision {self.revision}"


class Best(models.Model):
    """A personal best. It is the player's own word, and shows on no table."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="bests", db_index=False)
    table = models.CharField(max_length=40)
    result = models.PositiveBigIntegerField(help_text="Points, turns or milliseconds.")

    class Meta:
        constraints = [
            models.UniqueConstraint(name="one_best_per_table", fields=["player", "table"])
        ]

    def __str__(self) -> str:
        return f"{self.table}: {self.result}"


class Preference(models.Model):
    player = models.ForeignKey(Player, models.CASCADE, related_name="preferences", db_index=False)
    name = models.CharField(max_length=40)
    value = models.JSONField()

    class Meta:
        constraints = [
            models.UniqueConstraint(name="one_value_per_name", fields=["player", "name"])
        ]

    def __str__(self) -> str:
        return self.name


class Record(models.Model):
    """A game in a player's history, as the device that played it has it. It ranks nowhere."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="records", db_index=False)
    key = models.CharField(max_length=64, help_text="The game's id. A run's is the run's.")
    revision = models.PositiveIntegerField(help_text="Of the history, when this last changed.")
    run = models.ForeignKey(Run, models.CASCADE, null=True, blank=True, related_name="+")
    table = models.CharField(max_length=40)
    played_at = models.DateTimeField()

    outcome = models.JSONField(null=True, blank=True, help_text="None for a game that was left.")
    hinted_elsewhere = models.BooleanField(
        default=False, help_text="It passed for unhinted until an earlier hint came to light."
    )
    replay = models.JSONField(
        null=True, blank=True, help_text="None if the run has the same, or nobody kept it."
    )
    size = models.PositiveIntegerField(default=0, help_text="Of the replay, in characters.")

    class Meta:
        constraints = [models.UniqueConstraint(name="one_record_a_game", fields=["player", "key"])]

    def __str__(self) -> str:
        return f"{self.table} {self.key}"

    @property
    def fullest_replay(self) -> dict[str, Any] | None:
        return self.replay or (self.run.replay() if self.run else None)


class HintedBoard(models.Model):
    """A board on which a player has had a hint. No later game on it counts."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="hinted", db_index=False)
    board = models.CharField(max_length=200)
    revision = models.PositiveIntegerField(help_text="Of the history, when this was added.")
    hinted_at = models.DateTimeField()

    class Meta:
        constraints = [models.UniqueConstraint(name="hinted_once", fields=["player", "board"])]

    def __str__(self) -> str:
        return self.board
