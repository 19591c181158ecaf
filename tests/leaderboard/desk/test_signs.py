from random import Random

import pytest

from games.rules.board import parse_board
from games.rules.deal import deal
from games.rules.grids import GRIDS
from games.rules.replay import replay
from games.rules.solve import solve
from games.rules.tile import turns_between
from leaderboard.desk.demo.hands import Person, Script
from leaderboard.desk.demo.tactics import play
from leaderboard.desk.signs import find_signs

PACE, EVEN, NO_LOOK = "an inhuman pace", "machine-even gaps", "no time to look"
RUSH = {"version": 1, "game": "rush", "mode": "classic", "seed": 7}


def board(size, seed=1):
    return {"version": 1, "game": "pipes", "board": deal("pipes", size, seed=seed)}


def signs(header, moves):
    outcome = replay({**header, "moves": moves})
    assert outcome["status"] != "invalid"
    return [sign["name"] for sign in find_signs(moves, outcome)]


def signs_of_taps(gaps, cells, status="ended"):
    times = [sum(gaps[: index + 1]) for index in range(len(gaps))]
    moves = [[time, "cw", cell] for time, cell in zip(times, cells, strict=False)]
    return [sign["name"] for sign in find_signs(moves, {"status": status})]


def uneven(count, total):
    """So many gaps, no two alike in a row, that add up to the total."""
    gaps = [total // count + (20, -20)[index % 2] for index in range(count - 1)]
    return [*gaps, total - sum(gaps)]


@pytest.mark.parametrize(
    ("header", "gaps", "expected"),
    [
        (RUSH, (500, 500), [EVEN]),
        (RUSH, (297, 303), [EVEN]),
        (board(6), (1000, 1004), [EVEN]),
        (board(4), (5, 40), [NO_LOOK]),
        (board(6), (120, 240), [NO_LOOK]),
        (board(12), (10, 10), [PACE, EVEN, NO_LOOK]),
        (board(12), (20, 80), [PACE, NO_LOOK]),
    ],
)
def test_scripts_leave_signs(header, gaps, expected):
    assert signs(header, play(header, Script(Random(1), *gaps))) == expected


@pytest.mark.parametrize("pace", [220, 500, 1200], ids=["expert", "regular", "beginner"])
@pytest.mark.parametrize("tick", [1, 17, 100], ids=["fine clock", "frame clock", "coarse clock"])
def test_people_leave_none(pace, tick):
    for seed in range(6):
        for header in ({**RUSH, "seed": seed}, *(board(size, seed) for size in (4, 5, 6, 9))):
            moves = play(header, Person(Random(seed), pace))
            rounded = [[time // tick * tick, *rest] for time, *rest in moves]
            assert find_signs(rounded, replay({**header, "moves": moves})) == []


@pytest.mark.parametrize(
    "interlude",
    [
        [[33 * index, "cw", 0] for index in range(400)],
        [[40 * index, "cw", index % 4] for index in range(1000)],
        [[50 * index, "cw", index] for index in range(20)],
        [[16 * index, "lock", index] for index in range(81)],
    ],
    ids=["a held key", "drumming", "a burst of taps", "a sweep of locks"],
)
def test_what_hands_do_quickly_leaves_none(interlude):
    header = board(9)
    end = interlude[-1][0]
    undoing = [[end + 30 * index, "undo"] for index in range(len(interlude))]
    solve = play(header, Person(Random(1), 300))
    later = [[undoing[-1][0] + time, *rest] for time, *rest in solve]
    assert signs(header, [*interlude, *undoing, *later]) == []


@pytest.mark.parametrize(("tiles", "limit"), [(40, 3000), (100, 16_000)])
def test_the_limits_of_pace(tiles, limit):
    assert signs_of_taps([0, *uneven(tiles - 1, limit - 1)], range(tiles)) == [PACE]
    assert signs_of_taps([0, *uneven(tiles - 1, limit)], range(tiles)) == []
    assert signs_of_taps([0, *uneven(tiles - 1, limit // 2)], [0, 1, 2, 3] * tiles) == []


def test_the_limits_of_evenness():
    assert signs_of_taps([500] * 17, range(17)) == [EVEN]
    assert signs_of_taps([500] * 16, range(16)) == []
    assert signs_of_taps([500] * 19 + [900] * 2, range(21)) == [EVEN]
    assert signs_of_taps([500] * 18 + [900] * 3, range(21)) == []


def test_the_limits_of_looking():
    assert signs_of_taps([300, *uneven(9, 1099)], range(10), "solved") == [NO_LOOK]
    assert signs_of_taps([300, *uneven(9, 1100)], range(10), "solved") == []
    assert signs_of_taps([249, *uneven(9, 1800)], range(10), "solved") == [NO_LOOK]
    assert signs_of_taps([250, *uneven(9, 1800)], range(10), "solved") == []


def signs_of_points(grid, gap):
    """Of a solve with one gesture a tile. `gap` takes its steps, which are 0 for a mere lock."""
    header = {**board(4), "board": deal("pipes", 12, seed=1, grid=grid)}
    dealt = parse_board(header["board"])
    steps = map(turns_between, dealt.tiles, solve(dealt).solution, dealt.tiling.sides)
    moves, time = [], 0
    for cell, turns in enumerate(steps):
        if dealt.tiles[cell]:
            time += gap(turns)
            moves.append([time, f"point-{turns}", cell])
    while moves[-1][1] == "point-0":
        moves.pop()
    assert replay({**header, "moves": moves})["status"] == "solved"
    return signs(header, moves)


@pytest.mark.parametrize("grid", GRIDS)
def test_quick_swipes_leave_no_sign_though_right_tiles_are_locked_at_a_sweep(grid):
    hand = Random(1)
    assert signs_of_points(grid, lambda turns: hand.randint(170, 420) if turns else 17) == []


@pytest.mark.parametrize("grid", GRIDS)
def test_scripts_that_point_leave_signs(grid):
    jitter = Random(1)
    assert signs_of_points(grid, lambda _: 600) == [EVEN]
    assert signs_of_points(grid, lambda _: jitter.randint(5, 50)) == [PACE, NO_LOOK]
