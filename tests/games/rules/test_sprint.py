import json
import subprocess

import pytest

from games.rules.board import parse_board
from games.rules.grade import grade
from games.rules.replay import ReplayError, replay
from games.rules.solve import solve
from games.rules.sprint import deal_sprint_board
from games.rules.tile import turns_between
from games.scores import merit

DEALS = [(seed * 357_913_941, solved) for seed in range(12) for solved in range(seed % 3, 19, 3)]
DEAL_IN_JAVASCRIPT = """
import { dealSprintBoard } from "./frontend/static/rules/sprint.js";
console.log(JSON.stringify(JSON.parse(process.argv[1]).map((deal) => dealSprintBoard(...deal))));
"""


def test_boards_grow_after_every_third_up_to_eight():
    sides = [parse_board(deal_sprint_board(1, solved)).width for solved in range(20)]
    assert sides == [3, 3, 3, 4, 4, 4, 5, 5, 5, 6, 6, 6, 7, 7, 7, 8, 8, 8, 8, 8]


def test_every_board_is_easy_and_about_as_long_as_others_of_its_size():
    for board in (parse_board(deal_sprint_board(*deal)) for deal in DEALS):
        steps = map(turns_between, board.tiles, solve(board).solution)
        assert 0.8 <= sum(min(each, 4 - each) for each in steps) / len(board.tiles) <= 1
        assert grade(board) == "easy"


def test_both_languages_deal_alike():
    command = ["node", "--input-type=module", "--eval", DEAL_IN_JAVASCRIPT, json.dumps(DEALS)]
    assert json.loads(subprocess.check_output(command)) == [deal_sprint_board(*d) for d in DEALS]


def test_a_sprint_needs_a_seed():
    with pytest.raises(ReplayError, match="seed must be"):
        replay({"version": 1, "game": "sprint", "moves": []})


def test_more_boards_beat_an_earlier_solve_which_parts_equal_scores():
    best_first = [(3, 179_999), (2, 0), (2, 1), (2, 179_999), (1, 0)]
    merits = [merit({"score": score, "scored_at": time}) for score, time in best_first]
    assert merits == sorted(set(merits), reverse=True)
