"""A big table of Pipe Rush, written straight to the database.

Each entry has a name of its own, so each is a row. A fifth are from Germany. Scores are 150 or
more, in steps of 25, and most are low, so there are long stretches of ties.
"""

import json
from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import UTC, datetime
from random import Random

from django.db import connection, models, transaction

from accounts.countries import country_names
from accounts.models import Player
from games.models import Run, Status
from leaderboard.buckets import fresh_buckets
from leaderboard.models import WORLD, Bucket, Entry, Standing
from leaderboard.positions import result_prefix

TABLE = "rush-classic"
# Today, so that a game played in a benchmark shares its periods.
FINISH = datetime.now(UTC).replace(hour=0, minute=0, second=0, microsecond=0)


def fill(count: int) -> None:
    with transaction.atomic(), connection.cursor() as cursor:
        # Leaves out the checks of foreign keys, which take longer than the writing.
        if connection.vendor == "postgresql":
            cursor.execute("SET LOCAL session_replication_role = replica")
        _write(count)
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            # The state that a site which grew slowly would be in.
            cursor.execute("VACUUM ANALYZE")
            cursor.execute("CHECKPOINT")


def _write(count: int) -> None:
    chance, end = Random(1), FINISH
    ids = sorted(chance.randbytes(16) for _ in range(count))
    scores = [150 + 25 * int(chance.lognormvariate(3.5, 1)) for _ in ids]
    countries = chance.choices([*country_names(), *["DE"] * 61], k=count)
    finish = (int(end.timestamp()) * 10**6).to_bytes(8)
    positions = [result_prefix("score", scores[n]) + finish + ids[n][:6] for n in range(count)]

    def outcome(score: int) -> str:
        return json.dumps({"status": "spilled", "time": 90_000, "score": score, "cleared": 2})

    header = {"version": 1, "game": "rush", "mode": "classic", "seed": 7}
    run = Run(game="rush", header=header, table=TABLE, status=Status.VERIFIED, shared=True)
    run.player, run.ended_at = Player.objects.create(), end
    insert(run, ["id", "outcome"], ((ids[n].hex(), outcome(scores[n])) for n in range(count)))
    insert(
        Entry(table=TABLE),
        ["run", "name", "country", "holder", "position"],
        (
            (ids[n].hex(), f"Guest {n}", countries[n], f"name:{ids[n].hex()}", positions[n])
            for n in range(count)
        ),
    )

    scopes = defaultdict(list, {WORLD: list(range(count))})
    for n, country in enumerate(countries):
        scopes[country].append(n)
    for scope, rows in scopes.items():
        insert(
            Standing(table=TABLE, scope=scope),
            ["holder", "entry", "position"],
            ((f"name:{ids[n].hex()}", n + 1, positions[n]) for n in rows),
        )
        Bucket.objects.bulk_create(fresh_buckets(TABLE, scope, sorted(positions[n] for n in rows)))


def insert(like: models.Model, varying: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Many rows like one, several times faster than bulk_create."""
    meta, quote = like._meta, connection.ops.quote_name
    fixed = [f for f in meta.concrete_fields if f.name not in varying and not f.primary_key]
    values = [f.get_db_prep_save(getattr(like, f.attname), connection) for f in fixed]
    columns = [quote(f.column) for f in (*map(meta.get_field, varying), *fixed)]
    target = f"{quote(meta.db_table)} ({', '.join(columns)})"
    with connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            with cursor.copy(f"COPY {target} FROM STDIN") as copy:
                for row in rows:
                    copy.write_row((*row, *values))
        else:
            places = ", ".join(["%s"] * len(columns))
            statement = f"INSERT INTO {target} VALUES ({places})"
            cursor.executemany(statement, ((*row, *values) for row in rows))
