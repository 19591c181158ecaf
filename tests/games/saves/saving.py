"""Small saves, written as the cells that were turned."""

from datetime import timedelta

from django.utils import timezone

from games.rules.replay import replay as outcome_of

BOARD = "3x3:9d8a6cc41"


def log(*cells, board=BOARD):
    moves = [[100 * (index + 1), "cw", cell] for index, cell in enumerate(cells)]
    return {"version": 1, "game": "pipes", "board": board, "moves": moves}


def put(device, revision, replay, clock=1000, slot="classic", **more):
    body = {"revision": revision, "replay": replay, "clock": clock, **more}
    return device.put(f"saves/{slot}/", body)


def stored(device, slot="classic"):
    return device.get(f"saves/{slot}/").json()


def moment(**from_now):
    return round((timezone.now() + timedelta(**from_now)).timestamp() * 1000)


def reported(id, replay, **more):
    """A game as a device reports it for the history."""
    outcome = outcome_of(replay)
    ended = None if outcome["status"] == "unsolved" else outcome
    game = {"id": id, "table": "practice", "at": moment(), "outcome": ended, "replay": replay}
    return game | more


def report(device, *games, hinted=()):
    answer = device.post("history/", {"games": games, "hinted": hinted})
    assert answer.status_code == 200, answer.content
    return answer.json()
