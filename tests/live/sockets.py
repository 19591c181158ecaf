"""The live path as a page uses it, against a running site."""

import json
from itertools import count

from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

PATIENCE = 30


class Socket:
    """`session` is a `requests.Session`, whose cookies it opens with. Use it in a `with`."""

    def __init__(self, site, session, *, owner=None, origin=None, **options):
        cookies = session.cookies.get_dict()
        owner = owner or cookies.get("owner", "guest")
        self.connection = connect(
            f"ws{site.url.removeprefix('http')}/api/v1/live/?owner={owner}",
            origin=site.url if origin is None else origin or None,
            additional_headers={"Cookie": "; ".join(map("=".join, cookies.items()))},
            proxy=None,
            open_timeout=PATIENCE,
            close_timeout=1,
            **options,
        ).__enter__()
        self._numbers, self._unread = count(1), []
        self.has_news = self.take(lambda item: "news" in item)["news"]

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.connection.close()

    def send(self, kind, **fields):
        """Gives the message's number."""
        number = next(self._numbers)
        self.connection.send(json.dumps({"id": number, "type": kind, **fields}))
        return number

    def answer(self, number):
        """Its status and body."""
        item = self.take(lambda item: item.get("id") == number)
        return item["status"], item["body"]

    def ask(self, kind, **fields):
        return self.answer(self.send(kind, **fields))

    def news(self):
        """The next: its `topic`, and `data` or `dismissed`."""
        return self.take(lambda item: "topic" in item)

    def take(self, is_wanted):
        while not (found := next(filter(is_wanted, self._unread), None)):
            self._unread += json.loads(self.connection.recv(PATIENCE))
        self._unread.remove(found)
        return found

    def closing_code(self):
        """Reads to the end. None if the server hung up without a word."""
        try:
            while True:
                self._unread += json.loads(self.connection.recv(PATIENCE))
        except ConnectionClosed as closed:
            return closed.rcvd and closed.rcvd.code
