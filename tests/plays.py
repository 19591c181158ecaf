"""Moves that do well on whatever the server deals."""

from games.rules.board import parse_board
from games.rules.level import beside
from games.rules.replay import resume
from games.rules.solve import solve
from games.rules.sprint import deal_sprint_board
from games.rules.tile import opposite, turns_between


def scoring_moves(header, *, start=100, gap=100, fast=False, spares=0):
    """Pipe Rush moves that score 50, or 100 if `fast`: one piece in front of the tank.

    At least `spares` pieces are laid there in all.
    """
    game, moves = resume({**header, "moves": []}, 0), []
    cell = beside(game.level.tank, game.level.facing)
    while len(moves) < spares or not game.pieces[cell] & opposite(game.level.facing):
        game.apply([0, "lay", cell])
        moves.append([start + gap * len(moves), "lay", cell])
    for _ in range(2 if fast else 1):
        moves.append([start + gap * len(moves), "pour"])
    return moves


def solving_moves(header, *, start=100, gap=10):
    """The clockwise turns that solve a turning board."""
    board = parse_board(header["board"])
    tiles = enumerate(zip(board.tiles, solve(board).solution, board.tiling.sides, strict=True))
    cells = [cell for cell, tile in tiles for _ in range(turns_between(*tile))]
    return [[start + gap * index, "cw", cell] for index, cell in enumerate(cells)]


def sprinting_moves(header, *, start=100, gap=10, boards=1):
    """The clockwise turns that solve a sprint's first boards."""
    moves = []
    for solved in range(boards):
        board = {"board": deal_sprint_board(header["seed"], solved)}
        moves += solving_moves(board, start=start + gap * len(moves), gap=gap)
    return moves


def winning_moves(header, **options):
    """Moves that give any game something to rank."""
    return (scoring_moves if header["game"] == "rush" else solving_moves)(header, **options)
