import re
from collections.abc import Iterator
from typing import Any
from uuid import UUID

from django.contrib import admin
from django.contrib.admin.options import IncorrectLookupParameters
from django.db.models import QuerySet
from django.http import HttpRequest

from accounts.countries import country_names
from games.catalog import standard_tables
from leaderboard.desk.models import CaseStatus
from leaderboard.models import Table

Choices = list[tuple[str, str]]


class StatusFilter(admin.SimpleListFilter):
    """Shows what is waiting unless asked for something else. A search looks everywhere."""

    title = parameter_name = "status"

    def lookups(self, request: HttpRequest, model_admin: object) -> Choices:
        return [*CaseStatus.choices, ("all", "All")]

    def value(self) -> str:
        return super().value() or ("all" if self.request.GET.get("q") else CaseStatus.WAITING)

    def choices(self, changelist: Any) -> Iterator[Any]:
        _, *choices = super().choices(changelist)
        return iter(choices)

    def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
        return queryset if self.value() == "all" else queryset.filter(status=_chosen(self))


class MenuFilter(admin.SimpleListFilter):
    """A drop-down menu, for choices too many to list as links."""

    template = "desk/menu_filter.html"
    field: str

    def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
        return queryset.filter(**{self.field: _chosen(self)}) if self.value() else queryset

    def other_parameters(self) -> Choices:
        dropped = (self.parameter_name, "p", "e")
        return [(key, str(value)) for key, value in self.request.GET.items() if key not in dropped]


class TableFilter(MenuFilter):
    title = parameter_name = field = "table"

    def lookups(self, request: HttpRequest, model_admin: object) -> Choices:
        in_use = Table.objects.order_by("-name").values_list("name", flat=True)
        return [(name, name) for name in dict.fromkeys([*standard_tables(), *in_use])]


class CountryFilter(MenuFilter):
    title = parameter_name = field = "country"

    def lookups(self, request: HttpRequest, model_admin: object) -> Choices:
        return list(country_names().items())


class CaseCountryFilter(CountryFilter):
    field = "run__entry__country"


def run_id_in(search: str) -> UUID | None:
    """A run's id, alone or in a pasted address."""
    found = re.search(r"[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}", search.lower())
    return UUID(found[0]) if found else None


def _chosen(choice: admin.SimpleListFilter) -> str | None:
    if choice.value() not in dict(choice.lookup_choices):
        raise IncorrectLookupParameters
    return choice.value()
