"""Dealing, solving and playing on every grid, in both languages."""

from itertools import product
from random import Random

import pytest

from games.rules.board import format_board, parse_board
from games.rules.chance import Chance
from games.rules.floor import BOARD_SHAPES, make_floor
from games.rules.giant import GIANT_TILES, deal_giant
from games.rules.grade import RANKED_GRIDS, count_steps, grade, ranked_grade
from games.rules.grids import GRIDS
from games.rules.pipes import Pipes
from games.rules.solve import solve
from games.rules.tile import turned
from games.rules.tree import Tree
from tests.games.rules.samples import random_move
from tests.games.rules.test_vectors import read
from tests.games.rules.twin import in_both, in_javascript


def orders(sizes, **fixed):
    return [
        {"game": "pipes", "grid": grid, "width": width, "height": height, "wrap": wrap}
        | {"seed": seed, **fixed}
        for seed, (grid, (width, height), wrap) in enumerate(product(GRIDS, sizes, (False, True)))
    ]


def test_seeds_deal_their_pinned_boards():
    pinned = read("grid-deals.jsonl")
    assert in_both("deal", [line["order"] for line in pinned]) == [line["board"] for line in pinned]


@pytest.mark.parametrize("shape", [None, *BOARD_SHAPES])
def test_dealt_boards_have_one_solution_and_need_no_guess(shape):
    sizes = [(12, 12), (15, 13)] if shape else [(4, 4), (5, 8), (11, 10)]
    plain, walled = (in_both("deal", orders(sizes, shape=shape, walls=w)) for w in (False, True))
    assert not any(any(parse_board(board).walls) for board in plain)
    assert sum(any(parse_board(board).walls) for board in walled) > 0.7 * len(walled)
    boards = plain + walled
    assert None not in in_both("grade", boards)
    for board_id, (solutions, _, solution) in zip(boards, in_both("solve", boards), strict=True):
        board = parse_board(board_id)
        assert solutions == 1
        assert Pipes({"board": format_board(board, solution)}).status == "solved"
        wrong = sum(a != b for a, b in zip(board.tiles, solution, strict=True))
        assert 2 * wrong >= sum(map(bool, solution))


def rough_board(rng, grid, wrap, spoilt):
    """A scrambled tree that nobody has repaired. Swapping two tiles mostly spoils it."""
    floor = make_floor(grid, *[4 if grid == "octagonal" else 5] * 2, wrap)
    sides = floor.tiling.sides
    tree = Tree(floor, Chance(rng.getrandbits(32)), runs=10, max_openings=4)
    tiles = [turned(way, rng.randrange(n), n) for way, n in zip(tree.tiles, sides, strict=True)]
    if spoilt:
        alike = [at for at, tile in enumerate(tiles) if tile and sides[at] == sides[floor.pump]]
        a, b = rng.sample(alike, 2)
        tiles[a], tiles[b] = tiles[b], tiles[a]
    return format_board(floor, tiles)


def test_both_solvers_agree_with_brute_force():
    rng = Random(1)
    kinds = list(product(GRIDS, (False, True), (False, False, False, True))) * 3
    boards = [rough_board(rng, *kind) for kind in kinds]
    expected = in_javascript([("bruteForce", board) for board in boards])
    assert [answer[:2] for answer in in_both("solve", boards)] == expected
    assert {solutions for solutions, _ in expected} == {0, 1, 2}


def test_the_smallest_boards_are_dealt_or_refused_as_too_small():
    sizes = list(product((2, 3, 4), repeat=2))
    tried = [order for shape in (None, *BOARD_SHAPES) for order in orders(sizes, shape=shape)]
    answers = in_both("deal", tried)
    assert all("too small" in answer["error"] for answer in answers if isinstance(answer, dict))
    assert None not in in_both("grade", [answer for answer in answers if isinstance(answer, str)])


def test_only_pipes_takes_a_grid_a_shape_or_walls():
    order = {"game": "connect", "width": 7, "height": 7, "seed": 1}
    extras = [{"grid": "cube"}, {"shape": "ring"}, {"walls": True}]
    assert all("Only Pipes" in a["error"] for a in in_both("deal", [order | e for e in extras]))


def test_ranked_boards_keep_to_their_grade_and_band():
    wanted = [
        {"game": "pipes", "grid": grid, "size": size, "wrap": wrap, "seed": size}
        for grid, ranked in RANKED_GRIDS.items()
        for size, wrap in product(ranked.sizes, (False, True))
    ]
    for order, board_id in zip(wanted, in_both("dealRanked", wanted), strict=True):
        board = parse_board(board_id)
        least, most = RANKED_GRIDS[board.grid].band
        tiles = sum(map(bool, board.tiles))
        assert least <= 100 * count_steps(board, solve(board).solution) / tiles <= most
        assert grade(board) == ranked_grade("pipes", order["size"], order["wrap"], order["grid"])
    [refusal] = in_both("dealRanked", [{"game": "pipes", "grid": "cube", "size": 7, "seed": 1}])
    assert "6, 9" in refusal["error"]


def test_every_grid_has_hard_boards():
    order = {"width": 12, "height": 12, "grade": "hard", "seed": 1}
    dealt = in_both("dealGraded", [order | {"grid": grid} for grid in GRIDS])
    assert {found for _, found in dealt} == {"hard"}


@pytest.mark.parametrize(("seed", "grid"), list(enumerate(GRIDS)))
def test_a_giant_is_hard_shaped_and_of_its_size(seed, grid):
    board = parse_board(deal_giant(grid, seed=seed))
    assert (board.grid, grade(board)) == (grid, "hard")
    assert sum(map(bool, board.tiles)) in GIANT_TILES
    assert board.tiles.count(0) > len(board.tiles) / 6


def test_both_languages_play_random_games_alike():
    rng, replays = Random(1), []
    for board in in_both("deal", orders([(4, 4), (5, 4)], walls=True)) * 5:
        header = {"version": 1, "game": "pipes", "board": board}
        game, moves = Pipes(header), []
        for _ in range(100):
            move = random_move(rng, game.MOVES, game.cells, game.time)
            if game.apply(move) or rng.random() < 0.005:
                moves.append(move)
        # Pointing every tile home shows whether the other language has them as this one does.
        _, _, solution = solve(game.board)
        for cell, way in enumerate(solution):
            while game.tiles[cell] != way and game.apply(move := [game.time, "point-1", cell]):
                moves.append(move)
        replays.append(header | {"moves": moves})
    statuses = [outcome["status"] for outcome in in_both("replay", replays)]
    assert set(statuses) == {"solved", "invalid"}
