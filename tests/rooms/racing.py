"""A room's players against a running site, on sockets and by the real clock."""

from contextlib import suppress
from datetime import UTC, datetime, timedelta

from websockets.exceptions import ConnectionClosed

from games.rules.replay import replay
from tests.live.sockets import Socket
from tests.plays import solving_moves
from tests.waiting import wait_for
from tests.web import WebPlayer


class Racer(WebPlayer):
    """`acknowledged` holds, for each of its runs, the moves that the server has answered for."""

    def __init__(self, site, name):
        super().__init__(site.url)
        self.site, self.name, self.socket, self.acknowledged = site, name, None, {}

    def open_room(self, **settings):
        game = {"game": "pipes", "size": 5, "name": self.name}
        self.room = self.call("POST", "rooms/", {**game, **settings})
        return self.room["code"]

    def join(self, code):
        self.room = self.call("POST", f"rooms/{code}/players/", {"name": self.name})

    def ask(self, method="GET", path=""):
        return self.call(method, f"rooms/{self.room['code']}/{path}")

    def connect(self):
        self.hang_up()
        self.socket = Socket(self.site, self.session)
        assert self.socket.ask("watch", topic=self.room["topic"])[0] == 200

    def hang_up(self):
        if self.socket:
            self.socket.connection.close()

    def hear(self, kind, is_wanted=bool):
        def matches(item):
            return item.get("data", {}).get("type") == kind and is_wanted(item["data"])

        return self.socket.take(matches)["data"]

    def take(self, run):
        self.run, self.moves = run, []
        self._left = [move[1:] for move in solving_moves(run["replay"])]

    def poll_for_run(self):
        self.take(wait_for(lambda: self.ask()["run"], every=0.2))

    def send(self, count=1):
        """Make moves, and send all that have had no answer. The last brings the outcome."""
        since = datetime.now(UTC) - datetime.fromisoformat(self.run["started_at"])
        self.moves += [[since // timedelta(milliseconds=1), *move] for move in self._left[:count]]
        del self._left[:count]
        start = len(self.acknowledged.get(self.run["id"], []))
        body = {"from": start, "moves": self.moves[start:]}
        if not self._left:
            body["outcome"] = replay({**self.run["replay"], "moves": self.moves})
        self._asked = self.socket.send("moves", run=self.run["id"], body=body)

    def take_answer(self):
        status, body = self.socket.answer(self._asked)
        assert status == 200, body
        self.acknowledged[self.run["id"]] = self.moves[: body["count"]]

    def take_answer_if_any(self):
        with suppress(ConnectionClosed):
            self.take_answer()

    def move(self, count=1):
        self.send(count)
        self.take_answer()

    def finish(self):
        self.move(len(self._left))
