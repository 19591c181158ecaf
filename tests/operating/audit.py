"""What must hold after a drill, worked out without the site's own code."""

import json
import sqlite3
from contextlib import closing
from uuid import UUID

import psycopg

from tests.operating.crowd import COUNTRIES
from tests.waiting import wait_for

_VERDICT = (
    "AFTER UPDATE OF status ON games_run FOR EACH ROW "
    "WHEN (NEW.status NOT IN ('playing', 'pending'))"
)


class Audit:
    def __init__(self, site):
        self.site, self.postgres = site, site.env["DATABASE_URL"]
        self.note_writes("verdicts", _VERDICT, column="run")

    def note_writes(self, table, when, column="id"):
        """Have the database itself note the row's id in a new table, at each such write."""
        self.query(f"CREATE TABLE {table} ({column} text)")
        trigger, note = (
            f"CREATE TRIGGER note_{table} {when}",
            f"INSERT INTO {table} VALUES (NEW.id);",
        )
        if self.postgres:
            body = f"$$ BEGIN {note} RETURN NEW; END $$"
            self.query(f"CREATE FUNCTION note_{table}() RETURNS trigger LANGUAGE plpgsql AS {body}")
            self.query(f"{trigger} EXECUTE FUNCTION note_{table}()")
        else:
            self.query(f"{trigger} BEGIN {note} END")

    def query(self, sql):
        database = (
            psycopg.connect(self.postgres, autocommit=True)
            if self.postgres
            else sqlite3.connect(self.site.data / "pipeyard.sqlite3", timeout=30)
        )
        with closing(database):
            cursor = database.execute(sql)
            return cursor.fetchall() if cursor.description else None

    def runs_in_hand(self):
        """Those that a worker has claimed and not yet judged."""
        return set(self.query("SELECT id FROM games_run WHERE status = 'pending' AND attempts > 0"))

    def wait_for_verdicts(self):
        """On the runs that have ended so far."""
        pending = "SELECT id FROM games_run WHERE status = 'pending'"
        waiting = set(self.query(pending))
        wait_for(lambda: waiting.isdisjoint(self.query(pending)), seconds=120, every=0.1)

    def check(self, crowd):
        self.wait_for_verdicts()
        verdicts = sorted(_id(run) for [run] in self.query("SELECT run FROM verdicts"))
        assert verdicts == sorted(crowd.finished)

        columns = "id, status, reason, CAST(outcome AS text)"
        ended = f"SELECT {columns} FROM games_run WHERE ended_at IS NOT NULL ORDER BY ended_at"
        verified = []
        for run, status, reason, outcome in self.query(ended):
            assert json.loads(outcome)["score"] == crowd.finished[_id(run)]
            if status == "verified":
                verified.append(_id(run))
            else:
                assert reason == "late"
                assert _id(run) not in crowd.prompt

        for player, replay in crowd.saved.items():
            assert player.call("GET", "saves/connect/")["replay"] == replay

        verified.sort(key=lambda run: -crowd.finished[run])
        self._check_tables(crowd, verified)
        self.site.manage("rebuild_tables")
        self._check_tables(crowd, verified)

    def _check_tables(self, crowd, runs_in_order):
        for country in ["", *COUNTRIES]:
            best = {}
            for run in runs_in_order:
                if country in ("", crowd.entered[run]["country"]):
                    best.setdefault(crowd.entered[run]["name"], run)
            rows, address = [], f"{self.site.url}/api/v1/leaderboards/rush-classic/?{country=!s}"
            while address:
                page = crowd.players[0].session.get(address).json()
                rows += [(row["rank"], row["run"]) for row in page["results"]]
                address = page["next"]
            assert rows == list(enumerate(best.values(), 1))


def _id(stored):
    return str(UUID(str(stored)))
