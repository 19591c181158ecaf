from django.db import models
from django.utils import timezone

from accounts.models import Player
from accounts.names import MAX_CODE_POINTS
from games.models import Run
from leaderboard.desk.notices import in_words
from leaderboard.models import Entry, Table, Visibility

LONGEST_REASON = 500


class CaseStatus(models.TextChoices):
    WAITING = "waiting"
    CLEARED = "cleared"
    HIDDEN = "hidden"


class Kind(models.TextChoices):
    APPROVE = "approve"
    HIDE = "hide"
    RESTORE = "restore"
    RENAME = "rename"
    BLOCK = "block", "Block the name"
    BAR = "bar", "Bar the player"
    VERIFY = "verify", "Verify again"
    EXPORT = "export"


class About(models.TextChoices):
    NAME = "name"
    RUN = "run"


class Case(models.Model):
    """A run that was flagged, reported or ruled on. `cases.update_case` works it out."""

    run = models.OneToOneField(Run, models.CASCADE, primary_key=True, related_name="case")
    table = models.CharField(max_length=40)
    opened_at = models.DateTimeField("opened", default=timezone.now)
    signs = models.JSONField(default=list)
    findings = models.JSONField(default=dict, help_text="About its entry: figures by code.")

    # What follows from its signs, its reports and the rulings in force.
    status = models.CharField(max_length=7, choices=CaseStatus, default=CaseStatus.WAITING)
    visibility = models.CharField(max_length=6, choices=Visibility, default=Visibility.SHOWN)
    notices = models.JSONField(default=list, help_text="What its player is told, in codes.")
    given_name = models.CharField(max_length=MAX_CODE_POINTS, blank=True)
    shown_name = models.CharField(max_length=MAX_CODE_POINTS, blank=True)

    class Meta:
        verbose_name, verbose_name_plural = "run", "queue"
        default_permissions = ()
        permissions = [("moderate", "Can work at the moderators’ desk")]
        indexes = [
            models.Index(name="case_by_status", fields=["status", "opened_at"]),
            models.Index(name="case_by_age", fields=["opened_at"]),
        ]

    def __str__(self) -> str:
        return f"{self.shown_name or 'A run that was not entered'} on {self.table}"

    @property
    def notice(self) -> str:
        return in_words(self.notices)


class Ruling(models.Model):
    """A moderator's action. It is both the log's line and, until it is undone, the rule."""

    kind = models.CharField("action", max_length=7, choices=Kind)
    reason = models.CharField(max_length=LONGEST_REASON)
    # Names, so that the log stays whole when a moderator's account is deleted.
    made_by = models.CharField("by", max_length=MAX_CODE_POINTS)
    made_at = models.DateTimeField("when", default=timezone.now)

    # What it applies to: a run, a player, a name, or one name of one player.
    run = models.ForeignKey(Run, models.CASCADE, null=True, related_name="rulings")
    player = models.ForeignKey(Player, models.CASCADE, null=True, related_name="rulings")
    name_key = models.CharField(max_length=32, blank=True, db_index=True)
    look_key = models.CharField(max_length=32, blank=True, db_index=True)
    name = models.CharField(max_length=MAX_CODE_POINTS, blank=True, help_text="As it was then.")
    new_name = models.CharField(max_length=MAX_CODE_POINTS, blank=True)
    new_key = models.CharField(max_length=32, blank=True, db_index=True)
    earlier_verdict = models.JSONField(null=True)
    made_on = models.ForeignKey(
        Run, models.SET_NULL, null=True, related_name="+", help_text="The run that led to it."
    )

    undone_at = models.DateTimeField(null=True)
    undone_by = models.CharField(max_length=MAX_CODE_POINTS, blank=True)
    undo_reason = models.CharField(max_length=LONGEST_REASON, blank=True)

    spreading_since = models.DateTimeField(
        null=True, db_index=True, help_text="Set until it, or its undoing, has reached every run."
    )

    class Meta:
        verbose_name, verbose_name_plural = "action", "log"
        default_permissions = ()

    def __str__(self) -> str:
        return f"{self.get_kind_display()}: {self.name or 'a run with no name'}"


class Report(models.Model):
    run = models.ForeignKey(Run, models.CASCADE, related_name="reports", db_index=False)
    reporter = models.ForeignKey(Player, models.CASCADE, related_name="reports")
    about = models.CharField(max_length=4, choices=About)
    name_key = models.CharField(max_length=32, blank=True, help_text="Of the name reported.")
    comment = models.CharField(max_length=LONGEST_REASON, blank=True)
    made_at = models.DateTimeField(default=timezone.now)
    answer = models.ForeignKey(Ruling, models.SET_NULL, null=True, related_name="reports")
    waits_on = models.ForeignKey(
        Run,
        models.SET_NULL,
        null=True,
        related_name="waiting_reports",
        help_text="The run that it keeps in the queue. A name's report follows the name.",
    )

    class Meta:
        default_permissions = ()
        indexes = [
            models.Index(name="report_of_run", fields=["run"]),
            models.Index(name="report_of_name", fields=["name_key"]),
        ]
        constraints = [
            models.UniqueConstraint(
                name="run_reported_once",
                fields=["reporter", "run"],
                condition=models.Q(about=About.RUN),
            ),
            models.UniqueConstraint(
                name="name_reported_once",
                fields=["reporter", "name_key"],
                condition=models.Q(about=About.NAME),
            ),
        ]

    def __str__(self) -> str:
        return f"Report of the {self.about}, {self.run_id}"


class Simulated(models.Model):
    """Marks a player that `pipeyard demo` made."""

    player = models.OneToOneField(
        Player, models.CASCADE, primary_key=True, related_name="simulated"
    )

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return str(self.player)


class ListedEntry(Entry):
    """Lists entries under the desk's heading in the admin."""

    class Meta:
        proxy = True
        verbose_name, verbose_name_plural = "entry", "entries"
        default_permissions = ()


class ListedTable(Table):
    class Meta:
        proxy = True
        verbose_name = "table"
        default_permissions = ()
