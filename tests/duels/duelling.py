"""A duel through the API, as its pages play it."""

from django.test import TestCase

from duels import tasks, terms
from rooms.rounds import COUNTDOWN
from tests.players import Play
from tests.rooms import gathering


def search(visitor, **body):
    answer = visitor.put("duels/search/", body)
    assert answer.status_code == 200, answer.content
    return answer.json()


def wait_together(visitors, seconds):
    """Each asks once a second. Gives the second in which the first of them was paired."""
    for second in range(seconds + 1):
        codes = [search(visitor, name="Guest")["code"] for visitor in visitors]
        if codes[0] or search(visitors[0], name="Guest")["code"]:
            return second
        visitors[0].clock.advance(seconds=1)
    return None


def swept():
    gathering.swept()
    with TestCase.captureOnCommitCallbacks(execute=True):
        tasks.sweep()


def rating_of(visitor):
    own = visitor.get("duels/").json()["rating"]
    return own and own["rating"]


def table(visitor, **query):
    return [row["name"] for row in visitor.get("duels/ratings/", **query).json()["results"]]


class Pair:
    def __init__(self, *players, arrive=True):
        self.players, self.clock = players, players[0].clock
        assert wait_together(players, 30) is not None
        self.code = search(players[0])["code"]
        self.path, self.room_path = f"duels/{self.code}/", f"rooms/{self.code}/"
        for player in players if arrive else ():
            assert player.put(self.path).status_code == 200

    def read(self):
        return self.players[0].get(self.path).json()

    def sides(self, field):
        """The first player's, and then the second's."""
        return [side[field] for side in sorted(self.read()["sides"], key=lambda s: not s["you"])]

    def room(self, player=None):
        with TestCase.captureOnCommitCallbacks(execute=True):
            return (player or self.players[0]).get(self.room_path).json()

    def boards(self):
        self.clock.advance(seconds=COUNTDOWN.seconds)
        return {player: Play(player, self.room(player)["run"]) for player in self.players}

    def win_round(self, winner, finish=gathering.win):
        play = self.boards()[winner]
        finish(play)
        self.clock.advance(seconds=terms.GRACE)
        self.room(winner)
        return play

    def won_by(self, winner, finish=gathering.win):
        self.plays = [self.win_round(winner, finish) for _ in range(terms.WINS_NEEDED)]
        return self

    def leave(self, player):
        number = self.room(player)["you"]["number"]
        assert player.delete(f"{self.room_path}players/{number}/").status_code == 200
