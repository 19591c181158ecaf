from django.contrib import admin
from django.urls import reverse
from django.utils.formats import date_format
from django.utils.html import format_html

from leaderboard.desk.admin.actions import undo_action
from leaderboard.desk.admin.base import DeskAdmin, run_link
from leaderboard.desk.models import Kind, Ruling


class LogAdmin(DeskAdmin):
    heading = "Log"
    when_empty = "No moderator has acted yet. Start with the queue."
    actions = [undo_action]
    list_display = ("kind", "subject", "reason", "made_by", "made_at", "undone")
    list_filter = ("kind",)
    ordering = ("-id",)
    search_fields = ("name", "new_name", "made_by", "reason")
    search_help_text = "Part of a player’s or moderator’s name, or of a reason."

    @admin.display(description="Name")
    def subject(self, ruling: Ruling) -> str:
        if ruling.kind == Kind.EXPORT:
            return ruling.name
        if run_id := ruling.run_id or ruling.made_on_id:
            link = run_link(run_id, ruling.name)
        else:  # Its run is gone, or was not noted.
            search = {"q": ruling.new_name or ruling.name}
            entries = reverse("admin:desk_listedentry_changelist", query=search)
            link = format_html(
                '<a href="{}"><bdi translate="no">{}</bdi></a>', entries, ruling.name or "Entries"
            )
        return (
            format_html('{} to <bdi translate="no">{}</bdi>', link, ruling.new_name)
            if ruling.new_name
            else link
        )

    def undone(self, ruling: Ruling) -> str:
        if ruling.undone_at is None:
            return ""
        when = date_format(ruling.undone_at, "DATETIME_FORMAT")
        return f"{when} by {ruling.undone_by}: {ruling.undo_reason}"
