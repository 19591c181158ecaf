"""Telling open pages what has just been committed. News may be lost: pages then read again."""

import json
from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime
from typing import Any, Self
from uuid import UUID

from django.core.serializers.json import DjangoJSONEncoder
from django.db import transaction

from config.carriers import carrier


@dataclass(frozen=True)
class News:
    topic: str
    data: Any
    # The players who may hear it, if not all who read the topic.
    to: Collection[UUID] | None = None
    # Web processes hold it until then.
    at: datetime | None = None
    dismisses: bool = False

    @classmethod
    def dismissal(cls, topic: str, player_id: UUID) -> Self:
        """The player's pages stop hearing the topic."""
        return cls(topic, None, to=[player_id], dismisses=True)


def player_topic(player_id: UUID) -> str:
    """What the player's own pages watch as "me"."""
    return f"player:{player_id}"


def publish(*news: News) -> None:
    """Send these together, after the commit."""
    if news:
        line = json.dumps([*map(_as_json, news)], cls=DjangoJSONEncoder, separators=(",", ":"))
        transaction.on_commit(lambda: carrier().send(line.encode()))


def _as_json(news: News) -> dict[str, Any]:
    return {
        "topic": news.topic,
        "data": news.data,
        "to": None if news.to is None else [str(player_id) for player_id in news.to],
        "at": news.at and news.at.timestamp(),
        "dismisses": news.dismisses,
    }
