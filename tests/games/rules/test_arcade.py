"""Arcade's sums, worked out from its page of rules on tables that are set up by hand."""

import json
import math
import subprocess
from itertools import count, repeat

import pytest

from games.rules.arcade import game as arcade
from games.rules.arcade.level import Level, deal_level
from games.rules.pieces import BONUS, END, PUMP, RESERVOIR
from games.rules.replay import ReplayError, replay
from games.rules.tile import LEFT, RIGHT, UP

HEADER = {"version": 1, "game": "rush", "mode": "arcade", "seed": 1}
COUNTDOWN, PACE, TANK, ACROSS = 5_000, 1_000, 30, 5


@pytest.fixture
def table(monkeypatch):
    """Makes a game whose tank is at the left of row 3, facing right."""

    def make(fixed=None, queue=None, **terms):
        level = Level(False, COUNTDOWN, PACE, 1, TANK, RIGHT, fixed or {}, -1, [], [], None)
        level = level._replace(queue=iter(queue) if queue else repeat(ACROSS), **terms)
        monkeypatch.setattr(arcade, "deal_level", lambda seed, number: level)
        return arcade.Arcade(HEADER)

    return make


def run(game, *cells):
    """Lays pieces, and gives the score and how long the brew ran."""
    assert all(game.apply([0, "lay", cell]) for cell in cells)
    times = count(COUNTDOWN, PACE // 2)
    while not game.over and not game.cleared:
        game.advance(next(times))
    return game.score, game.time - COUNTDOWN


@pytest.mark.parametrize(
    ("kind", "points", "time"),
    [
        (BONUS, 750 + 5 * 50, 6 * PACE),
        (RESERVOIR, 200 + 5 * 50, 9 * PACE),
        (PUMP, 200 + 4 * 100 + 50, 2 * PACE + 4 * PACE // 2),
    ],
)
def test_a_fixed_piece_and_five_pipes(table, kind, points, time):
    assert run(table({31: kind + ACROSS}), *range(32, 37)) == (points + 200, time)


def test_only_the_players_own_dry_pieces_cost(table):
    assert run(table({0: BONUS + ACROSS}), 31, 1, 2)[0] == 50 + 200 - 2 * 25


@pytest.mark.parametrize(("inlet", "score"), [(LEFT, 100 + 200), (RIGHT, 0)])
def test_a_one_way_pipe(table, inlet, score):
    assert run(table(queue=[ACROSS + 16 * inlet] * 2), 31)[0] == score


@pytest.mark.parametrize(("gaps", "score"), [([3], 100 + 2 * 50 + 200), ([7 + 3], 50 + 175)])
def test_a_gap_leads_to_the_other_end_of_its_line(table, gaps, score):
    assert run(table(tank=38, gaps=gaps), 39, 30)[0] == score


@pytest.mark.parametrize(
    ("mouth", "goal", "score", "cleared"),
    [(LEFT, 2, 100 + 200 + 1_000, 1), (LEFT, 3, 100, 0), (UP, 2, 100, 0)],
)
def test_the_end_piece_counts_by_its_mouth_and_after_the_goal(table, mouth, goal, score, cleared):
    game = table({33: END + mouth}, end=33, goal=goal)
    assert (run(game, 31, 32)[0], game.cleared) == (score, cleared)


def test_each_crossing_pays_more_and_five_pay_most(table):
    # Along row 3 and back, weaving through rows 2 and 4.
    weave = {36: 6, 26: 12, 25: 9, 45: 6, 44: 3, 24: 12, 23: 9, 43: 6, 42: 3, 22: 12, 21: 9}
    game = table(queue=[15] * 5 + [*weave.values(), 5])
    score, _ = run(game, *range(31, 36), *weave)
    assert score == 21 * 50 + 200 * (1 + 2 + 3 + 4 + 5) + 3_000 + 200


def test_the_reserve_swaps_with_the_next_piece(table):
    game = table(queue=[3, 5, 6, 9])
    for move in ([0, "hold"], [0, "lay", 0], [0, "hold"], [0, "lay", 1]):
        assert game.apply(move)
    assert (game.pieces[:2], game.reserve, game.piece) == ([5, 3], 6, 9)


def test_a_bonus_round_stacks_pieces_pays_double_and_costs_nothing(table):
    game = table(is_drop=True, tank=60, goal=0)
    assert run(game, 1, 31, 0)[0] == 100
    assert [cell for cell, piece in enumerate(game.pieces) if piece] == [50, 51, 61]


def test_things_on_the_table_never_touch_each_other_or_the_wall():
    for seed in range(300):
        level = deal_level(seed, 9 + seed % 3 + seed % 20 * 4)
        places = [divmod(cell, 10) for cell in (level.tank, *level.fixed, *level.crates)]
        assert all(0 < row < 6 and 0 < column < 9 for row, column in places)
        assert all(math.dist(a, b) >= 2 for a in places for b in places if a is not b)


def test_the_other_modes_have_no_reserve():
    for move in ([5, "hold"], [5, "hold", 3]):
        outcome = replay({**HEADER, "mode": "classic", "moves": [move]})
        assert outcome == {"status": "invalid", "move": 0}
    with pytest.raises(ReplayError, match="use classic, rush, arcade"):
        replay({**HEADER, "mode": "easy", "moves": []})


def test_python_agrees_with_javascript_on_seeded_games():
    lines = subprocess.check_output(["node", "benchmarks/arcade/games.js", "80"]).splitlines()
    games = [json.loads(line) for line in lines]
    assert [replay(game["replay"]) for game in games] == [game["outcome"] for game in games]
    assert max(game["outcome"].get("cleared", 0) for game in games) > 20
