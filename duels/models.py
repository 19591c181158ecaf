from uuid import UUID

from django.db import models
from django.utils import timezone

from accounts.models import Player
from accounts.names import MAX_CODE_POINTS
from duels.skill import NEW, Skill
from rooms.models import Member, Room


class Unrated(models.TextChoices):
    """Why a duel moves no rating."""

    GUEST = "guest"
    REPEAT = "repeat"
    BARRED = "barred"


class Ending(models.TextChoices):
    PLAYED = "played"
    # One of the two never came, so no board was dealt.
    CALLED_OFF = "called_off"
    # Both fell silent, as they do when the fault is the server's.
    ABANDONED = "abandoned"


class Conduct(models.TextChoices):
    """What the desk makes of one player's runs in a duel."""

    CLEAR = "clear"
    HELD = "held"
    HIDDEN = "hidden"
    BARRED = "barred"


class Ticket(models.Model):
    """A player who is waiting for an opponent. Whoever changes it locks that player first."""

    player = models.OneToOneField(Player, models.CASCADE, primary_key=True, related_name="ticket")
    name = models.CharField(max_length=MAX_CODE_POINTS)
    mu = models.FloatField()
    since = models.DateTimeField(default=timezone.now)
    seen_at = models.DateTimeField(default=timezone.now, db_index=True)

    def __str__(self) -> str:
        return self.name


class Duel(models.Model):
    """A room of two that the server paired. Duels are rated in the order of their rooms."""

    room = models.OneToOneField(Room, models.CASCADE, primary_key=True, related_name="duel")
    paired_at = models.DateTimeField(default=timezone.now)
    unrated = models.CharField(
        max_length=6, choices=Unrated, blank=True, help_text="From the start."
    )
    forfeit_at = models.DateTimeField(null=True, blank=True, help_text="While one player is away.")
    ending = models.CharField(max_length=10, choices=Ending, blank=True)
    stale = models.BooleanField(default=False, help_text="It has ended, and is to be rated afresh.")

    class Meta:
        indexes = [
            models.Index(name="duel_going_on", fields=["room"], condition=models.Q(ending="")),
            models.Index(name="duel_stale", fields=["room"], condition=models.Q(stale=True)),
        ]

    def __str__(self) -> str:
        return f"Duel {self.pk}"

    def both_sides(self) -> "list[Side]":
        return list(self.sides.select_related("member").order_by("id"))


class Side(models.Model):
    """One player's part in a duel.

    It outlasts a deleted player, nameless and with its figures, so that the rival's rating can
    still be rebuilt.
    """

    duel = models.ForeignKey(Duel, models.CASCADE, related_name="sides")
    member = models.OneToOneField(Member, models.SET_NULL, null=True, related_name="side")
    arrived = models.BooleanField(default=False)
    left = models.BooleanField(default=False, help_text="Was the first to leave.")

    # Worked out from the runs, for as long as there are any.
    wins = models.PositiveSmallIntegerField(default=0)
    conduct = models.CharField(max_length=6, choices=Conduct, default=Conduct.CLEAR)

    # The player's skill before the duel, and after it if it counts.
    mu = models.FloatField(default=NEW.mu)
    sigma = models.FloatField(default=NEW.sigma)
    new_mu = models.FloatField(null=True, blank=True)
    new_sigma = models.FloatField(null=True, blank=True)

    # As the player was when the duel was paired.
    registered = models.BooleanField()
    provisional = models.BooleanField(default=True)

    def __str__(self) -> str:
        return f"{self.member} in {self.duel}"

    @property
    def player_id(self) -> UUID | None:
        return self.member.player_id if self.member else None

    @property
    def before(self) -> Skill:
        return Skill(self.mu, self.sigma)

    @property
    def after(self) -> Skill | None:
        if self.new_mu is None or self.new_sigma is None:
            return None
        return Skill(self.new_mu, self.new_sigma)


class Rating(models.Model):
    """An account's row of the table, which can be rebuilt. Whoever rates the account locks it."""

    player = models.OneToOneField(Player, models.CASCADE, related_name="rating")
    mu = models.FloatField(default=NEW.mu)
    sigma = models.FloatField(default=NEW.sigma)
    duels = models.PositiveIntegerField(default=0, help_text="Those that count.")
    provisional = models.BooleanField(default=True)
    name = models.CharField(max_length=MAX_CODE_POINTS, help_text="After any moderator's rename.")
    name_key = models.CharField(max_length=32, db_index=True)
    listed = models.BooleanField(default=False, help_text="Has a rated duel, and is not hidden.")

    class Meta:
        indexes = [
            models.Index(
                name="rating_in_order",
                fields=["provisional", "-mu", "id"],
                condition=models.Q(listed=True),
            )
        ]

    def __str__(self) -> str:
        return f"{self.name}: {self.mu:.0f}"
