import json
import os
import subprocess
import sys
from contextlib import suppress
from io import StringIO
from pathlib import Path

import pytest
from django.core.management import CommandError, call_command

from games.rules.board import parse_board
from games.rules.deal import deal
from games.rules.grade import grade
from games.rules.grids import GRIDS
from tests.games.rules.spellings import BOARD, SAVINGS, SPELLINGS, net_save
from tests.games.rules.test_vectors import read

MANAGE = Path(__file__).parents[3] / "manage.py"
SMALL = "3x3:9d8a6cc41"
SMALL_ANSWER = {"solutions": 1, "fewest_turns": 7, "solution": "3x3:9d4a3c342"}
NO_SOLUTION = {"solutions": 0, "fewest_turns": None, "solution": None}
VECTORS = read("replays.jsonl")


@pytest.fixture
def answers(tmp_path):
    def run(command, data):
        file, output = tmp_path / "input", StringIO()
        file.write_bytes(data.encode() if isinstance(data, str) else data)
        with suppress(SystemExit):
            call_command(command, file, stdout=output)
        return [json.loads(line) for line in output.getvalue().splitlines()]

    return run


def dealt(options):
    output = StringIO()
    call_command("deal", *options.split(), stdout=output)
    return output.getvalue().splitlines()


@pytest.mark.parametrize("saving", SAVINGS)
def test_replay_gives_every_vector_however_the_file_was_saved(answers, saving):
    text = "".join(json.dumps(vector["replay"]) + "\n" for vector in VECTORS)
    assert answers("replay", SAVINGS[saving](text)) == [vector["outcome"] for vector in VECTORS]


@pytest.mark.parametrize(
    "write",
    [
        lambda replays: "\n".join(json.dumps(replay, indent=2) for replay in replays),
        lambda replays: json.dumps(replays, indent=2),
        lambda replays: "\n".join(["```json", *map(json.dumps, replays), "```"]),
        lambda replays: "".join(f"\ufeff{json.dumps(replay)}\n" for replay in replays),
    ],
    ids=["indented", "in a list", "fenced", "joined files"],
)
def test_replay_reads_other_layouts(answers, write):
    text = write([vector["replay"] for vector in VECTORS])
    assert answers("replay", text) == [vector["outcome"] for vector in VECTORS]


def test_replay_answers_each_bad_line_in_its_place(answers):
    good = json.dumps(VECTORS[0]["replay"])
    bad = [good[:-5], "hello", "[]", "1", "12", "null", "{}", "[" * 100_000, "9" * 5000]
    first, *errors, last = answers("replay", "\n".join([good, *bad, good]))
    assert first == last == VECTORS[0]["outcome"]
    assert [list(error) for error in errors] == [["error"]] * len(bad)


@pytest.mark.parametrize("spelling", SPELLINGS)
def test_solve_reads_every_spelling_alone_and_among_others(answers, spelling):
    [clean] = answers("solve", BOARD)
    assert clean["fewest_turns"] == 41
    text = SPELLINGS[spelling]
    assert answers("solve", text) == [clean]
    assert answers("solve", f"{SMALL}\n{text}\n{text}\n{SMALL}")[1:] == [clean, clean, SMALL_ANSWER]


@pytest.mark.parametrize("saving", SAVINGS)
def test_solve_reads_a_file_however_it_was_saved(answers, saving):
    text = f"3×3:9d8a\n6cc41\n3x3:111111111\n{SPELLINGS['indented hexapipes']}\n"
    expected = [SMALL_ANSWER, NO_SOLUTION, *answers("solve", BOARD)]
    assert answers("solve", SAVINGS[saving](text)) == expected


@pytest.mark.parametrize("saving", SAVINGS)
def test_solve_reads_a_short_file_or_a_save_however_it_was_saved(answers, saving):
    for text in ("3×3:9d8a6cc41", "“3×3:9d8a6cc41”\n", f'{{"note": "“é”", "board": "{SMALL}"}}'):
        assert answers("solve", SAVINGS[saving](text)) == [SMALL_ANSWER]
    assert answers("solve", SAVINGS[saving](net_save())) == answers("solve", BOARD)


def test_a_save_of_another_puzzle_gets_one_error(answers):
    error, answer = answers("solve", net_save(GAME="Mines") + SMALL)
    assert ("mines, not of Net" in error["error"], answer) == (True, SMALL_ANSWER)


def test_solve_answers_each_bad_line_in_its_place(answers):
    lines = [SMALL, "bad", "3x3:9d8", "face", "5x5#1", "101:", SMALL]
    first, *errors, last = answers("solve", "\n".join(lines))
    assert first == last == SMALL_ANSWER
    causes = ["not a game ID", "needs 9, not 3", "not a game ID", "seed", "too big"]
    for error, cause in zip(errors, causes, strict=True):
        assert cause in error["error"]


def test_a_line_of_stray_bytes_spoils_no_other(answers):
    error, answer = answers("solve", b"\0\x81\xff\n" + SMALL.encode())
    assert (list(error), answer) == (["error"], SMALL_ANSWER)


def test_a_cut_off_file_gets_one_error(answers):
    [answer] = answers("solve", SPELLINGS["indented hexapipes"][:-20])
    assert "not valid JSON" in answer["error"]


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(CommandError, match=r"Cannot read .*gone: No such file"):
        call_command("solve", tmp_path / "gone")


def test_deal_counts_on_from_its_seed():
    assert dealt("--game flow --size 5 --wrap --speed quick --seed 4294967295 --count 2") == [
        deal("flow", 5, wrap=True, speed="quick", seed=seed) for seed in (2**32 - 1, 0)
    ]


def test_deal_without_a_seed_differs_each_time():
    assert dealt("--game connect --size 8") != dealt("--game connect --size 8")


def test_deal_by_grade():
    boards = dealt("--game Pipes --size 6 --wrap --grade HARD --seed 1 --count 3")
    assert [grade(parse_board(board)) for board in boards] == ["hard"] * 3


@pytest.mark.parametrize("grid", GRIDS)
def test_deal_prints_hexapipes_files_that_solve_reads(answers, grid):
    options = f"--game pipes --grid {grid.upper()} --size 6 --wrap --seed 1 --count 2"
    files, ids = dealt(f"{options} --format hexapipes"), dealt(options)
    for file in map(json.loads, files):
        del file["tiles"]
        assert file == {"grid": grid, "width": 6, "height": 6, "wrap": True}
    solved = answers("solve", "\n".join(files))
    assert solved == answers("solve", "\n".join(ids))
    assert [answer["solutions"] for answer in solved] == [1, 1]


def test_deal_takes_a_shape_and_walls_and_needs_no_size_for_a_grid():
    assert dealt("--game pipes --grid cube --size 9 --shape ring --walls --seed 1") == [
        deal("pipes", 9, grid="cube", shape="ring", walls=True, seed=1)
    ]
    assert dealt("--game pipes --grid hexagonal")[0].startswith("hexagonal-5x5:")


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--game pipes", "--size is required"),
        ("--game pipes --grid penrose", "invalid choice"),
        ("--game flow --grid cube", "Only Pipes"),
        ("--game pipes --grid octagonal --size 100", "10,000 cells"),
        ("--game pipes --grid rhombitrihexagonal --size 3 --wrap", "too small"),
        ("--game pipes --size 5 --walls --format hexapipes", "inner walls"),
        ("--game pipes --size 101", "too big"),
        ("--game pipes --size 5 --seed -1", "seed"),
        ("--game pipes --size 5 --count -1", "count"),
        ("--game flow --size 5 --grade easy", "only for --game pipes"),
        ("--game rush --size 5", "invalid choice"),
    ],
)
def test_deal_names_what_is_wrong(options, cause):
    with pytest.raises(CommandError, match=cause):
        dealt(options)


@pytest.mark.parametrize(("extra", "status"), [("", 0), ("nonsense\n", 1)])
def test_the_real_command_reads_standard_input_and_needs_no_data(tmp_path, extra, status):
    done = subprocess.run(
        [sys.executable, MANAGE, "solve"],
        input=f"{extra}{SMALL}\n".encode("utf-16"),
        capture_output=True,
        env=os.environ | {"PIPEYARD_DATA": str(tmp_path / "data")},
    )
    assert (done.returncode, done.stderr) == (status, b"")
    assert json.loads(done.stdout.splitlines()[-1]) == SMALL_ANSWER
    assert not (tmp_path / "data").exists()
