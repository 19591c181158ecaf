from collections import Counter
from typing import Any

from django.contrib import admin
from django.db.models import Prefetch, Q, QuerySet
from django.http import HttpRequest
from django.urls import URLPattern, path

from leaderboard.desk.admin.actions import RULING_ACTIONS
from leaderboard.desk.admin.base import DeskAdmin, result_of, run_link
from leaderboard.desk.admin.filters import CaseCountryFilter, StatusFilter, TableFilter, run_id_in
from leaderboard.desk.admin.run_page import run_page
from leaderboard.desk.findings import described
from leaderboard.desk.models import Case, CaseStatus, Report
from leaderboard.desk.search import entries_named
from leaderboard.desk.signs import describe_sign


class QueueAdmin(DeskAdmin):
    heading = "Queue"
    when_empty = "Nothing is waiting. Flagged and reported runs come here, and you get a mail."
    actions = RULING_ACTIONS
    list_display = ("name", "why", "result", "table", "country", "status", "opened_at")
    list_filter = (StatusFilter, TableFilter, CaseCountryFilter)
    ordering = ("opened_at", "pk")
    search_fields = ("shown_name",)
    search_help_text = "Part of a name, or a run’s address."
    sortable_by = ("opened_at",)

    def get_urls(self) -> list[URLPattern]:
        view = self.admin_site.admin_view(run_page)
        return [*super().get_urls(), path("<uuid:id>/", view, name=self.route("run"))]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Case]:
        reports = Report.objects.only("run", "waits_on", "about")
        both = (Prefetch(f"run__{each}", reports) for each in ("reports", "waiting_reports"))
        return Case.objects.prefetch_related("run__entry", *both)

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Any], search_term: str
    ) -> tuple[QuerySet[Any], bool]:
        if run_id := run_id_in(search_term):
            return queryset.filter(run=run_id), False
        if name := search_term.strip():
            part = Q(shown_name__icontains=name) | Q(given_name__icontains=name)
            # SQLite ignores the case of ASCII letters only.
            return queryset.filter(part | Q(run__in=entries_named(name).values("run"))), False
        return queryset, False

    def name(self, case: Case) -> str:
        return run_link(case.run_id, case.shown_name)

    def country(self, case: Case) -> str:
        return case.run.entry.country if hasattr(case.run, "entry") else ""

    def result(self, case: Case) -> str:
        return result_of(case.run)

    @admin.display(description="Reason")
    def why(self, case: Case) -> str:
        concerning = {*case.run.reports.all(), *case.run.waiting_reports.all()}
        reports = Counter(sorted(report.about for report in concerning))
        reported = [f"{about} reported ×{count}" for about, count in reports.items()]
        flags = [*map(describe_sign, case.signs), *described(case.findings)]
        reasons = [*(str(flag["name"]) for flag in flags), *reported]
        other = "A report, since deleted" if case.status == CaseStatus.WAITING else "See the log"
        return ", ".join(reasons).capitalize() or other
