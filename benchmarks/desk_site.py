"""The rows that the desk's lists read, written straight to the database.

Every run is entered, and two in five are on one table. One in fifty has a case, with a report,
and half of the cases have a ruling.
"""

import uuid
from collections.abc import Iterable, Sequence
from datetime import timedelta
from random import Random

from django.db import connection, models, transaction
from django.utils import timezone

from accounts.countries import country_names
from accounts.models import Player
from games.catalog import standard_tables
from games.models import Run, Status
from leaderboard.buckets import fresh_buckets
from leaderboard.desk.models import Case, Report, Ruling
from leaderboard.entries import holder_for
from leaderboard.models import WORLD, Bucket, Entry, Table

RUNS_PER_PLAYER = 10
RUNS_PER_CASE = 50


@transaction.atomic
def fill(count: int) -> None:
    chance, now = Random(1), timezone.now()
    if connection.vendor == "sqlite":
        connection.cursor().execute("PRAGMA cache_size = -500000")

    def ids(many: int) -> list[uuid.UUID]:
        return [uuid.UUID(int=chance.getrandbits(128)) for _ in range(many)]

    players, runs = ids(count // RUNS_PER_PLAYER), ids(count)
    names = [f"Guest {number}" for number in range(len(players))]
    holders = [holder_for(Player(), name) for name in names]
    codes = [code for code in country_names() if code != "AQ"] + ["DE"] * 100
    countries = chance.choices(codes, k=len(players))
    owners = chance.choices(range(len(players)), k=count)
    tables = chance.choices([*standard_tables(), *["rush-classic"] * 32], k=count)
    states = dict.fromkeys(range(count), "shown")
    cased = range(0, count, RUNS_PER_CASE)
    states |= {index: chance.choice(["shown", "held", "hidden"]) for index in cased}

    _insert(Player(), ["id"], ([each.hex] for each in players))
    outcome = {"status": "spilled", "time": 90_000, "score": 2_500, "cleared": 2}
    header = {"version": 1, "game": "rush", "mode": "classic", "seed": 7}
    _insert(
        Run(game="rush", header=header, status=Status.VERIFIED, outcome=outcome, ended_at=now),
        ["id", "player", "table"],
        ((runs[i].hex, players[who].hex, tables[i]) for i, who in enumerate(owners)),
    )
    _insert(
        Entry(),
        ["run", "table", "name", "country", "holder", "visibility", "position"],
        (
            (runs[i].hex, tables[i], names[w], countries[w], holders[w], states[i], runs[i].bytes)
            for i, w in enumerate(owners)
        ),
    )
    Case.objects.bulk_create(
        Case(
            run_id=runs[i],
            table=tables[i],
            shown_name=names[owners[i]],
            given_name=names[owners[i]],
            status={"shown": "cleared", "held": "waiting", "hidden": "hidden"}[states[i]],
            opened_at=now - timedelta(seconds=count - i),
        )
        for i in cased
    )
    Report.objects.bulk_create(
        Report(run_id=runs[i], reporter_id=players[0], about="run") for i in cased
    )
    Ruling.objects.bulk_create(
        Ruling(kind="hide", run_id=runs[i], name=names[owners[i]], reason="A script", made_by="Mo")
        for i in cased[::2]
    )
    for table in standard_tables():
        Table.objects.create(name=table)
        positions = [row.to_bytes(20) for row in range(tables.count(table))]
        Bucket.objects.bulk_create(fresh_buckets(table, WORLD, positions))
    if connection.vendor == "sqlite":
        connection.cursor().execute("PRAGMA cache_size = -2000")
    else:
        connection.cursor().execute("ANALYZE")  # as autovacuum would


def _insert(like: models.Model, varying: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Many rows like one, several times faster than bulk_create."""
    meta, quote = like._meta, connection.ops.quote_name
    fixed = [f for f in meta.concrete_fields if f.name not in varying and not f.primary_key]
    values = [f.get_db_prep_save(getattr(like, f.attname), connection) for f in fixed]
    columns = [quote(f.column) for f in (*map(meta.get_field, varying), *fixed)]
    places = ", ".join(["%s"] * len(columns))
    connection.cursor().executemany(
        f"INSERT INTO {quote(meta.db_table)} ({', '.join(columns)}) VALUES ({places})",
        ((*row, *values) for row in rows),
    )
