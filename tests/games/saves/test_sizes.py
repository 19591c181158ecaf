import json

import pytest

from games.rules.game import MAX_WHOLE
from games.rules.replay import MOVE_LIMIT
from games.saves.models import Save
from tests.games.saves.saving import log, put


@pytest.mark.parametrize("separators", [(",", ":"), None])
def test_the_longest_legal_game_can_be_saved(guest, separators):
    board = "100x100w:" + "3vh" * 9_998 + "33"
    moves = [[MAX_WHOLE, "note-right", 9_998]] * MOVE_LIMIT
    body = {
        "revision": 0,
        "replay": {"version": 1, "game": "pipes", "board": board, "moves": moves},
        "clock": MAX_WHOLE,
        "details": {"note": "x" * 1_980},
    }
    answer = guest.put("saves/wrap/", json.dumps(body, separators=separators))
    assert answer.status_code == 200, answer.content
    assert len(Save.objects.get().replay["moves"]) == MOVE_LIMIT


def test_fields_that_the_game_does_not_read_are_dropped(guest):
    assert put(guest, 0, {**log(0), "junk": "x", "speed": "y"}).json()["replay"] == log(0)
    assert Save.objects.get().replay == log(0)


def test_an_older_save_that_holds_such_a_field_can_be_continued(guest):
    put(guest, 0, log(0))
    Save.objects.update(replay={**log(0), "junk": "x"})
    assert put(guest, 0, {**log(0, 1), "junk": "x"}).json()["replay"] == log(0, 1)
