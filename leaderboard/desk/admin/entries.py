from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest

from leaderboard.desk.admin.actions import RULING_ACTIONS
from leaderboard.desk.admin.base import DeskAdmin, result_of, run_link
from leaderboard.desk.admin.filters import CountryFilter, TableFilter, run_id_in
from leaderboard.desk.models import ListedEntry
from leaderboard.desk.search import entries_named
from leaderboard.models import Visibility


class EntryAdmin(DeskAdmin):
    """Every entry, so that a moderator need not wait for a report."""

    heading = "Entries"
    actions = RULING_ACTIONS
    list_display = ("player", "result", "table", "state", "country", "created_at")
    list_filter = ("visibility", TableFilter, CountryFilter)
    ordering = ("-id",)
    search_fields = ("name",)
    search_help_text = "A whole name, or a run’s address."

    def get_queryset(self, request: HttpRequest) -> QuerySet[ListedEntry]:
        return ListedEntry.objects.prefetch_related("run")

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Any], search_term: str
    ) -> tuple[QuerySet[Any], bool]:
        if run_id := run_id_in(search_term):
            return queryset.filter(run=run_id), False
        if name := search_term.strip():
            return queryset.filter(id__in=entries_named(name).values("id")), False
        return queryset, False

    @admin.display(description="Name")
    def player(self, entry: ListedEntry) -> str:
        return run_link(entry.run_id, entry.name)

    def result(self, entry: ListedEntry) -> str:
        return result_of(entry.run)

    @admin.display(description="Visibility")
    def state(self, entry: ListedEntry) -> str:
        withdrawn = entry.withdrawn and entry.visibility == Visibility.SHOWN
        return "Withdrawn" if withdrawn else entry.get_visibility_display()
