"""A table's rows, as `RowSerializer` describes them. Models would cost more than the queries."""

from collections.abc import Mapping
from typing import Any
from urllib.parse import urlencode

from accounts.models import Player
from games.models import shown_time
from games.scores import tie_break

Row = dict[str, Any]

# What `row_of` needs, from any model that has an `entry`.
ROW_FIELDS = (
    *("position", "entry__holder", "entry__name", "entry__country", "entry__run"),
    *("entry__run__player", "entry__run__outcome", "entry__run__marked"),
    *("entry__run__ranked_time", "entry__run__player__has_page"),
)


def row_of(rank: int, found: Mapping[str, Any], reader: Player | None) -> Row:
    registered = found["entry__holder"].startswith("player:")
    has_page = registered and found["entry__run__player__has_page"]
    outcome = found["entry__run__outcome"]
    return {
        "rank": rank,
        "name": found["entry__name"],
        "country": found["entry__country"],
        "score": outcome.get("score"),
        "time": shown_time(outcome, found["entry__run__ranked_time"]),
        **tie_break(outcome),
        "run": str(found["entry__run"]),
        "registered": registered,
        "page": page_of(found["entry__name"]) if has_page else None,
        "marked": found["entry__run__marked"],
        "mine": reader is not None and found["entry__run__player"] == reader.id,
    }


def page_of(name: str) -> str:
    """The address of an account's public page. A name may hold anything, so it is in the query."""
    return f"/player/?{urlencode({'name': name})}"
