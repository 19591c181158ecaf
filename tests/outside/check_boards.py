"""Boards made by other programs, from the folder that PIPEYARD_BOARDS names.

It holds `net.jsonl` (game IDs from Net, each with `solutions` and `fewest_turns`), Net's files
in `net-saves/`, daily puzzles in `hexapipes/`, and `tilings.jsonl` (hexapipes files on every grid,
with its answers and neighbours). They are their makers', not the project's.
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
OTHER_TURNS = {"2023-05-21": 274, "2022-12-01": 117}


@pytest.fixture(scope="module")
def folder():
    path = Path(os.environ["PIPEYARD_BOARDS"])
    assert path.is_dir(), f"PIPEYARD_BOARDS names {path}, which is not a folder."
    return path


@pytest.fixture(scope="module")
def net(folder):
    return [json.loads(line) for line in (folder / "net.jsonl").read_text().splitlines()]


@pytest.fixture(scope="module")
def tilings(folder):
    return [json.loads(line) for line in (folder / "tilings.jsonl").read_text().splitlines()]


def puzzle(folder, day):
    return (folder / "hexapipes" / f"{day}.json").read_text(encoding="utf-8")


def pipeyard_solve(data):
    command = [sys.executable, ROOT / "manage.py", "solve"]
    done = subprocess.run(command, input=data, capture_output=True)
    return done.returncode, [json.loads(line) for line in done.stdout.splitlines()]


def check_teaching(boards):
    """How many solutions brute force finds of each. Fails if a hint is untrue."""
    script = Path(__file__).with_name("teaching.js")
    return json.loads(subprocess.check_output(["node", script], input=json.dumps(boards).encode()))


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
def test_hexapipes_files(folder, saving):
    for day, turns in (TURNS | OTHER_TURNS).items():
        status, [answer] = pipeyard_solve(SAVINGS[saving](puzzle(folder, day)))
        assert (status, answer["solutions"], answer["fewest_turns"]) == (0, 1, turns)


def test_net_saves(folder):
    for name, turns in {"3x3.sav": 15, "5x5w.sav": 33}.items():
        data = (folder / "net-saves" / name).read_bytes()
        status, [answer] = pipeyard_solve(data)
        assert (status, answer["solutions"], answer["fewest_turns"]) == (0, 1, turns)
        boards = in_both("readBoard", [data.decode()])
        assert in_both("solve", boards)[0][:2] == [1, turns]


def test_every_grid_gives_the_answers_of_hexapipes(tilings):
    files = [json.dumps(line["file"]) for line in tilings]
    status, answers = pipeyard_solve("\n".join(files).encode())
    assert status == 0
    twins = in_both("solve", in_both("readBoard", files))
    for line, answer, twin in zip(tilings, answers, twins, strict=True):
        assert [answer["solutions"], answer["fewest_turns"]] == twin[:2]
        assert answer["solutions"] == line["solutions"]
        assert line["solutions"] == 2 or answer["fewest_turns"] == line["fewest_turns"]


def test_every_grid_has_the_neighbours_and_openings_of_hexapipes(tilings):
    lines = [line for line in tilings if "sides" in line]
    boards = in_both("readBoard", [json.dumps(line["file"]) for line in lines])
    assert in_both("toHexapipes", boards) == [line["file"] for line in lines]
    probes = []
    for line, described in zip(lines, in_both("describe", boards), strict=True):
        # A tile with only its nth side open must come back as the nth opening of the list.
        for face in range(8):
            tiles = [sides[face % len(sides)][0] if sides else 0 for sides in line["sides"]]
            probes.append(json.dumps(line["file"] | {"tiles": tiles}))
            board = read_board(probes[-1])
            assert board.tiles == [1 << face % len(s) if s else 0 for s in line["sides"]]
        for sides, ours in zip(line["sides"], described["cells"], strict=True):
            beyond = [other for _, other in sides] or [-1] * len(ours)
            assert [other for _, other, _ in ours] == beyond
    in_both("readBoard", probes)


def test_hints_are_true_and_solve_the_small_boards_of_every_grid(tilings):
    lines = [line for line in tilings if "sides" in line]
    boards = [format_board(read_board(json.dumps(line["file"]))) for line in lines]
    assert check_teaching(boards) == [line["solutions"] for line in lines]


def test_deductions_hold_in_every_solution_and_hints_solve(folder, net):
    boards = [line["board"] for line in net]
    boards += [format_board(read_board(puzzle(folder, day))) for day in TURNS]
    assert check_teaching(boards) == [line["solutions"] for line in net] + [1] * len(TURNS)
