import json
import subprocess

from frontend.previews.boards import draw_board
from leaderboard.desk.signs import find_signs

PLAY = """
import { play, STRENGTHS } from "./benchmarks/arcade/player.js";
const strength = { ...STRENGTHS.strong, think: Number(process.argv[1]) };
const { replay } = play(1, strength, (game) => game.level > 25);
console.log(JSON.stringify(replay.moves));
"""


def signs_of(think):
    moves = json.loads(subprocess.check_output(["node", "--input-type=module", "-e", PLAY, think]))
    assert any(kind == "hold" for _, kind, *_ in moves)
    return find_signs(moves, {"status": "ended"})


def test_fair_play_passes_a_strong_hand_and_not_a_machine():
    assert signs_of("500") == []
    assert signs_of("20") != []


def test_a_link_preview_shows_the_first_level():
    header = {"version": 1, "game": "rush", "mode": "arcade"}
    first, second = (draw_board({**header, "seed": seed}, (300, 200)) for seed in (1, 2))
    assert first.tobytes() != second.tobytes()
