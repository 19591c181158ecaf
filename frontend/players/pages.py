"""Finding an account by the name that the tables show, and what its page holds."""

from collections.abc import Mapping
from typing import Any

from django.db.models import Q
from django.utils.translation import gettext

from accounts.models import Player
from accounts.names import name_key
from config.refusal import Refusal
from daily.streaks import streak_of
from duels.table import own_rating
from games.catalog import CATALOG
from games.models import shown_time
from journey.levels import MOST_STARS
from journey.stars import total_stars
from leaderboard.buckets import count_before
from leaderboard.desk.cases import in_force, name_on_tables
from leaderboard.desk.models import Kind
from leaderboard.entries import holder_for
from leaderboard.models import WORLD, Entry, Standing

GAMES_AT_ONCE = 20

_FIELDS = ("table", "run", "run__outcome", "run__ranked_time", "run__ended_at")


def public_name(player: Player) -> str | None:
    """None unless the player has a page. One who is kept off the tables has none."""
    if not (player.registered and player.has_page):
        return None
    name, may_show = name_on_tables(player.id, player.name)
    return name if may_show else None


def find_player(typed: str) -> tuple[Player, str]:
    """With the name as it is shown. A page that is off cannot be told from one that never was."""
    key = name_key(typed)
    renamed = in_force().filter(kind=Kind.RENAME, new_key=key).values_list("player", flat=True)
    named = Player.objects.filter(user__name_key=key).values_list("id", flat=True)
    for player in Player.objects.filter(id__in=[*named, *renamed]).select_related("user"):
        if (name := public_name(player)) and name_key(name) == key:
            return player, name
    raise Refusal(gettext("No player of that name has a public page."), "not_found", status=404)


def page_contents(player: Player) -> dict[str, Any]:
    rating = own_rating(player.id)
    return {
        "country": player.country,
        "rating": rating and {each: rating[each] for each in ("rating", "provisional", "duels")},
        "streak": streak_of(player)._asdict(),
        "stars": {"won": total_stars(player), "most": MOST_STARS},
        "bests": _bests(player),
        "games": entered_games(player),
    }


def entered_games(player: Player, cursor: int | None = None) -> dict[str, Any]:
    """Those that count on a table, the latest entered first."""
    entries = Entry.objects.filter(Q(id__lt=cursor) if cursor else Q(), run__player=player)
    counting = entries.filter(position__isnull=False).order_by("-id")
    found = list(counting.values("id", *_FIELDS)[: GAMES_AT_ONCE + 1])
    shown = found[:GAMES_AT_ONCE]
    following = str(shown[-1]["id"]) if len(found) > len(shown) else None
    return {"results": [_game(each) for each in shown], "next": following}


def _bests(player: Player) -> list[dict[str, Any]]:
    """Each with its rank in the world, in the catalog's order."""
    tables = [table for game in CATALOG.values() for table in game.tables]
    holder = holder_for(player, player.name)
    rows = Standing.objects.filter(table__in=tables, scope=WORLD, holder=holder)
    found = Entry.objects.filter(id__in=rows.values("entry")).values("position", *_FIELDS)
    return [
        {
            **_game(each),
            "rank": count_before(each["table"], WORLD, bytes(each["position"] or b"")) + 1,
        }
        for each in sorted(found, key=lambda each: tables.index(each["table"]))
    ]


def _game(found: Mapping[str, Any]) -> dict[str, Any]:
    return {
        "table": found["table"],
        "run": found["run"],
        "score": found["run__outcome"].get("score"),
        "time": shown_time(found["run__outcome"], found["run__ranked_time"]),
        "ended_at": found["run__ended_at"],
    }
