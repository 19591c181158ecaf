"""A browser's connection to the API, light enough for a thousand to share the site's cores."""

import asyncio
import gzip
import json
import time
from collections import Counter
from dataclasses import dataclass, field
from typing import Any


class RequestError(Exception):
    pass


@dataclass
class Tally:
    """Times are in milliseconds."""

    requests: list[float] = field(default_factory=list)
    # Moves on a socket, which wait for the next tick by design.
    moves: list[float] = field(default_factory=list)
    rankings: list[float] = field(default_factory=list)
    errors: Counter[str] = field(default_factory=Counter)

    def start_measuring(self) -> None:
        self.requests.clear()
        self.moves.clear()
        self.rankings.clear()


class Connection:
    def __init__(self, port: int, number: int, tally: Tally) -> None:
        self.port, self.tally = port, tally
        # What a proxy would say of this player, from the range set aside for benchmarks.
        self.address = f"198.18.{number // 256}.{number % 256}"
        self.cookies: dict[str, str] = {}
        self.streams: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None

    @property
    def cookie_header(self) -> str:
        return "; ".join(f"{name}={value}" for name, value in self.cookies.items())

    async def call(self, method: str, path: str, body: object = None) -> Any:
        started = time.perf_counter()
        try:
            async with asyncio.timeout(30):
                status, content = await self._exchange(method, path, body)
        except (OSError, EOFError) as error:
            self.close()
            raise RequestError(type(error).__name__) from error
        self.tally.requests.append(1000 * (time.perf_counter() - started))
        if status >= 300:
            raise RequestError(f"{status} {content[:200]!r}")
        return json.loads(content)

    def close(self) -> None:
        if self.streams:
            self.streams[1].close()
        self.streams = None

    async def _exchange(self, method: str, path: str, body: object) -> tuple[int, bytes]:
        if not self.streams or self.streams[0].at_eof():
            self.streams = await asyncio.open_connection("127.0.0.1", self.port)
        reader, writer = self.streams
        sent = "" if body is None else json.dumps(body)
        writer.write(
            f"{method} /api/v1/{path} HTTP/1.1\r\nHost: 127.0.0.1\r\nAccept-Encoding: gzip\r\n"
            f"X-Forwarded-For: {self.address}\r\nCookie: {self.cookie_header}\r\n"
            f"X-CSRFToken: {self.cookies.get('csrftoken', '')}\r\n"
            f"Content-Type: application/json\r\nContent-Length: {len(sent)}\r\n\r\n{sent}".encode()
        )
        first, *lines = (await reader.readuntil(b"\r\n\r\n")).decode().strip().split("\r\n")
        headers = {}
        for line in lines:
            name, _, value = line.partition(":")
            headers[name.lower()] = value = value.strip()
            if name.lower() == "set-cookie":
                cookie, _, text = value.partition(";")[0].partition("=")
                self.cookies[cookie] = text
        content = await reader.readexactly(int(headers.get("content-length", 0)))
        packed = "content-encoding" in headers
        return int(first.split()[1]), gzip.decompress(content) if packed else content
