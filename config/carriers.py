"""Carrying lines of news from any process to every web process."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator
from contextlib import suppress
from enum import Enum
from functools import cache
from pathlib import Path

import redis.asyncio
from redis import Redis, RedisError

from config.settings.environment import DATA_FOLDER, REDIS_URL

logger = logging.getLogger(__name__)


class Link(Enum):
    """What a listener hears beside the lines. While the link is down, lines are lost."""

    UP = "up"
    DOWN = "down"


class RedisCarrier:
    PATIENCE = 0.25
    REST_SECONDS = 1
    QUIET_SECONDS = 5

    def __init__(self, url: str) -> None:
        self._url = url
        self._redis = Redis.from_url(
            url, socket_timeout=self.PATIENCE, socket_connect_timeout=self.PATIENCE
        )
        # Channels are common to all of a server's databases, which may serve different sites.
        self._channel = f"news:{self._redis.get_connection_kwargs().get('db', 0)}"
        self._resting_until = 0.0

    def send(self, line: bytes) -> None:
        if time.monotonic() < self._resting_until:
            return
        try:
            self._redis.publish(self._channel, line)
        except RedisError as error:
            self._resting_until = time.monotonic() + self.REST_SECONDS
            logger.warning("Redis is out of reach, so news is lost: %s", error)

    async def listen(self) -> AsyncIterator[bytes | Link]:
        while True:
            with suppress(RedisError, OSError):
                async for heard in self._listen_until_failure():
                    yield heard
            yield Link.DOWN
            await asyncio.sleep(self.REST_SECONDS)

    async def _listen_until_failure(self) -> AsyncIterator[bytes | Link]:
        client = redis.asyncio.Redis.from_url(self._url, socket_connect_timeout=self.QUIET_SECONDS)
        async with client, client.pubsub() as channel:
            async with asyncio.timeout(self.QUIET_SECONDS):
                await channel.subscribe(self._channel)
            is_asked = False
            while (
                message := await channel.get_message(timeout=self.QUIET_SECONDS)
            ) or not is_asked:
                # A link that has died in silence is found out by a question.
                if is_asked := message is None:
                    await channel.ping()
                elif message["type"] == "subscribe":
                    yield Link.UP
                elif message["type"] == "message":
                    yield message["data"]


class FolderCarrier:
    """For processes on one machine. Senders append to the minute's file, which listeners read."""

    LOOK_SECONDS = 0.05

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def send(self, line: bytes) -> None:
        minute = int(time.time()) // 60
        file = self._folder / str(minute)
        try:
            if not file.exists():
                self._folder.mkdir(mode=0o700, exist_ok=True)
                self._clear_all_but(minute)
            # One write, so that lines do not mix. Its first byte ends a line that was cut short.
            with file.open("ab", buffering=0) as lines:
                lines.write(b"\n" + line + b"\n")
        except OSError as error:
            logger.warning("News is lost: %s", error)

    async def listen(self) -> AsyncIterator[bytes | Link]:
        read = self._sizes()
        yield Link.UP
        while True:
            await asyncio.sleep(self.LOOK_SECONDS)
            sizes = self._sizes()
            read = {file: read.get(file, 0) for file in sizes}
            for file in (file for file in sizes if sizes[file] > read[file]):
                added = b""
                with suppress(OSError), file.open("rb") as lines:
                    lines.seek(read[file])
                    added = lines.read()
                whole = added[: added.rfind(b"\n") + 1]
                read[file] += len(whole)
                for line in filter(None, whole.split(b"\n")):
                    yield line

    def _sizes(self) -> dict[Path, int]:
        sizes = {}
        for file in sorted(self._folder.glob("*")):
            with suppress(OSError):
                sizes[file] = file.stat().st_size
        return sizes

    def _clear_all_but(self, minute: int) -> None:
        kept = {str(near) for near in (minute - 1, minute, minute + 1)}
        for file in self._folder.iterdir():
            if file.name not in kept:
                file.unlink(missing_ok=True)


@cache
def carrier() -> RedisCarrier | FolderCarrier:
    if REDIS_URL:
        return RedisCarrier(REDIS_URL)
    return FolderCarrier(DATA_FOLDER / "news")
