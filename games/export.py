"""A player's runs, for their data download. Moves pass through as text, never decoded."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from django.db.models import TextField
from django.db.models.functions import Cast

from accounts.models import Player
from config.api.streaming import PartlyEncoded
from games.models import Batch
from games.rules.replay import MOVE_LIMIT

FIELDS = ("id", "table", "started_at", "ended_at", "status", "reason", "outcome", "shared")
RUNS_AT_ONCE = 500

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
    batches = Batch.objects.filter(run__in=[run["id"] for run in runs]).order_by("run_id", "stop")
    logs = defaultdict(list)
    for batch in batches.values_list(
        Cast("run", TextField()), Cast("moves", TextField()), "stop", "arrived"
    ):
        logs[batch[0]].append(batch)
    for run in runs:
        # A run that is being played may have grown since it was read.
        log = [batch for batch in logs[run["key"]] if batch[2] <= run["move_count"]]
        moves = ",".join([text[1:-1] for _, text, _, _ in log])
        arrivals = ",".join([f'{{"stop":{stop},"arrived":{at}}}' for _, _, stop, at in log])
        members = filter(None, [run["header_text"][1:-1], f'"moves":[{moves}]'])
        yield PartlyEncoded(
            {field: run[field] for field in FIELDS},
            {"replay": f"{{{','.join(members)}}}", "arrivals": f"[{arrivals}]"},
        )
