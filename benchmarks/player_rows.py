"""One guest with thousands of games, written straight to the database."""

import json
from datetime import UTC, datetime, timedelta
from random import Random
from uuid import UUID

from django.db import transaction

from accounts.models import Player
from benchmarks.table_rows import insert
from games.catalog import PIPES
from games.models import Batch, Run, Status
from leaderboard.desk.models import Case, Kind, Ruling
from leaderboard.models import Entry, Visibility
from leaderboard.positions import position_of
from leaderboard.standings import rebuild_standings

# An ordinary game: 40 s of play, sent every 5 s.
BATCHES, MOVES_EACH = 8, 8
START = datetime(2026, 1, 1, tzinfo=UTC)


@transaction.atomic
def fill(player_id: str, count: int, *, names: int = 0, barred: bool = False) -> None:
    """Spread over the tables of Pipes, and entered in turn under so many names, if any."""
    chance, player = Random(player_id), Player.objects.get(id=player_id)
    header = {"version": 1, "game": "pipes", **PIPES.deal(size=6, wrap=False)}
    runs = Run.objects.bulk_create(
        Run(
            id=UUID(bytes=chance.randbytes(16)),
            player=player,
            game="pipes",
            header=header,
            table=chance.choice(PIPES.tables),
            started_at=START + timedelta(minutes=n),
            ended_at=START + timedelta(minutes=n, seconds=40),
            status=Status.VERIFIED,
            move_count=BATCHES * MOVES_EACH,
            outcome={"status": "solved", "time": 40_000 + n, "turns": 64, "hinted": False},
        )
        for n in range(count)
    )

    def moves(batch: int) -> str:
        times = sorted(5_000 * batch + chance.randrange(5_000) for _ in range(MOVES_EACH))
        return json.dumps([[time, "cw", chance.randrange(36)] for time in times])

    insert(
        Batch(),
        ["run", "moves", "stop", "arrived"],
        (
            (run.id.hex, moves(n), MOVES_EACH * (n + 1), 5_000 * (n + 1))
            for run in runs
            for n in range(BATCHES)
        ),
    )
    if names:
        _enter(runs, names, barred)
    if barred:
        Ruling.objects.create(kind=Kind.BAR, player=player, reason="A script", made_by="Moderator")


def _enter(runs: list[Run], names: int, barred: bool) -> None:
    visibility = Visibility.HIDDEN if barred else Visibility.SHOWN
    Entry.objects.bulk_create(
        Entry(
            run=run,
            table=run.table,
            name=f"guest {n % names}",
            holder=f"name:guest {n % names}",
            country="DE",
            visibility=visibility,
            position=None if barred else position_of(run),
        )
        for n, run in enumerate(runs)
    )
    if barred:
        Case.objects.bulk_create(Case(run=run, table=run.table) for run in runs)
    for table in PIPES.tables:
        rebuild_standings(table)
