"""Damaged boards and replays get an answer or a named error, the same in both languages."""

import json
from copy import deepcopy
from random import Random

from games.management.entries import split_entries
from games.rules.text import decode_text
from tests.games.rules.samples import random_board, random_rush_replay, random_turning_replay
from tests.games.rules.spellings import SPELLINGS
from tests.games.rules.twin import in_both, in_python

SCRAPS = [*'0159afvhwxg:#%&>"{}[],.- \n\0×é٣²', "%3A", "%25", "9" * 30, "5x5:", "null", "1e999"]
ODD_VALUES = [
    *(None, True, False, 0, -1, 1.0, 1.5, 2**32, 2**53, -(10**30), 1e300),
    *("", "1", "cw", "lay", "undo", "rush", "flow", "__proto__", "constructor", "toString", "é"),
    *([], [[]], [0], [0, "cw"], [0, "cw", 0, 0], {}, {"length": 3}),
]


def damage_text(rng, text):
    for _ in range(rng.randint(1, 3)):
        start = rng.randint(0, len(text))
        end = start + rng.choice((0, 0, 1, 1, 5))
        text = text[:start] + rng.choice(["", *SCRAPS]) + text[end:]
    return text


def damage_value(rng, value):
    if not isinstance(value, dict | list) or not value or rng.random() < 0.05:
        if isinstance(value, str) and rng.random() < 0.5:
            return damage_text(rng, value)
        return deepcopy(rng.choice(ODD_VALUES))
    key = rng.choice([*value, "moves"] if isinstance(value, dict) else range(len(value)))
    value = value.copy()
    if rng.random() < 0.1:
        del value[key]
    else:
        value[key] = damage_value(rng, value[key])
    return value


def assert_mixed(answers):
    refused = sum(isinstance(answer, dict) and "error" in answer for answer in answers)
    assert 0.05 < refused / len(answers) < 0.95


def test_boards():
    rng = Random(1)
    texts = [*SPELLINGS.values(), *(random_board(rng, 5) for _ in range(10))]
    assert_mixed(in_both("readBoard", [damage_text(rng, rng.choice(texts)) for _ in range(5000)]))


def test_replays():
    rng = Random(2)
    replays = [make(rng) for make in (random_turning_replay, random_rush_replay) * 20]
    replays = [replay | {"moves": replay["moves"][:8]} for replay in replays]
    assert_mixed(in_both("replay", [damage_value(rng, rng.choice(replays)) for _ in range(5000)]))


def test_files():
    rng, answers = Random(3), []
    for _ in range(1000):
        text = "\n".join(rng.sample(list(SPELLINGS.values()), 3))
        data = bytearray(damage_text(rng, text).encode(rng.choice(("utf-8", "utf-16"))))
        data[rng.randrange(len(data))] = rng.randrange(256)
        entries = split_entries(decode_text(bytes(data[: rng.randint(0, 2 * len(data))])))
        answers += [in_python("readBoard", entry) for entry in entries]
    assert_mixed(answers)


def test_long_and_deep_texts_are_refused():
    deep = '{"tiles":' + "[" * 100_000 + "]" * 100_000 + "}"
    texts = [scrap * (300_000 // len(scrap)) for scrap in ("1", "1:", "1x", "1b.", " 1 ", "%25")]
    texts += ["2x2:" + "1v" * 150_000, json.dumps({"board": "1" * 300_000})]
    assert all("error" in answer for answer in in_both("readBoard", texts))
    assert "too deep" in in_python("readBoard", deep)["error"]
