"""Personal bests. They only get better, unless a hint on the board comes to light."""

from collections.abc import Mapping
from typing import Any
from uuid import UUID

from django.contrib.humanize.templatetags.humanize import intcomma
from django.db import transaction
from django.db.models import QuerySet
from django.utils.translation import gettext

from accounts.models import Player
from accounts.players import lock_player
from config.compiled import Compiled
from config.refusal import Refusal
from games.catalog import CONNECT
from games.definition import Definition
from games.saves.models import Best, Record
from games.tables import read_table

CONNECT_TABLES = set(CONNECT.tables)
MOST_TURNS = CONNECT.highest_best


def bests_of(player: Player | None) -> dict[str, int]:
    return dict(player.bests.order_by("table").values_list("table", "result")) if player else {}


@transaction.atomic
def merge_bests(player: Player, offered: Mapping[str, int]) -> dict[str, int]:
    """Keep the better of each, and give them all. A table that keeps no best is passed over."""
    games = {table: game for table in offered if (game := _game_with_best(table))}
    for table, game in games.items():
        if game.highest_best and offered[table] > game.highest_best:
            sentence = gettext("A best in %(game)s is at most %(most)s turns.")
            gaps = {"game": game.title, "most": intcomma(game.highest_best)}
            raise Refusal(sentence % gaps, "max_value", field="bests")
    lock_player(player)
    held = bests_of(player)
    better = {
        table: offered[table]
        for table, game in games.items()
        if table not in held or _beats(game, offered[table], held[table])
    }
    Best.objects.bulk_create(
        [Best(player=player, table=table, result=result) for table, result in better.items()],
        update_conflicts=True,
        unique_fields=["player", "table"],
        update_fields=["result"],
    )
    withdraw_hinted_bests(player)
    return bests_of(player)


@Compiled
def _hinted_elsewhere(player: UUID) -> QuerySet[Record, tuple[str, Any]]:
    hinted = Record.objects.filter(player=player, hinted_elsewhere=True)
    return hinted.values_list("table", "outcome")


def withdraw_hinted_bests(player: Player) -> None:
    """Where a hinted game had passed for a best, the next best in the history takes its place."""
    for table, outcome in _hinted_elsewhere(player.id):
        fair = player.records.filter(outcome__status="solved", outcome__hinted=False)
        deleted, _ = player.bests.filter(table=table, result=_figure(table, outcome)).delete()
        others = fair.filter(table=table).values_list("outcome", flat=True) if deleted else []
        if best := min(filter(None, (_figure(table, each) for each in others)), default=0):
            Best.objects.create(player=player, table=table, result=best)


def _figure(table: str, outcome: Mapping[str, int] | None) -> int:
    game = _game_with_best(table)
    return outcome.get(game.order, 0) if game and outcome else 0


def _game_with_best(table: str) -> Definition | None:
    """A period's table has one board, so it keeps no best."""
    key = read_table(table)
    return key.definition if key and not key.period else None


def _beats(game: Definition, result: int, other: int) -> bool:
    return result > other if game.order == "score" else result < other
