"""A challenge through the API, as its pages use it."""

from games.catalog import CONNECT
from games.rules.deal import deal
from tests.players import Play
from tests.plays import solving_moves


class Sent:
    def __init__(self, sender, name="Ada", **game):
        answer = sender.post("challenges/", {"name": name, **game})
        assert answer.status_code == 201, answer.content
        self.sender, self.code = sender, answer.json()["code"]
        self.path = f"challenges/{self.code}/"

    def read(self, visitor=None):
        answer = (visitor or self.sender).get(self.path)
        assert answer.status_code == 200, answer.content
        return answer.json()

    def start(self, visitor, name="Ben"):
        answer = visitor.post(f"{self.path}attempt/", {"name": name})
        assert answer.status_code == 201, answer.content
        return Play(visitor, answer.json())

    def column(self, *fields):
        return [tuple(row[field] for field in fields) for row in self.read()["standings"]]


def solved(header, **options):
    return {**header, "moves": solving_moves(header, **options)}


def custom_game(size=4, **options):
    return solved({"version": 1, "game": "pipes", "board": deal("pipes", size, seed=3)}, **options)


def connect_game(**options):
    return solved({"version": 1, "game": "connect", **CONNECT.deal(size=4)}, **options)
