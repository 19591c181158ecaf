"""Handing an answer from the thread that makes it to the event loop that sends it."""

import asyncio
import threading
from collections.abc import Awaitable, Callable
from concurrent.futures import Executor
from tempfile import SpooledTemporaryFile
from typing import Any
from wsgiref.types import WSGIApplication, WSGIEnvironment

Message = dict[str, Any]
Send = Callable[[Message], Awaitable[None]]

PIECE_BYTES = 64 * 1024
IN_MEMORY_BYTES = 512 * 1024


class Answer:
    """The thread never waits for the client: a long answer passes through a temporary file.

    So a slow reader holds no thread, no database connection and little memory.
    """

    def __init__(self, site: WSGIApplication, environ: WSGIEnvironment, threads: Executor) -> None:
        self._loop = asyncio.get_running_loop()
        self._spool = SpooledTemporaryFile(IN_MEMORY_BYTES)  # noqa: SIM115
        self._spool_lock = threading.Lock()
        self._written = self._sent = 0
        self._grown = asyncio.Event()
        self._made = self._loop.run_in_executor(threads, self._make, site, environ)
        self._made.add_done_callback(lambda _: self._grown.set())

    async def begun(self) -> None:
        """Wait until there is something to send."""
        await self._await_piece()

    async def send(self, send: Send) -> None:
        """Once it has begun."""
        with self._spool:
            await send(self._head)
            more = True
            while more:
                await self._await_piece()
                piece = self._take_piece()
                more = not self._made.done() or self._sent < self._written
                await send({"type": "http.response.body", "body": piece, "more_body": more})
                if more:
                    await asyncio.sleep(0)  # A fast reader would keep the loop to itself.

    async def _await_piece(self) -> None:
        while not self._made.done() and self._written - self._sent < PIECE_BYTES:
            await self._grown.wait()
            self._grown.clear()
        if self._made.done():
            self._made.result()  # An answer that broke off must not end as if it were whole.

    def _take_piece(self) -> bytes:
        with self._spool_lock:
            self._spool.seek(self._sent)
            piece = self._spool.read(PIECE_BYTES)
        self._sent += len(piece)
        return piece

    def _make(self, site: WSGIApplication, environ: WSGIEnvironment) -> None:
        chunks = site(environ, self._start_response)
        try:
            for chunk in chunks:
                self._add(chunk)
        finally:
            # Django gives back this thread's database connection here.
            chunks.close()  # type: ignore[attr-defined]

    def _start_response(self, status: str, headers: list[tuple[str, str]], *_: Any) -> Any:
        self._head = {
            "type": "http.response.start",
            "status": int(status[:3]),
            "headers": [(name.encode(), text.strip().encode("latin-1")) for name, text in headers],
        }

    def _add(self, chunk: bytes) -> None:
        pieces = self._written // PIECE_BYTES
        with self._spool_lock:
            self._spool.seek(self._written)
            self._written += self._spool.write(chunk)
        if self._written // PIECE_BYTES > pieces:
            self._loop.call_soon_threadsafe(self._grown.set)
