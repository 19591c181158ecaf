"""Arcade's page of rules is exact: what was written from it alone agrees with the game."""

import json
import subprocess

from tests.games.rules.second_arcade import outcome
from tests.site import ROOT


def test_the_second_implementation_agrees_on_a_thousand_games():
    lines = subprocess.check_output(["node", "benchmarks/arcade/games.js", "1000"], cwd=ROOT)
    games = [json.loads(line) for line in lines.splitlines()]
    assert len(games) == 1_000
    assert [outcome(game["replay"]) for game in games] == [game["outcome"] for game in games]
