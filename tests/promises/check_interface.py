"""A program written against the release keeps working."""

import ast
import json
import os
import re
import secrets
import sys
from pathlib import Path

import pytest

from tests.browser import check_fifth_game
from tests.installs import run
from tests.site import ROOT

SURVEY = Path(__file__).with_name("survey.py")
BY_PLACE = {"POSITIONAL_ONLY", "POSITIONAL_OR_KEYWORD"}
BY_NAME = {"KEYWORD_ONLY", "POSITIONAL_OR_KEYWORD"}
# Some settings and routes exist only on a site that has these.
EVERYTHING_ON = {
    "PIPEYARD_PRODUCTION": "1",
    "PIPEYARD_HOSTS": "localhost",
    "PIPEYARD_SECRET_KEY": secrets.token_hex(32),
    "PIPEYARD_GITHUB_CLIENT_ID": "id",
    "PIPEYARD_GITHUB_SECRET": "secret",
    "PIPEYARD_GOOGLE_CLIENT_ID": "id",
    "PIPEYARD_GOOGLE_SECRET": "secret",
}


@pytest.fixture(scope="module")
def surveys(release, tmp_path_factory):
    folder = tmp_path_factory.mktemp("surveys")
    env = os.environ | EVERYTHING_ON | {"DJANGO_SETTINGS_MODULE": "config.settings"}
    env |= {"PIPEYARD_DATA": str(folder), "DATABASE_URL": "", "REDIS_URL": ""}
    earlier = folder / "release.json"
    earlier.write_text(run(release.python, SURVEY, env=env | {"PYTHONPATH": ""}))
    present = run(sys.executable, SURVEY, earlier, env=env | {"PYTHONPATH": str(ROOT)})
    return json.loads(earlier.read_text()), json.loads(present)


def assert_kept(surveys, part, changes):
    then, now = (survey[part] for survey in surveys)
    broken = [f"{key} is gone" for key in then if key not in now]
    broken += [f"{key} {how}" for key in now for how in changes(then[key], now[key])]
    assert not broken, "\n".join(broken)


def changed_parameters(then, now):
    if then is None:
        return
    if now is None:
        yield "can no longer be called"
        return
    kinds = {kind for _, kind, _ in now}
    places = [name for name, kind, _ in now if kind in BY_PLACE]
    names = [name for name, kind, _ in now if kind in BY_NAME]
    for place, (name, kind, _) in enumerate(then):
        if kind.startswith("VAR_") and kind not in kinds:
            yield f"no longer takes *{name}"
        if kind in BY_NAME and name not in names and "VAR_KEYWORD" not in kinds:
            yield f"no longer takes {name} by name"
        if kind in BY_PLACE and not (
            places[place] == name or kind == "POSITIONAL_ONLY"
            if place < len(places)
            else "VAR_POSITIONAL" in kinds
        ):
            yield f"no longer takes {name} in place {place + 1}"
    yield from (f"now needs {name}" for name in _needed(now) - _needed(then))


def _needed(parameters):
    return {name for name, kind, default in parameters if not default and kind[:4] != "VAR_"}


def changed_flags(then, now):
    yield from (f"no longer takes {flag}" for flag in then.keys() - now.keys())
    for flag, new in now.items():
        old = then.get(flag, new | {"required": False})
        if new["required"] and not old["required"]:
            yield f"now needs {flag}"
        if new["takes_value"] != old["takes_value"] or old["takes_many"] > new["takes_many"]:
            yield f"takes another number of values for {flag}"
        if new["choices"] and not (old["choices"] and {*old["choices"]} <= {*new["choices"]}):
            yield f"takes fewer values for {flag}"


def changed_methods(then, now):
    if then and now is not None:
        yield from (f"no longer takes {method}" for method in then if method not in now)


def test_python_names_are_where_they_were_and_take_the_same_calls(surveys):
    assert surveys[0]["names"]["games.rules.replay:resume"]
    assert_kept(surveys, "names", changed_parameters)


def test_commands_take_the_same_flags(surveys):
    assert "--port" in surveys[0]["commands"]["serve"]
    assert_kept(surveys, "commands", changed_flags)


def test_routes_take_the_same_methods(surveys):
    assert "post" in surveys[0]["routes"]["/api/v1/runs/"]
    assert_kept(surveys, "routes", changed_methods)


def test_every_documented_setting_is_still_read(release, surveys):
    manual = (release.source / "docs" / "operating.md").read_text()
    documented = set(re.findall(r"`(PIPEYARD_\w+|[A-Z]+_URL)`", manual))
    assert len(documented) > 15
    assert documented - set(surveys[1]["variables"]) == set()


def test_tasks_that_the_release_queued_can_be_run(surveys):
    then, now = (set(survey["tasks"]) for survey in surveys)
    assert then
    assert then - now == set()


@pytest.mark.parametrize("files", ["**/migrations/0*.py", "tests/fifth_game/*"])
def test_released_files_are_unedited(release, files):
    released = {file.relative_to(release.source): file for file in release.source.glob(files)}
    assert released
    assert [n for n, file in released.items() if file.read_bytes() != (ROOT / n).read_bytes()] == []


def test_the_fifth_game_is_added_as_in_the_release(release):
    """That check then plays it."""
    module = ast.parse((release.source / "tests/browser/check_fifth_game.py").read_text())
    values = {node.targets[0].id: node.value for node in module.body if type(node) is ast.Assign}
    for name in ["REGISTRATION", "PLACES"]:
        assert getattr(check_fifth_game, name) == ast.literal_eval(values[name])
