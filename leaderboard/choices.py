"""What a request for a table asks for."""

from collections.abc import Mapping
from typing import Any, Protocol

from django.conf import settings
from django.utils import timezone
from django.utils.module_loading import import_string
from django.utils.translation import gettext

from accounts.models import Player
from config.refusal import Refusal
from leaderboard import tables
from leaderboard.periods import Period, day_at, has_periods
from leaderboard.rows import Row


class Tables(Protocol):
    """Everyone's, as in `leaderboard.tables`, or a group's."""

    def read_page(
        self,
        table: str,
        scope: str,
        reader: Player | None,
        *,
        after: bytes,
        limit: int,
        period: Period | None = None,
    ) -> tables.Page: ...

    def read_winners(
        self, table: str, scope: str, reader: Player | None, *, before: Period, limit: int
    ) -> list[tuple[Period, Row]]: ...


def check_table(table: str) -> None:
    if not tables.table_exists(table):
        raise Refusal(gettext("There is no such table."), "not_found", status=404)


def chosen_period(table: str, query: Mapping[str, Any]) -> Period | None:
    if not query.get("period"):
        if "date" in query:
            raise Refusal(gettext("A date needs a period."), "required", field="period")
        return None
    if not has_periods(table):
        sentence = gettext("This table is of one day or week, so it has no periods.")
        raise Refusal(sentence, "invalid", field="period")
    return Period.around(query["period"], query.get("date") or day_at(timezone.now()))


def chosen_tables(query: Mapping[str, Any], reader: Player | None) -> Tables:
    if not query.get("group"):
        return tables
    of_group: Tables = import_string(settings.GROUP_TABLES)(query["group"], reader)
    return of_group
