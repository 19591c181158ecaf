from collections import Counter
from random import Random

from games.rules.replay import GAMES, replay, resume
from games.rules.tile import DOWN, RIGHT
from tests.games.rules import naive
from tests.games.rules.samples import random_move, random_turning_header

BOARD = "3x3:9d8a6cc41"


def pipes(*moves):
    timed = [[0, *move] for move in moves]
    return resume({"version": 1, "game": "pipes", "board": BOARD, "moves": timed}, 0)


def test_turning_agrees_with_a_naive_implementation():
    rng, endings = Random(1), Counter()
    for _ in range(500):
        header = random_turning_header(rng)
        game, model, moves = GAMES[header["game"]](header), naive.Game(header), []
        while len(moves) < 40 and not game.over:
            move = random_move(rng, game.MOVES, game.cells, game.time)
            accepted = game.apply(move)
            assert accepted == model.move(*move), (header, moves, move)
            moves += [move] * accepted
            assert list(game.tiles) == [
                sum(naive.COMPASS[point][0] for point in tile) for tile in model.now[0]
            ]
        assert replay(header | {"moves": moves}) == model.outcome(), (header, moves)
        endings[model.outcome()["status"]] += bool(moves)
    assert all(endings[status] for status in ("solved", "unsolved", "leaked", "sealed"))


def test_a_note_goes_round_three_states_and_can_be_undone():
    note = ("note-right", 0)
    assert [pipes(*[note] * count).notes[RIGHT][0] for count in range(4)] == [0, 1, 2, 0]
    assert pipes(note, note, ("undo",)).notes[RIGHT][0] == 1
    assert not any(pipes(("note-down", 0), ("restart",)).notes[DOWN])


def test_going_back_restores_a_checkpoint_and_keeps_the_turns():
    game = pipes(("cw", 0), ("mark",), ("half", 1), ("lock", 2), ("back",))
    assert game.tiles == pipes(("cw", 0)).tiles
    assert (game.turns, any(game.locked), game.checkpoints) == (3, False, [])
