"""The desk's list of the names that were reported in rooms and groups."""

from functools import partial

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.html import format_html

from leaderboard.desk.admin.actions import bulk_action
from leaderboard.desk.admin.base import DeskAdmin
from leaderboard.desk.models import Kind
from rooms.models import NameReport
from rooms.reports import answer_report, waiting_reports

EFFECTS = {
    Kind.APPROVE: "Leaves the name as it is, and closes its reports.",
    Kind.RENAME: "Changes this name in the player’s rooms and on their entries, now and later.",
    Kind.BLOCK: "Replaces the name in every room, hides its entries, and refuses it to everyone.",
    Kind.BAR: "Hides the player’s name in rooms and all of their entries. They can still play.",
}


@admin.register(NameReport)
class NameReportAdmin(DeskAdmin):
    heading = "Names reported in rooms and groups"
    when_empty = "No report waits."
    # A block has a name of its own here, since that of entries asks about renamed ones.
    actions = [
        bulk_action(
            f"{kind}_name" if kind == Kind.BLOCK else kind.value,
            str(kind.label),
            effect,
            partial(answer_report, kind),
        )
        for kind, effect in EFFECTS.items()
    ]
    list_display = ("reported_name", "reporters_comment", "made_at")
    ordering = ("id",)

    def get_queryset(self, request: HttpRequest) -> QuerySet[NameReport]:
        return waiting_reports()

    @admin.display(description="Name")
    def reported_name(self, report: NameReport) -> str:
        return _as_typed(report.name)

    @admin.display(description="Comment")
    def reporters_comment(self, report: NameReport) -> str:
        return _as_typed(report.comment)


def _as_typed(text: str) -> str:
    return format_html('<bdi translate="no">{}</bdi>', text)
