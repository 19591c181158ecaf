from django.db import models
from django.utils import timezone

from accounts.names import MAX_CODE_POINTS
from games.models import Run

# The scope of a table's rows is this or a country's code.
WORLD = ""


class Visibility(models.TextChoices):
    SHOWN = "shown"
    HELD = "held", "Held for review"
    HIDDEN = "hidden"


class Table(models.Model):
    """The row that writers lock, so that they take turns at one table's standings."""

    name = models.CharField(max_length=40, primary_key=True)

    def __str__(self) -> str:
        return self.name


class Entry(models.Model):
    """A run put on a table under a name and country. Change one through `entries.save_entry`."""

    run = models.OneToOneField(Run, models.CASCADE, related_name="entry")
    table = models.CharField(max_length=40)
    name = models.CharField(max_length=MAX_CODE_POINTS)
    country = models.CharField(max_length=2)
    holder = models.CharField(
        max_length=40, help_text="Whose row it competes for: an account's, or a guest name's."
    )
    visibility = models.CharField(max_length=6, choices=Visibility, default=Visibility.SHOWN)
    # The row stays, so that what moderators have found or ruled is there if it is entered again.
    withdrawn = models.BooleanField(default=False, db_default=False, help_text="By its player.")
    position = models.BinaryField(null=True, help_text="Set only while it counts on the table.")
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        verbose_name_plural = "entries"
        indexes = [
            models.Index(name="entry_best", fields=["table", "holder", "position"]),
            models.Index(name="entry_best_at", fields=["table", "holder", "country", "position"]),
            # The desk lists the newest first. Each of these answers any mix of its filters.
            models.Index(name="entry_by_table", fields=["table", "id", "country", "visibility"]),
            models.Index(name="entry_by_country", fields=["country", "id", "table", "visibility"]),
            models.Index(name="entry_by_state", fields=["visibility", "id", "table", "country"]),
        ]

    def __str__(self) -> str:
        return f"{self.name} on {self.table}"


class Standing(models.Model):
    """A row of a table: one holder's best entry in one scope."""

    table = models.CharField(max_length=40)
    scope = models.CharField(max_length=2, blank=True)
    holder = models.CharField(max_length=40)
    # A cascade would leave the counts wrong. A receiver hands the row on to the next best entry.
    entry = models.ForeignKey(Entry, models.DO_NOTHING, related_name="standings")
    position = models.BinaryField()

    class Meta:
        constraints = [
            models.UniqueConstraint(name="one_row_each", fields=["table", "scope", "holder"]),
            models.UniqueConstraint(name="rows_in_order", fields=["table", "scope", "position"]),
        ]

    def __str__(self) -> str:
        return f"{self.holder} on {self.table} {self.scope}"


class Bucket(models.Model):
    """How many standings lie from this position up to the next bucket's."""

    table = models.CharField(max_length=40)
    scope = models.CharField(max_length=2, blank=True)
    start = models.BinaryField()
    count = models.PositiveIntegerField(default=0)

    class Meta:
        constraints = [
            models.UniqueConstraint(name="buckets_in_order", fields=["table", "scope", "start"]),
        ]

    def __str__(self) -> str:
        return f"{self.count} rows on {self.table} {self.scope}"


class PeriodStanding(models.Model):
    """As `Standing`, for a day, week or month. `Period.scope` names the scope."""

    table = models.CharField(max_length=40)
    scope = models.CharField(max_length=20)
    holder = models.CharField(max_length=40)
    entry = models.ForeignKey(Entry, models.DO_NOTHING, related_name="period_standings")
    position = models.BinaryField()

    class Meta:
        constraints = [
            # The holder leads, so that an entry's six rows lie together.
            models.UniqueConstraint(name="one_period_row", fields=["holder", "table", "scope"]),
            models.UniqueConstraint(
                name="period_rows_in_order", fields=["table", "scope", "position"]
            ),
        ]

    def __str__(self) -> str:
        return f"{self.holder} on {self.table} {self.scope}"


class PeriodBucket(models.Model):
    """As `Bucket`, for a day, week or month."""

    table = models.CharField(max_length=40)
    scope = models.CharField(max_length=20)
    start = models.BinaryField()
    count = models.PositiveIntegerField(default=0)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                name="period_buckets_in_order", fields=["table", "scope", "start"]
            ),
        ]

    def __str__(self) -> str:
        return f"{self.count} rows on {self.table} {self.scope}"
