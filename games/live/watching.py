"""What a topic's own app has to say about its readers. This runs in a thread."""

import re
from collections import defaultdict
from collections.abc import Collection
from uuid import UUID

from django.conf import settings
from django.utils.translation import gettext

from accounts.owner import stale_page
from accounts.throttle import PlayerThrottle
from config.api.seats import offer_seat
from config.news import player_topic
from config.refusal import Refusal
from config.topics import Topics, topics_by_kind
from games.live.visitors import Visitor, outdated

OWN = "me"
_TOPIC = re.compile(r"[a-z]{1,20}:[\w-]{1,64}", re.ASCII)


def topic_called(called: object, visitor: Visitor) -> str:
    """The topic that a page means."""
    if called == OWN and visitor.player_id:
        return player_topic(visitor.player_id)
    is_well_formed = isinstance(called, str) and _TOPIC.fullmatch(called)
    if is_well_formed and str(called).partition(":")[0] in topics_by_kind():
        return str(called)
    raise not_allowed()


def check_reader(visitor: Visitor, topic: str) -> None:
    if outdated([visitor]):
        raise stale_page()
    kind, _, name = topic.partition(":")
    topics = topics_by_kind()[kind]
    _count(topics, visitor)
    if not topics.may_read(name, visitor.player_id):
        raise not_allowed()


def look_over(visitors: Collection[Visitor], readers: Collection[tuple[str, UUID]]) -> set[Visitor]:
    """Tell the apps who is reading, and give the visitors who are outdated."""
    gone = outdated(visitors)
    by_kind = defaultdict(set)
    for topic, player_id in readers:
        kind, _, name = topic.partition(":")
        by_kind[kind].add((name, player_id))
    for kind, topics in topics_by_kind().items():
        if kind in by_kind:
            topics.note_readers(by_kind[kind])
    return gone


def not_allowed() -> Refusal:
    return Refusal(gettext("You may not do that."), "permission_denied", status=403)


def _count(topics: Topics, visitor: Visitor) -> None:
    PlayerThrottle().count(topics.rate_limit, visitor.request)
    if settings.RATE_LIMITS:
        offer_seat(visitor.request)
