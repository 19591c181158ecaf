"""The live path: moves come up and news goes down one WebSocket a page. See docs/api.md."""

import asyncio
import json
import logging
import time
from collections import Counter
from collections.abc import Awaitable, Callable, Hashable
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import suppress
from io import BytesIO
from typing import Any, TypeVar
from urllib.parse import parse_qs

from django.db import close_old_connections
from django.utils import timezone

from accounts.owner import GUEST
from config.api.errors import refusal_for, unavailable
from config.refusal import Refusal
from config.serving.answers import Message, Send
from config.serving.gateway import Gateway, Receive, environ_of
from games.live.hub import Hub
from games.live.moves import Letter, answer_letters
from games.live.peers import Closing, Peer, as_text
from games.live.visitors import ADMITTED_KEY, Visitor
from games.live.watching import OWN, check_reader, look_over, not_allowed, topic_called

logger = logging.getLogger(__name__)

T = TypeVar("T")

PATH = "/api/v1/live/"
TICK_SECONDS = 0.1
LOOK_SECONDS = 5
# In one process. A page that is turned away plays on the HTTP routes.
MOST_SOCKETS = 4_000
MOST_AT_ADDRESS = 500
MOST_OF_SESSION = 16
MOST_TOPICS = 8
# Moves that wait for the database, and how many of them are written at once.
MOST_WAITING = 4_096
MOST_WAITING_BYTES = 16 * 2**20
MOST_TOGETHER = 1_000


class Sockets:
    """An ASGI application for WebSockets."""

    def __init__(self, gateway: Gateway) -> None:
        self._gateway = gateway
        self._hub = Hub()
        self._open: Counter[Hashable] = Counter()
        self._waiting: dict[Letter, Peer] = {}
        self._waiting_bytes = 0
        self._writer = ThreadPoolExecutor(1, "live-moves")
        self._clerk = ThreadPoolExecutor(1, "live-topics")
        self._tasks: set[asyncio.Task[None]] = set()

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        if not self._tasks:
            self._spawn(_repeat(self._hub.listen, 1, at_once=True))
            self._spawn(_repeat(self._write_moves, TICK_SECONDS))
            self._spawn(_repeat(self._look_over, LOOK_SECONDS))
        await receive()
        await self._hub.has_tried.wait()
        visitor = await self._admit(scope) if scope["path"] == PATH else None
        limits = _limits_of(visitor) if visitor else {}
        if not visitor or any(self._open[key] >= most for key, most in limits.items()):
            return await send({"type": "websocket.close"})
        peer = Peer(visitor, send)
        self._open.update(limits.keys())
        try:
            await send({"type": "websocket.accept"})
            self._hub.peers.add(peer)
            await peer.tell(as_text({"news": self._hub.is_linked}))
            while peer.is_open and (event := await receive())["type"] == "websocket.receive":
                await self._take(peer, event.get("text") or "")
        finally:
            peer.is_open = False
            self._hub.remove(peer)
            for key in limits:
                self._open[key] -= 1
                if not self._open[key]:
                    del self._open[key]

    async def _admit(self, scope: Message) -> Visitor | None:
        scheme = {"ws": "http", "wss": "https"}[scope["scheme"]]
        environ = environ_of({**scope, "method": "GET", "scheme": scheme}, BytesIO())
        # A page cannot give a socket headers.
        environ["HTTP_X_OWNER"] = parse_qs(environ["QUERY_STRING"]).get("owner", [GUEST])[0]
        admitted: list[Visitor] = []
        environ[ADMITTED_KEY] = admitted
        with suppress(Refusal):
            await self._gateway.answer("GET", PATH, environ, _discard)
        return admitted.pop() if admitted else None

    async def _take(self, peer: Peer, text: str) -> None:
        arrival = timezone.now()
        message: Any = None
        with suppress(ValueError, RecursionError):
            message = json.loads(text)
        match message:
            case _ if peer.is_flooding():
                await peer.close(Closing.FLOODED)
            case {"id": int(number), "type": "moves"}:
                if len(self._waiting) >= MOST_WAITING or self._waiting_bytes > MOST_WAITING_BYTES:
                    await peer.answer(number, unavailable())
                else:
                    self._waiting[Letter(peer.visitor, message, arrival)] = peer
                    self._waiting_bytes += len(text)
            case {"id": int(number), "type": "time"}:
                await peer.answer(number, {"now": round(1000 * arrival.timestamp())})
            case {"id": int(number), "type": "watch", "topic": called}:
                self._spawn(self._watch(peer, number, called))
            case {"id": int(number), "type": "unwatch", "topic": called}:
                with suppress(Refusal):
                    self._hub.drop(peer, topic_called(called, peer.visitor))
                await peer.answer(number, {})
            case _:
                await peer.close(Closing.UNREADABLE)

    async def _watch(self, peer: Peer, number: int, called: Any) -> None:
        topic = ""
        try:
            topic = topic_called(called, peer.visitor)
            if not peer.is_open or len({*peer.topics, topic}) > MOST_TOPICS:
                raise not_allowed()
            if len(self._tasks) > MOST_WAITING:
                raise unavailable()
            self._hub.expect(peer, topic, called)
            if called != OWN:
                await _in_thread(self._clerk, check_reader, peer.visitor, topic)
            if not self._hub.admit(peer, topic):
                raise unavailable()
        except Refusal as refusal:
            self._hub.drop(peer, topic)
            await _answer(peer, number, refusal)
        else:
            await peer.answer(number, {})

    async def _write_moves(self) -> None:
        waiting, self._waiting, self._waiting_bytes = self._waiting, {}, 0
        letters = list(waiting)
        for start in range(0, len(letters), MOST_TOGETHER):
            some = letters[start : start + MOST_TOGETHER]
            try:
                answers = await _in_thread(self._writer, answer_letters, some)
            except Refusal as refusal:
                answers = dict.fromkeys(some, refusal)
            for letter in some:
                await _answer(waiting[letter], letter.message["id"], answers[letter])

    async def _look_over(self) -> None:
        """A socket that only listens must not outlast its session either."""
        readers = [
            (topic, peer.visitor.player_id)
            for topic, peers in self._hub.readers.items()
            for peer in peers
            if peer.visitor.player_id
        ]
        peers = {peer.visitor: peer for peer in self._hub.peers if peer.topics}
        if peers:
            with suppress(Refusal):
                for visitor in await _in_thread(self._clerk, look_over, list(peers), readers):
                    await peers[visitor].close(Closing.OUTDATED)

    def _spawn(self, work: Any) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)


def _limits_of(visitor: Visitor) -> dict[Hashable, int]:
    limits: dict[Hashable, int] = {"all": MOST_SOCKETS, ("place", visitor.place): MOST_AT_ADDRESS}
    if visitor.session_key:
        limits["session", visitor.session_key] = MOST_OF_SESSION
    return limits


async def _answer(peer: Peer, number: int, body: dict[str, Any] | Refusal) -> None:
    await peer.answer(number, body)
    if isinstance(body, Refusal) and body.body["code"] == "owner":
        await peer.close(Closing.OUTDATED)


async def _discard(message: Message) -> None:
    """A refused handshake is told only that."""


async def _repeat(work: Callable[[], Awaitable[None]], every: float, at_once: bool = False) -> None:
    """Work that overruns its turn starts again at once, so that it does not lose the next."""
    due = time.monotonic() + (0 if at_once else every)
    while True:
        await asyncio.sleep(max(0.001, due - time.monotonic()))
        due = time.monotonic() + every
        try:
            await work()
        except Exception:
            logger.exception("The live path failed, and goes on.")


async def _in_thread(thread: Executor, work: Callable[..., T], *arguments: object) -> T:
    """Like a request, it gives back its connection, and fails only with a Refusal."""

    def run() -> T:
        try:
            return work(*arguments)
        except Exception as error:
            raise refusal_for(error) from None
        finally:
            close_old_connections()

    return await asyncio.get_running_loop().run_in_executor(thread, run)
