from games.rules.board import parse_board
from games.rules.solve import solve
from games.rules.tile import turns_between
from journey.levels import LEVELS


def taps_for(number):
    """The cell of each clockwise turn that a level needs."""
    board = parse_board(LEVELS[number].board)
    tiles = enumerate(zip(board.tiles, solve(board).solution, board.tiling.sides, strict=True))
    return [cell for cell, tile in tiles for _ in range(turns_between(*tile))]


def game_on(number, *, hinted=False, wasteful=False):
    taps = taps_for(number)
    moves = [[0, "hint"]] * hinted + [[0, "cw", taps[0]], [0, "undo"]] * wasteful
    return {"level": number, "moves": moves + [[0, "cw", cell] for cell in taps]}


def skip_of(number):
    return {"level": number, "moves": []}
