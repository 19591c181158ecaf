"""A busy day, written straight to the database: every attempt is solved and entered."""

import json
from collections import Counter
from random import Random
from uuid import UUID

from django.db import connection, transaction
from django.utils import timezone

from accounts.models import Player
from benchmarks.table_rows import insert
from daily.days import close_of, table_of, today
from daily.models import Attempt, Tally
from daily.puzzles import board_of
from daily.times import stretch_of
from games.models import Run, Status
from leaderboard.models import Entry
from leaderboard.positions import result_prefix
from leaderboard.standings import rebuild_standings

USUAL_TIME = 80_000


def fill(count: int) -> None:
    with transaction.atomic():
        _write(count)
    with connection.cursor() as cursor:
        cursor.execute("VACUUM ANALYZE" if connection.vendor == "postgresql" else "ANALYZE")


def _write(count: int) -> None:
    chance, day = Random(1), today()
    table = table_of(day)
    # A player and their run have the same id.
    times = {
        UUID(bytes=chance.randbytes(16)).hex: int(USUAL_TIME * chance.lognormvariate(0, 0.5))
        for _ in range(count)
    }

    def outcome(time: int) -> str:
        return json.dumps({"status": "solved", "time": time, "turns": 40, "hinted": False})

    def position(key: str) -> bytes:
        return result_prefix("time", times[key]) + bytes.fromhex(key)[:14]

    header = {"version": 1, "game": "pipes", "board": board_of(day)}
    run = Run(game="pipes", header=header, table=table, status=Status.VERIFIED, shared=True)
    run.ended_at, run.secret_until = timezone.now(), close_of(day)
    insert(Player(), ["id"], ([key] for key in times))
    insert(run, ["id", "player", "outcome"], ((key, key, outcome(times[key])) for key in times))
    insert(
        Attempt(date=day, solved=True),
        ["run", "player", "tallied_time"],
        ((key, key, time) for key, time in times.items()),
    )
    insert(
        Entry(table=table, country="DE"),
        ["run", "name", "holder", "position"],
        ((key, key[:12], f"name:{key}", position(key)) for key in times),
    )
    rebuild_standings(table)
    stretches = Counter(map(stretch_of, times.values()))
    Tally.objects.bulk_create(Tally(date=day, start=at, count=n) for at, n in stretches.items())
