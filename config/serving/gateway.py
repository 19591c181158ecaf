"""Between the event loop, which talks to clients, and the threads that run Django.

Django's own ASGI handler starts a thread and a database connection for each request, without
limit. Uvicorn's WSGI adapter, like the others, leaves a thread waiting on a slow client.
"""

import asyncio
import json
import sys
from collections import Counter
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext
from tempfile import SpooledTemporaryFile
from typing import IO
from urllib.parse import unquote_to_bytes
from weakref import WeakValueDictionary
from wsgiref.types import WSGIApplication, WSGIEnvironment

from django.conf import settings
from django.utils import timezone

from config.api.errors import too_large, unavailable
from config.arrival import ARRIVAL_KEY
from config.refusal import Refusal
from config.serving.answers import Answer, Message, Send
from config.serving.lanes import LANES, PLAY, Lane, lane_of

Receive = Callable[[], Awaitable[Message]]

BODY_IN_MEMORY_BYTES = 64 * 1024
# In one lane. A client need not wait for its answers, so connections do not bound this.
MOST_WAITING = 4096


class Gateway:
    """An ASGI application. A request is whole and stamped before it waits for a thread."""

    def __init__(self, site: WSGIApplication) -> None:
        self._site = site
        self._threads = {lane: ThreadPoolExecutor(lane.threads, lane.name) for lane in LANES}
        self._waiting: Counter[Lane] = Counter()
        self._turns: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        with SpooledTemporaryFile(BODY_IN_MEMORY_BYTES) as body:
            try:
                if await _read_body(scope, receive, body):
                    environ = environ_of(scope, body)
                    environ[ARRIVAL_KEY] = timezone.now()
                    await self.answer(scope["method"], scope["path"], environ, send)
            except Refusal as refusal:
                await _refuse(refusal, send)

    async def answer(self, method: str, path: str, environ: WSGIEnvironment, send: Send) -> None:
        lane = lane_of(method, path)
        if self._waiting[lane] >= MOST_WAITING:
            raise unavailable()
        # One run's batches go in the order of their arrival. Otherwise the later could meet a gap.
        in_order = lane is PLAY and path.endswith("/moves/")
        self._waiting[lane] += 1
        try:
            async with self._turns.setdefault(path, asyncio.Lock()) if in_order else nullcontext():
                answer = Answer(self._site, environ, self._threads[lane])
                await answer.begun()
        finally:
            self._waiting[lane] -= 1
        await answer.send(send)


async def _read_body(scope: Message, receive: Receive, body: IO[bytes]) -> bool:
    """False if the client left before the end."""
    limit = settings.DATA_UPLOAD_MAX_MEMORY_SIZE
    if any(name == b"content-length" and int(text) > limit for name, text in scope["headers"]):
        raise too_large()
    while (message := await receive())["type"] == "http.request":
        if body.tell() + len(message["body"]) > limit:
            raise too_large()
        body.write(message["body"])
        if not message["more_body"]:
            return True
    return False


def environ_of(scope: Message, body: IO[bytes]) -> WSGIEnvironment:
    headers: dict[str, str] = {}
    for name, text in scope["headers"]:
        # X_Forwarded_For would get the key of X-Forwarded-For, which only our proxy may set.
        if b"_" not in name:
            key, value = "HTTP_" + name.decode().upper().replace("-", "_"), text.decode("latin-1")
            separator = "; " if name == b"cookie" else ","
            headers[key] = headers[key] + separator + value if key in headers else value
    length = body.tell()
    body.seek(0)
    return {
        "REQUEST_METHOD": scope["method"],
        "SCRIPT_NAME": "",
        "PATH_INFO": unquote_to_bytes(scope["raw_path"]).decode("latin-1"),
        "QUERY_STRING": scope["query_string"].decode("latin-1"),
        "CONTENT_TYPE": headers.pop("HTTP_CONTENT_TYPE", ""),
        "CONTENT_LENGTH": str(length),
        "SERVER_NAME": scope["server"][0],
        "SERVER_PORT": str(scope["server"][1]),
        "SERVER_PROTOCOL": f"HTTP/{scope['http_version']}",
        "REMOTE_ADDR": scope["client"][0] if scope["client"] else "",
        "wsgi.url_scheme": scope["scheme"],
        "wsgi.input": body,
        "wsgi.errors": sys.stderr,
        **headers,
    }


async def _refuse(refusal: Refusal, send: Send) -> None:
    """The connection stays open: closing it on a client that is still sending loses the answer."""
    body = json.dumps(refusal.body).encode()
    headers = [(b"content-type", b"application/json"), (b"content-length", b"%d" % len(body))]
    if wait := refusal.body.get("retry_after"):
        headers.append((b"retry-after", str(wait).encode()))
    await send({"type": "http.response.start", "status": refusal.status, "headers": headers})
    await send({"type": "http.response.body", "body": body})
