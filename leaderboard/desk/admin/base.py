"""What all of the desk's lists share."""

from functools import cached_property
from typing import TYPE_CHECKING, Any, ClassVar
from uuid import UUID

from django.contrib import admin
from django.contrib.admin.helpers import ACTION_CHECKBOX_NAME
from django.core.exceptions import BadRequest, ValidationError
from django.core.paginator import Paginator
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.urls import URLPattern, path, reverse
from django.utils.html import format_html

from games.catalog import definitions
from games.models import Run, shown_time
from leaderboard.desk.moderators import PERMISSION

if TYPE_CHECKING:
    ModelAdmin = admin.ModelAdmin[Any]
else:
    ModelAdmin = admin.ModelAdmin

MOST_LISTED = 10_000


class CappedPaginator(Paginator):  # type: ignore[type-arg]
    """Stops counting, since nobody pages through a million rows."""

    @cached_property
    def count(self) -> int:
        assert isinstance(self.object_list, QuerySet)
        return self.object_list.order_by().values("pk")[:MOST_LISTED].count()

    @property
    def capped(self) -> bool:
        return self.count == MOST_LISTED


class DeskAdmin(ModelAdmin):
    """A list with no pages to add, edit or delete: all changes are rulings, for superusers too."""

    heading: str
    when_empty = "Nothing has been entered yet. To try the desk, run “pipeyard demo”."
    list_display_links = None
    list_per_page = 50
    paginator = CappedPaginator
    show_full_result_count = False
    show_facets = admin.ShowFacets.NEVER
    sortable_by: ClassVar[tuple[str, ...]] = ()

    def get_urls(self) -> list[URLPattern]:
        view = self.admin_site.admin_view(self.changelist_view)
        return [
            path("", view, {"extra_context": {"title": self.heading}}, self.route("changelist"))
        ]

    def route(self, page: str) -> str:
        return f"{self.opts.app_label}_{self.opts.model_name}_{page}"

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        """Only the list's own filters. Django would take any lookup on a field of the model."""
        filters = [getattr(each, "parameter_name", f"{each}__exact") for each in self.list_filter]
        return lookup in filters and "\0" not in value

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        try:
            for key in request.POST.getlist(ACTION_CHECKBOX_NAME):
                self.opts.pk.run_validators(self.opts.pk.to_python(key))
        except ValidationError:
            raise BadRequest("That is not the id of a row.") from None
        return super().changelist_view(request, extra_context)

    def has_module_permission(self, request: HttpRequest) -> bool:
        return self.has_view_permission(request)

    def has_view_permission(self, request: HttpRequest, obj: object = None) -> bool:
        return request.user.has_perm(PERMISSION)

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: object = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: object = None) -> bool:
        return False


def run_link(run_id: UUID, name: str) -> str:
    address = reverse("admin:desk_case_run", args=[run_id])
    return format_html(
        '<a href="{}"><bdi translate="no">{}</bdi></a>', address, name or "Not entered"
    )


def result_of(run: Run) -> str:
    outcome = run.outcome or {}
    if "time" not in outcome:
        return run.status
    if definitions()[run.game].order == "score":
        return f"{outcome['score']:,} {definitions()[run.game].unit or 'points'}"
    return f"{shown_time(outcome, run.ranked_time) / 1000:,.2f} s"
