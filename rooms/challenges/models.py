from typing import Any

from django.db import models
from django.utils import timezone

from games.models import Run
from rooms.models import Member, Room, Round


class Challenge(models.Model):
    """The game that was sent. The attempts at it are the lanes of its round."""

    round = models.OneToOneField(Round, models.CASCADE, related_name="challenge")
    sender = models.OneToOneField(Member, models.CASCADE, related_name="challenge")
    source = models.CharField(max_length=64, help_text="The run's id, or a digest of the replay.")
    run = models.ForeignKey(Run, models.CASCADE, null=True, blank=True, related_name="+")
    moves = models.JSONField(null=True, blank=True, help_text="Of a game that was no run.")
    outcome = models.JSONField()
    pace = models.JSONField(help_text="The ghost: how far the game had got at each moment.")
    sent_at = models.DateTimeField(default=timezone.now)
    seen_at = models.DateTimeField(default=timezone.now, help_text="Its standings, by the sender.")

    def __str__(self) -> str:
        return f"Challenge {self.room}"

    @property
    def room(self) -> Room:
        return self.round.room

    def replay(self) -> dict[str, Any]:
        return self.run.replay() if self.run else {**self.round.header, "moves": self.moves}
