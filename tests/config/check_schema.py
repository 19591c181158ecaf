"""Schemathesis against every route of a real site: no 500, no hang, and answers as described."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from tests.site import running_site
from tests.web import WebPlayer

CHECKS = "not_a_server_error,status_code_conformance,content_type_conformance"


@pytest.fixture(scope="module")
def site():
    with running_site(PIPEYARD_RATE_LIMITS="0") as site:
        yield site


def test_the_schema_describes_every_route(site):
    schema = site.manage("spectacular", "--validate", "--fail-on-warn", "--format=openapi-json")
    assert "/api/v1/runs/{id}/moves/" in json.loads(schema)["paths"]


def anything(player):
    return {}


def a_run_in_play(player):
    run = player.call("POST", "runs/", {"game": "pipes", "size": 4})
    return {"id": run["id"], "table": "classic-4"}


def an_entered_run(player):
    return {"id": player.play("Ada")["id"], "table": "rush-classic"}


def the_run_of_another(player):
    return an_entered_run(WebPlayer(player.api.removesuffix("/api/v1/")))


@pytest.mark.parametrize("aim", [anything, a_run_in_play, an_entered_run, the_run_of_another])
def test_every_answer_matches_the_schema(site, tmp_path, aim):
    player = WebPlayer(site.url)
    player.finish_game()
    # Random ids reach no further than a 404.
    fixed = aim(player)
    lines = ["[parameters]", *(f'"path.{name}" = "{value}"' for name, value in fixed.items())]
    (tmp_path / "schemathesis.toml").write_text("\n".join(lines))
    cookies = player.session.cookies
    command = [
        *(Path(sys.executable).with_name("schemathesis"), "run", f"{site.url}/api/schema/"),
        f"--checks={CHECKS},response_schema_conformance",
        f"--header=Cookie: {'; '.join(f'{name}={value}' for name, value in cookies.items())}",
        f"--header=X-CSRFToken: {cookies['csrftoken']}",
        *("--seed=1", "--max-examples=30", "--request-timeout=20", "--max-redirects=0"),
        "--phases=examples,coverage,fuzzing",
        *(["--include-path-regex={id}|{table}"] if fixed else []),
    ]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    assert "Traceback" not in site.console.read_text()
