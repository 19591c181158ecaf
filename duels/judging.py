"""Who won a duel, worked out from its runs and the desk's rulings."""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby

from duels.models import Conduct, Duel, Ending, Side
from duels.terms import WINS_NEEDED
from leaderboard.desk.cases import is_barred
from leaderboard.desk.models import Case
from leaderboard.models import Visibility
from rooms.models import Lane, Member
from rooms.places import in_order


def judge_sides(duel: Duel, sides: Sequence[Side]) -> None:
    """Bring the sides' wins and conduct up to date. A deleted player's stay as they were."""
    is_whole = all(side.member for side in sides)
    wins = _wins(duel)
    for side in sides:
        if is_whole:
            side.wins = wins[side.member_id]
        if side.member:
            side.conduct = _conduct_of(side.member)
        elif side.conduct == Conduct.HELD:
            # Nobody can approve it now, and deleting an account must not be a way to win.
            side.conduct = Conduct.HIDDEN
        side.save(update_fields=["wins", "conduct"])


def _wins(duel: Duel) -> Counter[int | None]:
    """By member. The places are taken again, since a moderator can have a run verified again."""
    placed = Lane.objects.filter(round__room=duel.pk, rank__isnull=False).select_related("run")
    rounds = groupby(placed.order_by("round"), lambda lane: lane.round_id)
    places = (place for _, lanes in rounds for place in in_order(lanes))
    return Counter(lane.member_id for rank, lane in places if rank == 1)


def _conduct_of(member: Member) -> Conduct:
    if is_barred(member.player_id):
        return Conduct.BARRED
    found = set(Case.objects.filter(run__lane__member=member).values_list("visibility", flat=True))
    if Visibility.HIDDEN in found:
        return Conduct.HIDDEN
    return Conduct.HELD if Visibility.HELD in found else Conduct.CLEAR


def has_won_on_the_boards(side: Side, sides: Sequence[Side]) -> bool:
    return side.wins >= WINS_NEEDED and side.wins > min(each.wins for each in sides)


def places_of(duel: Duel, sides: Sequence[Side]) -> list[int] | None:
    """1 for the winner and 2 for the loser, or 1 for both in a draw. None if there is no result."""
    if duel.ending != Ending.PLAYED or all(side.conduct == Conduct.HIDDEN for side in sides):
        return None
    merits = [
        (
            side.conduct != Conduct.HIDDEN,
            # Whoever has made the winning move need not wait for the rival.
            not side.left or has_won_on_the_boards(side, sides),
            side.wins,
        )
        for side in sides
    ]
    return [1 if merit == max(merits) else 2 for merit in merits]


def why_unrated(duel: Duel, sides: Sequence[Side]) -> str:
    """A code, or nothing for a duel that counts or may yet."""
    conduct = {side.conduct for side in sides}
    if duel.unrated:
        return duel.unrated
    if Conduct.BARRED in conduct:
        return "barred"
    if duel.ending and places_of(duel, sides) is None:
        return "no_result"
    return "held" if duel.ending and Conduct.HELD in conduct else ""
