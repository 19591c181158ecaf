"""Places in a round, and standings in a series."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import groupby
from typing import Any, TypeVar

from django.db.models import Count, Q, QuerySet, Sum

from config.compiled import Compiled
from config.rows import update_rows
from games.catalog import CATALOG
from games.models import Run, Status
from games.scores import merit
from rooms.models import Lane, Member, Membership, Round, Stage

Item = TypeVar("Item")


@dataclass(frozen=True)
class Standing:
    rank: int
    member: Member
    points: int
    wins: int


def in_order(lanes: Iterable[Lane]) -> list[tuple[int, Lane]]:
    """Those with a verified run, each with its rank. Equal results share one."""
    verified = [lane for lane in lanes if lane.run and lane.run.status == Status.VERIFIED]
    return list(ranked(verified, lambda lane: _result_of(lane.run)))


def _result_of(run: Run | None) -> int:
    """The lower the better."""
    assert run
    if run.outcome and CATALOG[run.game].order == "score":
        return -merit(run.outcome)
    return run.ranked_time or 0


def ranked(items: Iterable[Item], key: Callable[[Item], Any]) -> Iterator[tuple[int, Item]]:
    rank = 1
    for _, equals in groupby(sorted(items, key=key), key):
        sharing = list(equals)
        yield from ((rank, item) for item in sharing)
        rank += len(sharing)


def give_places(round: Round) -> None:
    """A place earns a point, and one more for each player who did no better."""
    counted = round.lanes.exclude(member__state=Membership.REMOVED)
    lanes = list(counted.select_related("run").defer("run__header").order_by("id"))
    placed = in_order(lane for lane in lanes if _was_in_time(lane.run, round))
    for rank, lane in placed:
        lane.rank, lane.points = rank, len(lanes) - rank + 1
    update_rows([lane for _, lane in placed], ["rank", "points"])


def _was_in_time(run: Run | None, round: Round) -> bool:
    """A finish can slip in between the round's last moment and the step that closes it."""
    assert round.closes_at
    return run is not None and (run.ranked_time or 0) <= run.clock_at(round.closes_at)


@Compiled
def _with_totals(room: int, series: int) -> QuerySet[Any]:
    return (
        Member.objects.filter(
            room=room, lanes__round__series=series, lanes__round__state=Stage.OVER
        )
        .exclude(state=Membership.REMOVED)
        .annotate(points=Sum("lanes__points"), wins=Count("lanes", filter=Q(lanes__rank=1)))
        .order_by("number")
    )


def standings(round: Round) -> list[Standing]:
    """Of the round's series, by points and then by wins."""
    members = _with_totals(round.room_id, round.series)
    placed = ranked(members, lambda member: (-member.points, -member.wins))
    return [Standing(rank, member, member.points, member.wins) for rank, member in placed]
