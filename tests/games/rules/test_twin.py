"""Python and JavaScript agree on seeded random games and boards."""

from random import Random

from tests.games.rules.samples import random_board, random_rush_replay, random_turning_replay
from tests.games.rules.twin import in_both


def test_pipe_rush():
    rng = Random(1)
    outcomes = in_both("replay", [random_rush_replay(rng) for _ in range(300)])
    assert {outcome["status"] for outcome in outcomes} == {"spilled", "ended", "invalid"}
    assert max(outcome.get("cleared", 0) for outcome in outcomes) >= 2


def test_turning_games():
    rng = Random(2)
    outcomes = in_both("replay", [random_turning_replay(rng) for _ in range(1000)])
    statuses = {outcome["status"] for outcome in outcomes}
    assert statuses == {"solved", "unsolved", "leaked", "sealed", "invalid"}


def test_solutions_and_grades():
    rng = Random(3)
    boards = [random_board(rng, side) for side in [5] * 300 + [16] * 100]
    assert {solutions for solutions, _, _ in in_both("solve", boards)} == {0, 1, 2}
    assert set(in_both("grade", boards)) == {"easy", "medium", "hard", None}


def test_both_run_out_of_steps_on_the_same_boards():
    rng = Random(4)
    answers = in_both("solve", [random_board(rng, 12) for _ in range(100)], 20)
    assert 10 < sum("error" in answer for answer in answers) < 90
