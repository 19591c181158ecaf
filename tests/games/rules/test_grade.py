from itertools import product

import pytest

from games.rules.board import parse_board
from games.rules.grade import GRADES, ranked_grade
from games.rules.solve import solve
from games.rules.tile import turns_between
from tests.games.rules.promises import check_promises
from tests.games.rules.twin import in_both, in_javascript


def test_grades():
    expected = {
        "3x3:9d8a6cc41": "easy",
        "4x4:8948be8abbb62234": "medium",
        "3x3:111111111": None,
        "4x3:83619de61c62": None,
    }
    assert in_both("grade", expected) == list(expected.values())


def test_dealing_by_grade():
    orders = [
        {"width": width, "height": height, "wrap": wrap, "grade": wanted, "seed": width}
        for (width, height), wrap, wanted in product([(7, 7), (12, 9)], (False, True), GRADES)
    ]
    boards, grades = zip(*in_both("dealGraded", orders), strict=True)
    assert list(grades) == in_both("grade", boards) == [order["grade"] for order in orders]
    for board in boards:
        check_promises(board, "pipes")


def test_the_biggest_board_comes_in_every_grade():
    order = {"width": 50, "height": 50, "wrap": True, "seed": 1}
    dealt = in_javascript([("dealGraded", order | {"grade": wanted}) for wanted in GRADES])
    assert in_both("grade", [board for board, _ in dealt]) == list(GRADES)


def test_a_size_without_hard_boards_gives_another_grade_and_says_so():
    order = {"width": 2, "height": 100, "grade": "hard", "seed": 1}
    [(_, found)] = in_both("dealGraded", [order])
    assert found == "easy"


@pytest.mark.parametrize(("game", "sizes"), [("pipes", range(4, 13)), ("flow", range(4, 9))])
def test_ranked_boards_keep_to_one_band(game, sizes):
    orders = [
        {"game": game, "size": size, "wrap": wrap, "speed": "quick", "seed": seed}
        for size, wrap, seed in product(sizes, (False, True), range(4))
    ]
    boards = in_both("dealRanked", orders)
    for order, board_id, found in zip(orders, boards, in_both("grade", boards), strict=True):
        check_promises(board_id, game, "quick")
        assert found == ranked_grade(game, order["size"], order["wrap"])
        board = parse_board(board_id)
        turns = map(turns_between, board.tiles, solve(board).solution)
        assert 0.85 <= sum((0, 1, 2, 1)[count] for count in turns) / len(board.tiles) <= 1


def test_only_sizes_with_a_table_are_ranked():
    for answer in in_both("dealRanked", [{"game": "pipes", "size": n, "seed": 1} for n in (3, 13)]):
        assert "4 to 12" in answer["error"]
