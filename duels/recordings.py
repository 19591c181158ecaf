"""A real game to race, for a player who finds nobody waiting."""

import random
from statistics import median_low
from uuid import UUID

from django.db.models import QuerySet

from duels import terms
from games.models import Run, Status
from leaderboard.models import WORLD, Entry, Standing
from leaderboard.positions import result_prefix

LATEST_GAMES = 9
# Of the nearest quicker ones, and again of the slower ones.
NEAREST = 3
# A time is similar within this factor of the player's own.
SIMILAR = 1.5


def usual_time(player_id: UUID | None) -> int | None:
    """The median of the player's latest games on the duel's board, duels included."""
    runs = Run.objects.filter(player=player_id, table=terms.TABLE, status=Status.VERIFIED)
    times = runs.order_by("-started_at").values_list("ranked_time", flat=True)[:LATEST_GAMES]
    known = [time for time in times if time is not None] if player_id else []
    return median_low(known) if known else None


def choose_recording(player_id: UUID | None, time: int | None) -> Entry | None:
    """One that a person put on the table, near this time, or else near the table's middle."""
    rows = Standing.objects.filter(table=terms.TABLE, scope=WORLD).select_related("entry__run")
    rows = rows.filter(entry__run__player__simulated=None, entry__run__marked=False)
    rows = rows.exclude(entry__run__player=player_id).order_by("position")
    if time is None:
        start = max(0, rows.count() // 2 - NEAREST)
        found = list(rows[start : start + 2 * NEAREST])
    else:
        found = _near(rows, time)
    return random.choice(found).entry if found else None


def _near(rows: QuerySet[Standing], time: int) -> list[Standing]:
    least, own, most = (
        result_prefix("time", round(each)) for each in (time / SIMILAR, time, time * SIMILAR)
    )
    quicker = rows.filter(position__gte=least, position__lt=own).reverse()
    slower = rows.filter(position__gte=own, position__lt=most)
    return [*quicker[:NEAREST], *slower[:NEAREST]]
