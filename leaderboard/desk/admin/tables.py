from typing import Any

from django.core.exceptions import PermissionDenied, ValidationError
from django.db.models import OuterRef, QuerySet, Subquery, Sum
from django.http import Http404, HttpRequest, StreamingHttpResponse
from django.urls import URLPattern, path, reverse
from django.utils.html import format_html

from accounts.countries import clean_country
from leaderboard.desk.admin.base import DeskAdmin
from leaderboard.desk.export import table_csv
from leaderboard.desk.models import ListedTable
from leaderboard.models import WORLD, Bucket
from leaderboard.tables import table_exists


class TableAdmin(DeskAdmin):
    heading = "Tables"
    actions = None
    list_display = ("table", "rows", "export")
    ordering = ("name",)
    search_fields = ("name",)
    search_help_text = "Part of a table’s name."

    def get_urls(self) -> list[URLPattern]:
        view = self.admin_site.admin_view(self.download)
        return [*super().get_urls(), path("<slug:table>.csv", view, name=self.route("csv"))]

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

    def download(self, request: HttpRequest, table: str) -> StreamingHttpResponse:
        if not self.has_view_permission(request):
            raise PermissionDenied
        try:
            scope = clean_country(typed) if (typed := request.GET.get("country")) else WORLD
        except ValidationError:
            raise Http404 from None
        if not table_exists(table):
            raise Http404
        saved_as = f'attachment; filename="{table}-{scope or "world"}.csv"'
        return StreamingHttpResponse(
            table_csv(table, scope),
            content_type="text/csv; charset=utf-8",
            headers={"Content-Disposition": saved_as},
        )
