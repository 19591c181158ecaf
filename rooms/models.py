from collections.abc import Iterable

from django.db import models
from django.utils import timezone

from accounts.models import Player
from accounts.names import MAX_CODE_POINTS
from config.compiled import Compiled
from games.catalog import CATALOG
from games.models import Run
from leaderboard.desk.models import LONGEST_REASON, Ruling
from rooms.codes import LENGTH, new_code, topic_name

# Seconds left after the first finish. Where the score counts, the first to finish is the first out.
GRACE = {"time": 60, "score": 180}


class Kind(models.TextChoices):
    PARTY = "party"
    DUEL = "duel"
    CHALLENGE = "challenge"


# Those whose players start together.
LIVE_KINDS = (Kind.PARTY, Kind.DUEL)


class Membership(models.TextChoices):
    IN = "in"
    LEFT = "left"
    REMOVED = "removed"
    # The player was in the room twice, and has since signed in. The other member goes on.
    MERGED = "merged"


class Stage(models.TextChoices):
    COUNTDOWN = "countdown"
    PLAYING = "playing"
    JUDGING = "judging"
    OVER = "over"
    # Each run starts when its player likes, and no clock ends the round.
    OPEN = "open"


UNDER_WAY = (Stage.COUNTDOWN, Stage.PLAYING, Stage.JUDGING)


class Reaction(models.TextChoices):
    WAVE = "wave"
    CLAP = "clap"
    LAUGH = "laugh"
    WOW = "wow"
    THINK = "think"
    FIRE = "fire"


class Room(models.Model):
    """People who play the same boards. Whoever changes one, or what is in it, locks it first."""

    code = models.CharField(max_length=LENGTH, unique=True, default=new_code)
    kind = models.CharField(max_length=9, choices=Kind, default=Kind.PARTY)
    locked = models.BooleanField(default=False)

    # What the next round will be.
    game = models.CharField(max_length=16)
    options = models.JSONField()
    rounds = models.PositiveSmallIntegerField(default=1, help_text="How many make a series.")
    grace = models.PositiveSmallIntegerField(
        null=True, blank=True, help_text="Seconds left after the first finish, if not the game's."
    )
    series = models.PositiveIntegerField(default=1)

    revision = models.PositiveIntegerField(default=0, help_text="Counts its changes.")
    active_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.code

    @property
    def topic(self) -> str:
        return f"room:{topic_name(self.code)}"

    @property
    def grace_seconds(self) -> int:
        return self.grace or GRACE[CATALOG[self.game].order]

    def members_in(self) -> "models.QuerySet[Member]":
        return self.members.filter(state=Membership.IN)

    def host_among(self, members: "Iterable[Member]") -> "Member | None":
        """The senior one who is present. So a host who was only away has it back on return."""
        if self.kind != Kind.PARTY:
            return None
        return min(members, key=lambda member: (member.away, member.seniority), default=None)

    def present_round(self) -> "Round | None":
        if round := _latest_round.first(self.id):
            round.room = self
        return round


class Member(models.Model):
    room = models.ForeignKey(Room, models.CASCADE, related_name="members", db_index=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="memberships")
    number = models.PositiveIntegerField(help_text="How the others in the room know them.")
    given_name = models.CharField(max_length=MAX_CODE_POINTS)
    name_key = models.CharField(max_length=32, db_index=True, help_text="Of the given name.")
    name = models.CharField(max_length=MAX_CODE_POINTS, help_text="As the room sees it.")
    state = models.CharField(max_length=7, choices=Membership, default=Membership.IN)
    watching = models.BooleanField(default=False)
    seniority = models.IntegerField(help_text="Of those present, the one with the least is host.")
    joined_at = models.DateTimeField(default=timezone.now)

    seen_at = models.DateTimeField(default=timezone.now)
    away = models.BooleanField(default=False)
    ready = models.BooleanField(default=False, help_text="Has asked for another round.")
    reaction = models.CharField(max_length=5, choices=Reaction, blank=True)
    reacted_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        indexes = [
            models.Index(name="member_present", fields=["seen_at"], condition=models.Q(away=False))
        ]
        constraints = [
            models.UniqueConstraint(name="member_number_once", fields=["room", "number"]),
            models.UniqueConstraint(
                name="member_once",
                fields=["room", "player"],
                condition=~models.Q(state=Membership.MERGED),
            ),
        ]

    def __str__(self) -> str:
        return self.name


class Round(models.Model):
    """One header with several runs. Until those start, nothing else holds the header."""

    room = models.ForeignKey(Room, models.CASCADE, related_name="played", db_index=False)
    number = models.PositiveIntegerField()
    series = models.PositiveIntegerField(default=1)
    leg = models.PositiveSmallIntegerField(default=1, help_text="Its place in the series.")
    game = models.CharField(max_length=16)
    table = models.CharField(max_length=40)
    header = models.JSONField()

    state = models.CharField(max_length=9, choices=Stage, default=Stage.OPEN)
    starts_at = models.DateTimeField(null=True, blank=True)
    closes_at = models.DateTimeField(null=True, blank=True)
    last_call = models.BooleanField(default=False, help_text="Someone has finished.")

    class Meta:
        constraints = [
            models.UniqueConstraint(name="round_number_once", fields=["room", "number"]),
            models.UniqueConstraint(
                name="one_round_under_way",
                fields=["room"],
                condition=models.Q(state__in=UNDER_WAY),
            ),
        ]
        indexes = [models.Index(name="round_by_state", fields=["state"])]

    def __str__(self) -> str:
        return f"Round {self.number} on {self.table}"


_latest_round = Compiled(lambda room: Round.objects.filter(room=room).order_by("-number")[:1])


class Lane(models.Model):
    """A member's part in a round."""

    round = models.ForeignKey(Round, models.CASCADE, related_name="lanes", db_index=False)
    member = models.ForeignKey(Member, models.CASCADE, related_name="lanes")
    run = models.OneToOneField(Run, models.CASCADE, null=True, blank=True, related_name="lane")
    rank = models.PositiveIntegerField(null=True, blank=True)
    points = models.PositiveIntegerField(default=0)

    class Meta:
        constraints = [models.UniqueConstraint(name="lane_once", fields=["round", "member"])]

    def __str__(self) -> str:
        return f"{self.member} in {self.round}"


class NameReport(models.Model):
    """Of a name seen in a room. It outlasts the room, so that the desk still gets to it."""

    name = models.CharField(max_length=MAX_CODE_POINTS)
    name_key = models.CharField(max_length=32)
    player = models.ForeignKey(Player, models.CASCADE, related_name="+")
    reporter = models.ForeignKey(Player, models.CASCADE, related_name="room_reports")
    comment = models.CharField(max_length=LONGEST_REASON, blank=True)
    made_at = models.DateTimeField("reported", default=timezone.now)
    answer = models.ForeignKey(Ruling, models.SET_NULL, null=True, related_name="+")

    class Meta:
        verbose_name, verbose_name_plural = "reported name", "reported names"
        default_permissions = ()
        constraints = [
            models.UniqueConstraint(
                name="room_name_reported_once", fields=["reporter", "player", "name_key"]
            )
        ]

    def __str__(self) -> str:
        return self.name
