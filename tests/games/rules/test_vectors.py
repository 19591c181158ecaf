import json
from itertools import islice
from pathlib import Path

import pytest

from games.rules.chance import Chance
from games.rules.level import MODES, deal_level
from games.rules.replay import replay
from games.rules.rush import deal_queue

VECTORS = Path(__file__).parents[2] / "vectors"
REPLAYS = ("replays", "hour", "grid-replays", "arcade", "arcade-hour", "sprint")


def read(name):
    return [json.loads(line) for line in (VECTORS / name).read_text().splitlines()]


@pytest.mark.parametrize(
    "vector",
    [vector for name in REPLAYS for vector in read(f"{name}.jsonl")],
    ids=lambda vector: vector["name"],
)
def test_replay(vector):
    assert replay(vector["replay"]) == vector["outcome"]


@pytest.mark.parametrize("vector", read("rush-deals.jsonl"))
def test_rush_deal(vector):
    assert list(islice(deal_queue(vector["seed"]), 30)) == vector["queue"]
    for number, expected in enumerate(vector["levels"], 1):
        level = deal_level(MODES[vector["mode"]], vector["seed"], number)
        assert {"tank": level.tank, "facing": level.facing, "crates": level.crates} == expected


def test_the_generator_is_mulberry32():
    chance = Chance(1)
    assert [chance.next() for _ in range(3)] == [2693262067, 11749833, 2265367787]
