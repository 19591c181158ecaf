"""A page's socket, light enough for thousands to share the site's cores."""

import asyncio
import base64
import json
import os
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, closing, suppress
from itertools import count
from typing import Any

from benchmarks.connection import Connection, RequestError

PATIENCE = 30
# A frame's first byte.
TEXT, PING, PONG = 0x81, 0x89, 0x8A
# By a frame's second byte: how many more hold its length.
LENGTH_BYTES = {126: 2, 127: 8}


class Line(asyncio.Protocol):
    """`hear` is given the data of whatever is watched. By default it goes to `news`."""

    transport: asyncio.Transport

    def __init__(self) -> None:
        self.news: asyncio.Queue[Any] = asyncio.Queue()
        self.hear: Callable[[Any], None] = self.news.put_nowait
        self.handshake: asyncio.Future[bytes] = asyncio.Future()
        self._numbers, self._unread = count(1), b""
        self._waiting: dict[int, asyncio.Future[dict[str, Any]]] = {}

    async def ask(self, kind: str, **fields: object) -> Any:
        number = next(self._numbers)
        answered = self._waiting[number] = asyncio.Future()
        if self.transport.is_closing():
            raise RequestError("socket: closed")
        self._send(TEXT, json.dumps({"id": number, "type": kind, **fields}).encode())
        async with asyncio.timeout(PATIENCE):
            answer = await answered
        if answer["status"] >= 300:
            raise RequestError(f"{answer['status']} {answer['body']}")
        return answer["body"]

    def data_received(self, data: bytes) -> None:
        data = self._unread + data
        if not self.handshake.done() and b"\r\n\r\n" in data:
            head, _, data = data.partition(b"\r\n\r\n")
            self.handshake.set_result(head.partition(b"\r\n")[0])
        while len(data) > 1 and self.handshake.done():
            start = 2 + LENGTH_BYTES.get(data[1], 0)
            end = start + (int.from_bytes(data[2:start]) or data[1])
            if len(data) < end:
                break
            self._take(data[0], data[start:end])
            data = data[end:]
        self._unread = data

    def _take(self, kind: int, payload: bytes) -> None:
        if kind == PING:
            self._send(PONG, payload)
        for item in json.loads(payload.decode()) if kind == TEXT else ():
            if "id" in item:
                # The benchmark's end cancels whoever is still waiting.
                with suppress(asyncio.InvalidStateError):
                    self._waiting.pop(item["id"]).set_result(item)
            elif "data" in item:
                self.hear(item["data"])

    def _send(self, kind: int, payload: bytes) -> None:
        """A mask of zeros leaves the payload as it is, and costs the server the same."""
        size = len(payload)
        length = bytes([0x80 | size]) if size < 126 else b"\xfe" + size.to_bytes(2)
        self.transport.write(bytes([kind]) + length + bytes(4) + payload)


@asynccontextmanager
async def open_line(connection: Connection) -> AsyncIterator[Line]:
    """With the connection's cookies. The handshake counts as a request."""
    loop, started = asyncio.get_running_loop(), time.perf_counter()
    try:
        transport, line = await loop.create_connection(Line, "127.0.0.1", connection.port)
        with closing(transport):
            line.transport = transport
            transport.write(
                "GET /api/v1/live/ HTTP/1.1\r\nHost: 127.0.0.1\r\nOrigin: http://127.0.0.1\r\n"
                "Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\n"
                f"Sec-WebSocket-Key: {base64.b64encode(os.urandom(16)).decode()}\r\n"
                f"X-Forwarded-For: {connection.address}\r\n"
                f"Cookie: {connection.cookie_header}\r\n\r\n".encode()
            )
            status = await asyncio.wait_for(line.handshake, PATIENCE)
            if status.split()[1] != b"101":
                raise RequestError(f"socket: {status.decode()}")
            connection.tally.requests.append(1000 * (time.perf_counter() - started))
            yield line
    except OSError as error:
        raise RequestError(f"socket: {type(error).__name__}") from error
