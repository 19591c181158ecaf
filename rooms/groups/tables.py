"""A group's tables: a row for each member's best entry, under their name in the group."""

from collections.abc import Sequence
from datetime import timedelta
from typing import Any

from django.db.models import Max, OuterRef, QuerySet, Subquery

from accounts.models import Player
from leaderboard.periods import Period, day_at
from leaderboard.rows import ROW_FIELDS, Row, row_of
from leaderboard.tables import Page
from rooms.groups.members import group_of_member
from rooms.groups.models import Group, Result


class GroupTables:
    """The twin of `leaderboard.tables`. A group is small enough to be ranked as it is read."""

    def __init__(self, group: Group) -> None:
        self.members = group.members_in()

    def read_page(
        self,
        table: str,
        scope: str,
        reader: Player | None,
        *,
        after: bytes,
        limit: int,
        period: Period | None = None,
    ) -> Page:
        bests = self.bests(table, scope, period).values_list("position", "entry", "player")
        ranked = [(rank, bytes(best[0]), *best[1:]) for rank, best in enumerate(bests, 1)]
        following = [each for each in ranked if each[1] > after]
        own = [each for each in ranked if reader and each[3] == reader.id]
        rows = self._rows([(each[0], each[2]) for each in (*following[:limit], *own)], reader)
        return Page(
            rows=[rows[each[2]] for each in following[:limit] if each[2] in rows],
            last=following[limit - 1][1] if len(following) > limit else None,
            own_row=rows.get(own[0][2]) if own else None,
        )

    def read_winners(
        self, table: str, scope: str, reader: Player | None, *, before: Period, limit: int
    ) -> list[tuple[Period, Row]]:
        results = _results(table, scope).filter(player__in=self.members.values("player"))
        won: dict[int, Period] = {}
        period = before
        while len(won) < limit:
            period = Period.around(period.span, period.first_day - timedelta(1))
            best = _within(results, period).order_by("position").values_list("entry", flat=True)
            if entry_id := best.first():
                won[entry_id] = period
                continue
            # Go straight to the latest period in which anyone played.
            latest = results.filter(finished__lt=period.starts_at).aggregate(at=Max("finished"))
            if latest["at"] is None:
                break
            played = Period.around(period.span, day_at(latest["at"]))
            period = Period(period.span, played.last_day + timedelta(1))
        rows = self._rows([(1, entry_id) for entry_id in won], reader)
        return [(period, rows[entry_id]) for entry_id, period in won.items() if entry_id in rows]

    def bests(self, table: str, scope: str, period: Period | None) -> QuerySet[Result]:
        """One for each member who has any, in order."""
        own = _within(_results(table, scope), period).filter(player=OuterRef("player"))
        best = Subquery(own.order_by("position").values("entry")[:1])
        entries = self.members.annotate(best=best).values("best")
        return Result.objects.filter(entry__in=entries).order_by("position")

    def _rows(self, ranked: Sequence[tuple[int, int]], reader: Player | None) -> dict[int, Row]:
        """By entry, for ranks and their entries. What has gone meanwhile is left out."""
        ranks = {entry_id: rank for rank, entry_id in ranked}
        found: list[Any] = list(Result.objects.filter(entry__in=ranks).values("entry", *ROW_FIELDS))
        players = [each["entry__run__player"] for each in found]
        names = dict(self.members.filter(player__in=players).values_list("player", "name"))
        return {
            each["entry"]: {**row_of(ranks[each["entry"]], each, reader), "name": names[player]}
            for each, player in zip(found, players, strict=True)
            if player in names
        }


def tables_for(code: str, reader: Player | None) -> GroupTables:
    return GroupTables(group_of_member(code, reader))


def _results(table: str, country: str) -> QuerySet[Result]:
    results = Result.objects.filter(table=table)
    return results.filter(country=country) if country else results


def _within(results: QuerySet[Result], period: Period | None) -> QuerySet[Result]:
    if period is None:
        return results
    return results.filter(finished__gte=period.starts_at, finished__lt=period.ends_at)
