"""The upgrade, backups and move of docs/operating.md, each on real sites."""

import shutil
import subprocess

import pytest

from tests.services import postgres_program, running_services
from tests.site import prepared_site, running_site
from tests.web import WebPlayer

SAVE = {
    "revision": 0,
    "replay": {"version": 1, "game": "connect", "board": "3x3:9d8a6cc41", "moves": [[5, "cw", 0]]},
    "clock": 10,
}


@pytest.fixture
def services():
    with running_services() as started:
        yield started


def settled_player(site):
    player = WebPlayer(site.url)
    player.play("李明 \\N", "XK")
    player.call("PUT", "saves/connect/", SAVE)
    return player


def belongings(player):
    runs = [player.call("GET", f"runs/{run['id']}/") for run in player.call("GET", "me/runs/")]
    return player.call("GET", "me/"), player.call("GET", "saves/connect/"), player.table(), runs


def assert_goes_on(site, player, before):
    """The same cookie has the same things, and new games find their place behind the old."""
    site.start()
    assert belongings(player) == before
    assert WebPlayer(site.url).play("Newcomer")["ranks"]["world"] == 2


def test_an_embedded_backup_made_while_running_can_be_restored(tmp_path):
    with running_site(DATABASE_URL="") as site:
        player = settled_player(site)
        before = belongings(player)
        site.manage("backup", str(tmp_path / "backup"))
        assert "exists" in site.refusal("backup", str(tmp_path / "backup"))
        player.play("Too late")
        site.stop()
        shutil.rmtree(site.data)
        shutil.copytree(tmp_path / "backup", site.data)
        assert_goes_on(site, player, before)


def test_a_postgres_backup_made_while_running_can_be_restored(services, tmp_path):
    dump = tmp_path / "site.dump"
    with running_site(**services.env) as site, running_services() as fresh:
        player = settled_player(site)
        before = belongings(player)
        assert "pg_dump" in site.refusal("backup", str(tmp_path / "backup"))
        options = ["--format=custom", f"--file={dump}", services.postgres.url]
        subprocess.run([postgres_program("pg_dump"), *options], check=True)
        site.stop()
        options = ["--no-owner", "--single-transaction", f"--dbname={fresh.postgres.url}", dump]
        subprocess.run([postgres_program("pg_restore"), *options], check=True)
        site.env.update(fresh.env)
        assert_goes_on(site, player, before)
        site.stop()


def test_a_site_moves_from_sqlite_to_postgres_with_every_row(services):
    everything = """
import json
from django.apps import apps
for model in apps.get_models(include_auto_created=True):
    for row in [] if model._meta.proxy else model.objects.values():
        print(model.__name__, json.dumps(row, default=str, sort_keys=True))
"""
    with running_site(DATABASE_URL="") as site:
        player = settled_player(site)
        before = belongings(player)
        site.stop()
        site.manage("createsuperuser", "--no-input", "--username=Ada", "--email=ada@example.org")
        rows = sorted(site.python(everything).splitlines())
        assert "DATABASE_URL" in site.refusal("copy_to_postgres")

        site.env.update(services.env)
        assert site.manage("copy_to_postgres") == f"Copied {len(rows)} rows\n"
        assert sorted(site.python(everything).splitlines()) == rows
        assert "already has players" in site.refusal("copy_to_postgres")
        site.env["PIPEYARD_SECRET_KEY"] = (site.data / "secret-key").read_text()
        shutil.rmtree(site.data)
        assert_goes_on(site, player, before)


# A finished and entered game that awaits its verdict, written through the oldest models.
OLDEST_DATA = """
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.utils import timezone
from datetime import timedelta
from tests.plays import scoring_moves

executor, oldest = MigrationExecutor(connection), ("leaderboard", "0001_initial")
executor.migrate([oldest])
old = executor.loader.project_state(oldest).apps
header = {"version": 1, "game": "rush", "mode": "classic", "seed": 7}
moves, now = scoring_moves(header, fast=True), timezone.now()
run = old.get_model("games.Run").objects.create(
    player=old.get_model("accounts.Player").objects.create(), game="rush", header=header,
    table="rush-classic", move_count=len(moves), status="pending", shared=True,
    started_at=now - timedelta(seconds=2), ended_at=now,
)
old.get_model("games.Batch").objects.create(run=run, moves=moves, stop=len(moves), arrived=2000)
old.get_model("leaderboard.Entry").objects.create(
    run=run, table=run.table, name="Ada", country="DE", holder="name:ada"
)
print(run.id)
"""


@pytest.mark.parametrize("embedded", [True, False])
def test_serve_upgrades_the_oldest_schema_and_keeps_its_games(services, embedded):
    with prepared_site(**({"DATABASE_URL": ""} if embedded else services.env)) as site:
        run_id = site.python(OLDEST_DATA).strip()
        assert "pipeyard migrate" in site.refusal("web", "--port", str(site.port))
        site.start()
        reader = WebPlayer(site.url)
        assert reader.verdict(run_id)["outcome"]["score"] == 100
        assert [(row["name"], row["run"]) for row in reader.table()] == [("Ada", run_id)]
        reader.call("PUT", "saves/connect/", SAVE)
