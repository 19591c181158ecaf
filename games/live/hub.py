"""Handing news to the sockets of this process."""

import asyncio
import json
import logging
import time
from collections import defaultdict
from collections.abc import Iterable
from typing import Any

from config.carriers import Link, carrier
from games.live.peers import Peer, as_text

logger = logging.getLogger(__name__)

Item = dict[str, Any]


class Hub:
    def __init__(self) -> None:
        self.peers: set[Peer] = set()
        self.is_linked = False
        self.has_tried = asyncio.Event()
        self.readers: dict[str, set[Peer]] = {}
        # Those whose leave is being looked up. They hear nothing, but can be dismissed.
        self._asking: dict[str, set[Peer]] = {}
        self._held: set[asyncio.Task[None]] = set()

    def expect(self, peer: Peer, topic: str, called: str) -> None:
        self.drop(peer, topic)
        peer.topics[topic] = called
        self._asking.setdefault(topic, set()).add(peer)

    def admit(self, peer: Peer, topic: str) -> bool:
        """False if the peer has left or been dismissed since it was expected."""
        if topic not in peer.topics:
            return False
        _discard(self._asking, topic, peer)
        self.readers.setdefault(topic, set()).add(peer)
        return True

    def drop(self, peer: Peer, topic: str) -> None:
        peer.topics.pop(topic, None)
        _discard(self._asking, topic, peer)
        _discard(self.readers, topic, peer)

    def remove(self, peer: Peer) -> None:
        self.peers.discard(peer)
        for topic in list(peer.topics):
            self.drop(peer, topic)

    async def listen(self) -> None:
        async for heard in carrier().listen():
            if isinstance(heard, Link):
                await self._note_link(heard)
                continue
            try:
                items = json.loads(heard)
            except ValueError:
                logger.warning("A line of news was cut short.")
            else:
                await self._take(items)

    async def _note_link(self, link: Link) -> None:
        was_linked, self.is_linked = self.is_linked, link is Link.UP
        self.has_tried.set()
        if not (was_linked or self.is_linked):
            return
        for peer in list(self.peers):
            # A dismissal may have been lost, so the page has to ask for its topics again.
            if self.is_linked:
                for topic in list(peer.topics):
                    self.drop(peer, topic)
            await peer.tell(as_text({"news": self.is_linked}))

    async def _take(self, items: list[Item]) -> None:
        by_moment: dict[float | None, list[Item]] = defaultdict(list)
        for item in items:
            by_moment[item["at"]].append(item)
        for moment, due in by_moment.items():
            if moment is None:
                await self._deliver(due)
            else:
                task = asyncio.create_task(self._deliver_at(moment, due))
                self._held.add(task)
                task.add_done_callback(self._held.discard)

    async def _deliver_at(self, moment: float, items: list[Item]) -> None:
        # A timer may fire early.
        while (left := moment - time.time()) > 0:
            await asyncio.sleep(max(left, 0.001))
        await self._deliver(items)

    async def _deliver(self, items: list[Item]) -> None:
        frames: dict[Peer, list[str]] = defaultdict(list)
        for item in items:
            topic = item["topic"]
            peers = _addressed(self.readers.get(topic, ()), item)
            if item["dismisses"]:
                peers += _addressed(self._asking.get(topic, ()), item)
            if not peers:
                continue
            what = {"dismissed": True} if item["dismisses"] else {"data": item["data"]}
            text = as_text({"topic": peers[0].topics[topic], **what})
            for peer in peers:
                frames[peer].append(text)
                if item["dismisses"]:
                    self.drop(peer, topic)
        for peer, texts in frames.items():
            await peer.tell(*texts)


def _addressed(peers: Iterable[Peer], item: Item) -> list[Peer]:
    if item["to"] is None:
        return list(peers)
    players = set(item["to"])
    return [peer for peer in peers if peer.player in players]


def _discard(peers_by_topic: dict[str, set[Peer]], topic: str, peer: Peer) -> None:
    peers = peers_by_topic.get(topic, set())
    peers.discard(peer)
    if not peers:
        peers_by_topic.pop(topic, None)
