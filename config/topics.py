"""Who may hear which news. An app names its `Topics` in the setting LIVE_TOPICS."""

from collections.abc import Collection
from functools import cache
from uuid import UUID

from django.conf import settings
from django.utils.module_loading import import_string

from config.api.limits import GENERAL


class Topics:
    """All the topics `kind:name` of one kind. The methods may use the database."""

    # Each request to watch one counts against this.
    rate_limit = GENERAL

    def may_read(self, name: str, player_id: UUID | None) -> bool:
        """`player_id` is None for a visitor who has never played."""
        raise NotImplementedError

    def note_readers(self, readers: Collection[tuple[str, UUID]]) -> None:
        """Every few seconds, each web process gives the names and players that it serves."""


@cache
def topics_by_kind() -> dict[str, Topics]:
    return {kind: import_string(path)() for kind, path in settings.LIVE_TOPICS.items()}
