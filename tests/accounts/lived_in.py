"""A player who has left something in every part of the site."""

from tests.daily.attempting import solve
from tests.plays import winning_moves


def play_everything(visitor):
    """Gives the player's runs, by what became of each."""
    plays = {"old daily": solve(visitor)}
    visitor.clock.advance(days=3)
    plays["entered daily"] = solve(visitor, name="Ada")
    plays |= {"entered": visitor.play(name="Ada"), "finished": visitor.play("pipes")}
    playing = plays["playing"] = visitor.start("pipes")
    answers = [
        playing.send(winning_moves(playing.header)[:1]),
        visitor.put("saves/classic/", save_of(playing)),
        visitor.post("history/", {"games": [record_of(playing)], "hinted": [{"board": "4x4:1"}]}),
        visitor.put("bests/", {"bests": {"connect-5": 4321}}),
        visitor.put("preferences/", {"preferences": {"colour": "verdigris"}}),
    ]
    assert [answer.text for answer in answers if answer.status_code >= 300] == []
    return plays


def save_of(play):
    return {"revision": 0, "replay": play.replay, "clock": play.moves[-1][0], "run": play.id}


def record_of(play):
    return {"id": play.id, "table": "practice", "at": 0, "replay": play.replay}
