"""The real server in a thread of the test's own process, so that both see the same settings."""

import socket
import threading
from contextlib import ExitStack
from types import SimpleNamespace

import pytest

from config import wsgi
from config.serving.gateway import Gateway
from config.serving.web import server_for
from config.topics import Topics, topics_by_kind
from games.live.sockets import Sockets
from tests.live.sockets import Socket
from tests.web import WebPlayer


class Clubs(Topics):
    """Anyone may read `club:open`."""

    def __init__(self):
        self.noted = set()

    def may_read(self, name, player_id):
        return name == "open"

    def note_readers(self, readers):
        self.noted = set(readers)


@pytest.fixture
def clubs(monkeypatch):
    monkeypatch.setitem(topics_by_kind(), "club", Clubs())
    return topics_by_kind()["club"]


@pytest.fixture
def served(transactional_db, monkeypatch):
    monkeypatch.setattr("games.live.sockets.LOOK_SECONDS", 0.2)
    gateway = Gateway(wsgi.application)
    sockets = Sockets(gateway)

    async def application(scope, receive, send):
        await (sockets if scope["type"] == "websocket" else gateway)(scope, receive, send)

    server = server_for(application)
    with socket.create_server(("127.0.0.1", 0)) as listener:
        port = listener.getsockname()[1]
        thread = threading.Thread(target=server.run, args=[[listener]])
        thread.start()
        yield SimpleNamespace(url=f"http://127.0.0.1:{port}", port=port)
        server.should_exit = True
        thread.join()


@pytest.fixture
def newcomer(served):
    """Makes a guest with a run of Pipe Rush, `run`, and an `id`."""

    def make():
        player = WebPlayer(served.url)
        player.run = player.call("POST", "runs/", {"game": "rush", "mode": "classic"})
        player.id = player.call("GET", "me/")["player"]
        return player

    return make


@pytest.fixture
def open_socket(served):
    with ExitStack() as stack:
        yield lambda player, **how: stack.enter_context(Socket(served, player.session, **how))
