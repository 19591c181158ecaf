"""Boards made by other programs, from the folder that PIPEYARD_BOARDS names.

It holds `net.jsonl` (game IDs from Net, each with `solutions` and `fewest_turns`), Net's files
in `net-saves/` and daily puzzles in `hexapipes/`. They are their makers', not the project's.
"""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from games.rules.board import format_board
from games.rules.read import read_board
from tests.games.rules.naive import Grid
from tests.games.rules.spellings import SAVINGS
from tests.games.rules.twin import in_both

ROOT = Path(__file__).parents[2]
TURNS = {"2023-07-02": 371, "2023-07-03": 334, "2023-07-04": 366}
GRIDS = {"2023-05-21": "etrat", "2022-12-01": "hexagonal"}


@pytest.fixture(scope="module")
def folder():
    path = Path(os.environ["PIPEYARD_BOARDS"])
    assert path.is_dir(), f"PIPEYARD_BOARDS names {path}, which is not a folder."
    return path


@pytest.fixture(scope="module")
def net(folder):
    return [json.loads(line) for line in (folder / "net.jsonl").read_text().splitlines()]


def puzzle(folder, day):
    return (folder / "hexapipes" / f"{day}.json").read_text(encoding="utf-8")


def pipeyard_solve(data):
    command = [sys.executable, ROOT / "manage.py", "solve"]
    done = subprocess.run(command, input=data, capture_output=True)
    return done.returncode, [json.loads(line) for line in done.stdout.splitlines()]


def test_net_boards(net):
    status, answers = pipeyard_solve("\n".join(line["board"] for line in net).encode())
    assert status == 0
    for line, answer in zip(net, answers, strict=True):
        solution = answer.pop("solution")
        assert answer | {"board": line["board"]} == {key: line[key] for key in ("board", *answer)}
        assert bool(solution) == bool(line["solutions"])
        assert not solution or Grid(line["board"]).is_solved(Grid(solution).tiles)


def test_net_boards_in_the_twin(net):
    answers = in_both("solve", [line["board"] for line in net])
    assert [answer[:2] for answer in answers] == [[n["solutions"], n["fewest_turns"]] for n in net]


@pytest.mark.parametrize("saving", SAVINGS)
def test_square_hexapipes_files(folder, saving):
    for day, turns in TURNS.items():
        status, [answer] = pipeyard_solve(SAVINGS[saving](puzzle(folder, day)))
        assert (status, answer["solutions"], answer["fewest_turns"]) == (0, 1, turns)


def test_net_saves(folder):
    for name, turns in {"3x3.sav": 15, "5x5w.sav": 33}.items():
        data = (folder / "net-saves" / name).read_bytes()
        status, [answer] = pipeyard_solve(data)
        assert (status, answer["solutions"], answer["fewest_turns"]) == (0, 1, turns)
        boards = in_both("readBoard", [data.decode()])
        assert in_both("solve", boards)[0][:2] == [1, turns]


@pytest.mark.parametrize("day", GRIDS)
def test_other_grids_are_refused_by_name(folder, day):
    status, [answer] = pipeyard_solve(puzzle(folder, day).encode())
    assert status == 1
    assert GRIDS[day] in answer["error"]
    assert in_both("readBoard", [puzzle(folder, day)]) == [answer]


def test_deductions_hold_in_every_solution_and_hints_solve(folder, net):
    boards = [line["board"] for line in net]
    boards += [format_board(read_board(puzzle(folder, day))) for day in TURNS]
    script = Path(__file__).with_name("teaching.js")
    output = subprocess.check_output(["node", script], input=json.dumps(boards).encode())
    assert json.loads(output) == [line["solutions"] for line in net] + [1] * len(TURNS)
