"""Playing through the API as a page does."""

from datetime import UTC, datetime, timedelta

from django.test import Client, TestCase

from games.rules.replay import replay
from tests.plays import winning_moves

API = "/api/v1/"

STARTS = {
    "sprint": {"game": "sprint"},
    "rush": {"game": "rush", "mode": "classic"},
    "pipes": {"game": "pipes", "size": 4, "wrap": False},
    "flow": {"game": "flow", "size": 4, "wrap": False, "speed": "steady"},
}


class Clock:
    """The server's clock, standing still until a test moves it."""

    START = datetime(2027, 1, 31, 12, tzinfo=UTC)

    def __init__(self, traveller):
        self.traveller = traveller

    def advance(self, milliseconds=0, **more):
        self.move_to(datetime.now(UTC) + timedelta(milliseconds=milliseconds, **more))

    def move_to(self, moment):
        self.traveller.move_to(moment)


class Visitor:
    """One browser: its cookies, and the CSRF token that it sends back. Paths follow /api/v1/."""

    def __init__(self, user=None, clock=None, **request_defaults):
        self.clock = clock
        self.client = Client(enforce_csrf_checks=True, **request_defaults)
        if user:
            self.client.force_login(user)
        self.get("me/")

    def get(self, path, **query):
        return self.client.get(API + path, query or None)

    def post(self, path, body=None, **options):
        return self._write(self.client.post, path, body, **options)

    def put(self, path, body=None, **options):
        return self._write(self.client.put, path, body, **options)

    def patch(self, path, body=None, **options):
        return self._write(self.client.patch, path, body, **options)

    def delete(self, path, body=None, **options):
        return self._write(self.client.delete, path, body, **options)

    def start(self, game="rush", **options):
        """Start a run of any game."""
        answer = self.post("runs/", {**STARTS[game], **options})
        assert answer.status_code == 201, answer.content
        return Play(self, answer.json())

    def play(self, game="rush", *, name=None, country="DE", **options):
        """Play a run to its verdict, `verified`, and enter it if there is a name."""
        play = self.start(game, **options)
        play.finish()
        if name:
            answer = play.enter(name, country)
            assert answer.status_code == 200, answer.content
        return play

    def table(self, name="rush-classic", **query):
        answer = self.get(f"leaderboards/{name}/", **query)
        assert answer.status_code == 200, answer.content
        return answer.json()

    def _write(self, method, path, body, content_type="application/json"):
        headers = {"X-CSRFToken": self.client.cookies["csrftoken"].value}
        # A test's transaction never commits, so tasks that wait for a commit are run here.
        with TestCase.captureOnCommitCallbacks(execute=True):
            return method(API + path, {} if body is None else body, content_type, headers=headers)


class Play:
    """A run in a visitor's hands. `run` is the API's answer that started it."""

    def __init__(self, visitor, run):
        self.visitor, self.id = visitor, run["id"]
        self.header = {key: value for key, value in run["replay"].items() if key != "moves"}
        self.moves = list(run["replay"]["moves"])
        self.started = datetime.now(UTC) - timedelta(milliseconds=run["elapsed"])

    @property
    def replay(self):
        return {**self.header, "moves": self.moves}

    def wait_until(self, milliseconds):
        """Move the server's clock to this time from the run's start."""
        self.visitor.clock.move_to(self.started + timedelta(milliseconds=milliseconds))

    def send(self, moves=(), *, at=None, **more):
        """Append moves. They arrive `at` a time of the run, by default that of the last."""
        if at is not None or moves:
            self.wait_until(moves[-1][0] if at is None else at)
        body = {"from": len(self.moves), "moves": list(moves), **more}
        answer = self.visitor.post(f"runs/{self.id}/moves/", body)
        if answer.status_code == 200:
            self.moves += moves
        return answer

    def finish(self, moves=None, *, at=None, **more):
        """Send the last moves, by default winning ones, and the true outcome. Gives the run."""
        if moves is None:
            moves = [] if self.moves else winning_moves(self.header)
        outcome = replay({**self.header, "moves": [*self.moves, *moves]})
        arrival = outcome.get("time") if at is None else at
        answer = self.send(moves, at=arrival, **{"outcome": outcome, **more})
        assert answer.status_code == 200, answer.content
        return self.read()

    def read(self):
        return self.visitor.get(f"runs/{self.id}/").json()

    def enter(self, name="Ada", country="DE"):
        return self.visitor.put(f"runs/{self.id}/entry/", {"name": name, "country": country})
