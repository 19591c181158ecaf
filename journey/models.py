from django.db import models

from accounts.models import Player


class PassedLevel(models.Model):
    """A level that a player has solved or skipped, with their best game on it."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="levels", db_index=False)
    level = models.PositiveSmallIntegerField()
    stars = models.PositiveSmallIntegerField(help_text="Worked out from the moves. 0 if skipped.")
    moves = models.JSONField(default=list, blank=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(name="one_game_a_level", fields=["player", "level"]),
            models.CheckConstraint(name="three_stars_a_level", condition=models.Q(stars__lte=3)),
        ]

    def __str__(self) -> str:
        return f"Level {self.level}: {self.stars} of 3"
