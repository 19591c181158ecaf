"""A page's socket, for the benchmarks' players."""

import asyncio
import json
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from itertools import count
from typing import Any

from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import WebSocketException

from benchmarks.connection import Connection, RequestError

PATIENCE = 30


class Line:
    """`news` takes the data of whatever is watched."""

    def __init__(self, socket: ClientConnection) -> None:
        self.news: asyncio.Queue[Any] = asyncio.Queue()
        self._socket, self._numbers = socket, count(1)
        self._waiting: dict[int, asyncio.Future[dict[str, Any]]] = {}

    async def ask(self, kind: str, **fields: object) -> Any:
        number = next(self._numbers)
        answered = self._waiting[number] = asyncio.get_running_loop().create_future()
        await self._socket.send(json.dumps({"id": number, "type": kind, **fields}))
        async with asyncio.timeout(PATIENCE):
            answer = await answered
        if answer["status"] >= 300:
            raise RequestError(f"{answer['status']} {answer['body']}")
        return answer["body"]

    async def read(self) -> None:
        with suppress(WebSocketException):
            async for text in self._socket:
                for item in json.loads(text):
                    if "id" in item:
                        self._waiting.pop(item["id"]).set_result(item)
                    elif "data" in item:
                        self.news.put_nowait(item["data"])


@asynccontextmanager
async def open_line(connection: Connection) -> AsyncIterator[Line]:
    """With the connection's cookies. The handshake counts as a request."""
    host, started = f"127.0.0.1:{connection.port}", time.perf_counter()
    headers = {"X-Forwarded-For": connection.address, "Cookie": connection.cookie_header}
    try:
        async with connect(
            f"ws://{host}/api/v1/live/",
            additional_headers={**headers, "Origin": f"http://{host}"},
            compression=None,
            proxy=None,
            ping_interval=None,
            open_timeout=PATIENCE,
        ) as socket:
            connection.tally.requests.append(1000 * (time.perf_counter() - started))
            line = Line(socket)
            reading = asyncio.create_task(line.read())
            try:
                yield line
            finally:
                reading.cancel()
    except (OSError, WebSocketException) as error:
        raise RequestError(f"socket: {type(error).__name__}") from error
