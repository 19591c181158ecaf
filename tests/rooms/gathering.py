"""A room through the API, as its pages use it."""

from django.test import TestCase

from rooms.rounds import COUNTDOWN
from rooms.tasks import sweep
from tests.players import STARTS, Play
from tests.plays import winning_moves

NAMES = ["Ada", "Ben", "Cy", "Di", "Ed"]


class Party:
    """The first of `players` opens the room, and the others join it."""

    def __init__(self, players, game="pipes", **settings):
        self.players, self.host = players, players[0]
        answer = self.host.post("rooms/", {**STARTS[game], "name": NAMES[0], **settings})
        assert answer.status_code == 201, answer.content
        self.code = answer.json()["code"]
        self.path = f"rooms/{self.code}/"
        for player, name in zip(players[1:], NAMES[1:], strict=False):
            self.join(player, name)

    def join(self, visitor, name, **more):
        answer = visitor.post(f"{self.path}players/", {"name": name, **more})
        assert answer.status_code == 200, answer.content
        return answer.json()

    def read(self, visitor=None, **query):
        with TestCase.captureOnCommitCallbacks(execute=True):
            answer = (visitor or self.host).get(self.path, **query)
        assert answer.status_code == 200, answer.content
        return answer.json()

    def count_down(self):
        answer = self.host.post(f"{self.path}rounds/")
        assert answer.status_code == 201, answer.content
        return answer.json()

    def begin(self):
        """Gives each player's run, or None if they have none."""
        self.count_down()
        return self.boards()

    def boards(self):
        self.host.clock.advance(seconds=COUNTDOWN.seconds)
        runs = [(player, self.read(player)["run"]) for player in self.players]
        return [run and Play(player, run) for player, run in runs]

    def play_round(self, *order):
        """The players with these indexes finish, in this order."""
        plays = self.begin()
        for place, index in enumerate(order, 1):
            win(plays[index], after=2_000 * place)
        return plays

    def places(self):
        return [(row["rank"], row["name"]) for row in self.read()["results"]]

    def names(self):
        return [player["name"] for player in self.read()["players"]]


def win(play, after=2_000):
    """Make winning moves, the last of them `after` so many milliseconds."""
    moves = winning_moves(play.header)
    return play.finish([*moves[:-1], [after, *moves[-1][1:]]])


def swept():
    with TestCase.captureOnCommitCallbacks(execute=True):
        sweep()


def refusal(answer):
    return answer.status_code, answer.json().get("code")
