"""A group's tables: a row for each member's best entry, under their name in the group."""

from collections.abc import Mapping
from datetime import timedelta
from typing import Any, NamedTuple
from uuid import UUID

from django.db.models import Max, OuterRef, QuerySet, Subquery

from accounts.models import Player
from leaderboard.periods import Period, day_at
from leaderboard.rows import ROW_FIELDS, Row, row_of
from leaderboard.tables import Page
from rooms.groups.members import group_of_member
from rooms.groups.models import Group, Result


class Best(NamedTuple):
    position: bytes
    entry: int
    player: UUID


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
        bests = self.bests(table, scope, period)
        ranks = {best.entry: rank for rank, best in enumerate(bests, 1)}
        following = [best for best in bests if best.position > after]
        shown = [best.entry for best in following[:limit]]
        own = [best.entry for best in bests if reader and best.player == reader.id]
        rows = self._rows({entry: ranks[entry] for entry in (*shown, *own)}, reader)
        return Page(
            rows=[rows[entry] for entry in shown if entry in rows],
            last=following[limit - 1].position if len(following) > limit else None,
            own_row=rows.get(own[0]) if own else None,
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
            own = _results(table, scope).filter(player=OuterRef("player"))
            last = own.filter(finished__lt=period.starts_at).order_by("-finished")
            latest = self.members.aggregate(at=Max(Subquery(last.values("finished")[:1])))
            if latest["at"] is None:
                break
            played = Period.around(period.span, day_at(latest["at"]))
            period = Period(period.span, played.last_day + timedelta(1))
        rows = self._rows(dict.fromkeys(won, 1), reader)
        return [(period, rows[entry_id]) for entry_id, period in won.items() if entry_id in rows]

    def bests(self, table: str, scope: str, period: Period | None) -> list[Best]:
        """One for each member who has any, in order."""
        own = _within(_results(table, scope), period).filter(player=OuterRef("player"))
        first = own.order_by("position")[:1]
        # Both come from the index. Joined to the entries that it names, PostgreSQL reads them all.
        found = self.members.values_list(
            Subquery(first.values("position")), Subquery(first.values("entry")), "player"
        )
        return sorted(Best(bytes(at), entry, player) for at, entry, player in found if entry)

    def _rows(self, ranks: Mapping[int, int], reader: Player | None) -> dict[int, Row]:
        """Both are by entry. What has gone meanwhile is left out."""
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
