"""A player's runs, for their data download. Moves pass through as text, never decoded."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from django.db import connection
from django.db.models import TextField
from django.db.models.functions import Cast

from accounts.models import Player
from config.api.streaming import PartlyEncoded
from games.rules.replay import MOVE_LIMIT

FIELDS = (
    *("id", "table", "started_at", "ended_at", "status", "reason", "outcome", "shared"),
    *("ranked_time", "paused", "marked"),
)
RUNS_AT_ONCE = 500

# As SQL, because the ORM's work on each of so many rows is longer than the database's.
_BATCHES = """
    SELECT CAST(run_id AS TEXT), CAST(moves AS TEXT), stop, arrived FROM games_batch
    WHERE run_id IN ({}) ORDER BY run_id, stop
"""

Row = dict[str, Any]


def exported_runs(player: Player) -> Iterator[PartlyEncoded]:
    runs = player.runs.order_by("started_at").values(
        *FIELDS, "move_count", key=Cast("id", TextField()), header_text=Cast("header", TextField())
    )
    group: list[Row] = []
    moves = 0
    for run in runs.iterator(RUNS_AT_ONCE):
        group.append(run)
        moves += run["move_count"]
        if len(group) == RUNS_AT_ONCE or moves >= MOVE_LIMIT:
            yield from _with_logs(group)
            group, moves = [], 0
    yield from _with_logs(group)


def _with_logs(runs: list[Row]) -> Iterator[PartlyEncoded]:
    if not runs:
        return
    counts = {run["key"]: run["move_count"] for run in runs}
    moves, arrivals = defaultdict(list), defaultdict(list)
    with connection.cursor() as cursor:
        cursor.execute(_BATCHES.format(", ".join(["%s"] * len(counts))), list(counts))
        for key, text, stop, arrived in cursor.fetchall():
            # A run that is being played may have grown since it was read.
            if stop <= counts[key]:
                moves[key].append(text[1:-1])
                arrivals[key].append(f'{{"stop":{stop},"arrived":{arrived}}}')
    for run in runs:
        key, header = run.pop("key"), run.pop("header_text")
        del run["move_count"]
        members = filter(None, [header[1:-1], f'"moves":[{",".join(moves[key])}]'])
        replay = f"{{{','.join(members)}}}"
        yield PartlyEncoded(run, f'"replay":{replay},"arrivals":[{",".join(arrivals[key])}]')
