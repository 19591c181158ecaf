import secrets

from django.db import models
from django.utils import timezone

from accounts.models import Player
from accounts.names import MAX_CODE_POINTS
from leaderboard.models import Entry
from rooms.codes import LETTERS
from rooms.models import Room

# A link lasts for years, so it is one of 10^18: no pace of guessing finds one.
CODE_LENGTH = 14


def new_code() -> str:
    return "".join(secrets.choice(LETTERS) for _ in range(CODE_LENGTH))


class Group(models.Model):
    code = models.CharField(max_length=CODE_LENGTH, unique=True, default=new_code)
    name = models.CharField(max_length=MAX_CODE_POINTS, help_text="As its owner gave it.")
    owner = models.ForeignKey(Player, models.CASCADE, related_name="own_groups")
    room = models.ForeignKey(Room, models.SET_NULL, null=True, blank=True, related_name="+")
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.name

    def members_in(self) -> "models.QuerySet[GroupMember]":
        return self.members.filter(removed=False)


class GroupMember(models.Model):
    group = models.ForeignKey(Group, models.CASCADE, related_name="members", db_index=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="group_memberships")
    given_name = models.CharField(max_length=MAX_CODE_POINTS)
    name_key = models.CharField(max_length=32, db_index=True, help_text="Of the given name.")
    name = models.CharField(max_length=MAX_CODE_POINTS, help_text="As the group sees it.")
    removed = models.BooleanField(default=False, help_text="Kept, so that they cannot join again.")
    joined_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(name="in_group_once", fields=["group", "player"])]

    def __str__(self) -> str:
        return self.name


class Result(models.Model):
    """A member's entry that counts, copied so that one index finds their best of any period."""

    entry = models.OneToOneField(Entry, models.CASCADE, primary_key=True, related_name="+")
    # No foreign key: its check would make a verdict wait for the player, against the locks' order.
    player = models.UUIDField()
    table = models.CharField(max_length=40)
    country = models.CharField(max_length=2)
    finished = models.DateTimeField()
    position = models.BinaryField()

    class Meta:
        indexes = [
            models.Index(
                name="result_best",
                fields=["player", "table", "position", "finished", "country", "entry"],
            ),
            models.Index(
                name="result_in_period",
                fields=["player", "table", "finished", "position", "country", "entry"],
            ),
        ]

    def __str__(self) -> str:
        return f"Entry {self.pk} on {self.table}"
