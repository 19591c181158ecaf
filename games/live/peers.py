"""One open socket, as the event loop sees it."""

import json
import time
from contextlib import suppress
from enum import IntEnum
from typing import Any

from django.utils import translation

from config.refusal import Refusal
from config.serving.answers import Send
from games.live.visitors import Visitor

# A page sends a message a tick at most. These only spare the loop: the API's limits apply too.
MESSAGES_A_SECOND = 20
BURST = 60


class Closing(IntEnum):
    FLOODED = 1008
    UNREADABLE = 1007
    # The page opens another, with the cookies that it has now.
    OUTDATED = 4001


class Peer:
    def __init__(self, visitor: Visitor, send: Send) -> None:
        self.visitor = visitor
        self.player = str(visitor.player_id)
        # What the page calls each topic that it watches or has asked for.
        self.topics: dict[str, str] = {}
        self.is_open = True
        self._send = send
        self._credit, self._credited_at = float(BURST), time.monotonic()

    def is_flooding(self) -> bool:
        """Counts a message."""
        now = time.monotonic()
        self._credit = min(BURST, self._credit + (now - self._credited_at) * MESSAGES_A_SECOND) - 1
        self._credited_at = now
        return self._credit < 0

    async def answer(self, number: int, body: dict[str, Any] | Refusal) -> None:
        status, body = (
            (body.status, self._in_words(body)) if isinstance(body, Refusal) else (200, body)
        )
        await self.tell(as_text({"id": number, "status": status, "body": body}))

    def _in_words(self, refusal: Refusal) -> dict[str, Any]:
        """Many players' moves are judged together, in English."""
        with translation.override(self.visitor.language):
            return {**refusal.body, "error": translation.gettext(str(refusal))}

    async def tell(self, *texts: str) -> None:
        """It never waits: `ImpatientSocket` drops a reader that has fallen behind."""
        await self._pass_on({"type": "websocket.send", "text": f"[{','.join(texts)}]"})

    async def close(self, why: Closing) -> None:
        await self._pass_on({"type": "websocket.close", "code": why.value})
        self.is_open = False

    async def _pass_on(self, message: dict[str, Any]) -> None:
        if self.is_open:
            # Either is raised for a socket that has closed, before its own task has heard of it.
            with suppress(OSError, RuntimeError):
                await self._send(message)


as_text = json.JSONEncoder(separators=(",", ":")).encode
