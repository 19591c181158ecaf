"""Calling a function of the rules in both languages."""

import json
import subprocess
from pathlib import Path

from games.rules.board import format_board, parse_board
from games.rules.deal import deal
from games.rules.grade import deal_graded, deal_ranked, grade
from games.rules.hexapipes import to_hexapipes
from games.rules.read import read_board
from games.rules.replay import ReplayError, replay
from games.rules.solve import solve
from games.rules.tiling import side_names


def _deal(game, width, height, **options):
    return deal(game, (width, height), **options)


def _deal_graded(width, height, grade, **options):
    return list(deal_graded((width, height), grade, **options))


def _describe(board_id):
    board = parse_board(board_id)
    tiling = board.tiling
    cells = [
        [
            [name, board.neighbours[place], tiling.backs[place]]
            for place, name in enumerate(side_names(tiling, cell), tiling.stride * cell)
        ]
        for cell in range(len(board.tiles))
    ]
    return {"pump": board.pump, "cells": cells}


FUNCTIONS = {
    "describe": _describe,
    "toHexapipes": lambda board: to_hexapipes(parse_board(board)),
    "replay": replay,
    "deal": lambda order: _deal(**order),
    "dealRanked": lambda order: deal_ranked(**order),
    "dealGraded": lambda order: _deal_graded(**order),
    "grade": lambda board: grade(parse_board(board)),
    "solve": lambda board, *steps: list(solve(parse_board(board), (), *steps)),
    "readBoard": lambda text: format_board(read_board(text)),
}


def in_python(name, *args):
    try:
        return FUNCTIONS[name](*args)
    except ReplayError as error:
        return {"error": str(error)}


def in_javascript(calls):
    script = Path(__file__).with_suffix(".js")
    output = subprocess.check_output(["node", script], input=json.dumps(calls).encode())
    return json.loads(output)


def in_both(name, values, *args):
    """The answer for each value, which must be the same in Python and JavaScript."""
    calls = [(name, value, *args) for value in values]
    answers = in_javascript(calls)
    assert answers
    for call, answer in zip(calls, answers, strict=True):
        assert _gist(in_python(*call)) == _gist(answer), call
    return answers


def _gist(answer):
    """Only Python can say where JSON goes wrong."""
    if isinstance(answer, dict) and "not valid JSON" in answer.get("error", ""):
        return "not valid JSON"
    return answer
