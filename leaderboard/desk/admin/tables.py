from typing import Any

from django.core.exceptions import PermissionDenied, ValidationError
from django.db.models import OuterRef, QuerySet, Subquery, Sum
from django.http import Http404, HttpRequest, StreamingHttpResponse
from django.template.response import TemplateResponse
from django.urls import URLPattern, path, reverse
from django.utils.html import format_html

from accounts.countries import clean_country, country_names
from accounts.models import User
from leaderboard.desk.admin.base import DeskAdmin
from leaderboard.desk.export import table_csv
from leaderboard.desk.models import ListedTable
from leaderboard.desk.rulings import log_export
from leaderboard.models import WORLD, Bucket
from leaderboard.tables import table_exists


class TableAdmin(DeskAdmin):
    heading = "Tables"
    actions = None
    list_display = ("table", "rows", "export", "by_country")
    ordering = ("name",)
    search_fields = ("name",)
    search_help_text = "Part of a table’s name."

    def get_urls(self) -> list[URLPattern]:
        guarded = self.admin_site.admin_view
        return [
            *super().get_urls(),
            path("<slug:table>.csv", guarded(self.download), name=self.route("csv")),
            path("<slug:table>/", guarded(self.choose_country), name=self.route("countries")),
        ]

    def get_queryset(self, request: HttpRequest) -> QuerySet[ListedTable]:
        buckets = Bucket.objects.filter(table=OuterRef("name"), scope=WORLD).values("table")
        size = Subquery(buckets.annotate(rows=Sum("count")).values("rows"))
        return ListedTable.objects.annotate(size=size)

    def table(self, table: ListedTable) -> str:
        entries = reverse("admin:desk_listedentry_changelist", query={"table": table.name})
        return format_html('<a href="{}">{}</a>', entries, table.name)

    def rows(self, table: Any) -> str:
        return f"{table.size or 0:,}"

    def export(self, table: ListedTable) -> str:
        address = reverse("admin:desk_listedtable_csv", args=[table.name])
        return format_html('<a href="{}">{}.csv</a>', address, table.name)

    def by_country(self, table: ListedTable) -> str:
        address = reverse("admin:desk_listedtable_countries", args=[table.name])
        return format_html('<a href="{}">Choose a country</a>', address)

    def choose_country(self, request: HttpRequest, table: str) -> TemplateResponse:
        self._check(request, table)
        sizes = Bucket.objects.filter(table=table).values_list("scope").annotate(Sum("count"))
        rows = dict(sizes)
        context = {
            "title": f"{table} for one country",
            "opts": self.opts,
            "table": table,
            "countries": [
                (code, name, rows[code]) for code, name in country_names().items() if rows.get(code)
            ],
        }
        frame = self.admin_site.each_context(request)
        return TemplateResponse(request, "desk/countries.html", frame | context)

    def _check(self, request: HttpRequest, table: str) -> None:
        if not self.has_view_permission(request):
            raise PermissionDenied
        if not table_exists(table):
            raise Http404

    def download(self, request: HttpRequest, table: str) -> StreamingHttpResponse:
        self._check(request, table)
        try:
            scope = clean_country(typed) if (typed := request.GET.get("country")) else WORLD
        except ValidationError:
            raise Http404 from None
        assert isinstance(request.user, User)
        log_export(request.user, table, scope)
        saved_as = f'attachment; filename="{table}-{scope or "world"}.csv"'
        return StreamingHttpResponse(
            table_csv(table, scope),
            content_type="text/csv; charset=utf-8",
            headers={"Content-Disposition": saved_as},
        )
