"""Personal bests. They only get better, unless a hint on the board comes to light."""

from collections.abc import Mapping

from django.db import transaction

from accounts.models import Player
from accounts.players import lock_player
from config.refusal import Refusal
from games.catalog import CONNECT_SIZES, standard_tables
from games.saves.models import Best

CONNECT_TABLES = {f"connect-{size}" for size in CONNECT_SIZES}
MOST_TURNS = 9_999


def bests_of(player: Player | None) -> dict[str, int]:
    return dict(player.bests.order_by("table").values_list("table", "result")) if player else {}


@transaction.atomic
def merge_bests(player: Player, offered: Mapping[str, int]) -> dict[str, int]:
    """Keep the better of each, and give them all. A table that keeps no best is passed over."""
    if any(result > MOST_TURNS for table, result in offered.items() if table in CONNECT_TABLES):
        sentence = f"A best in Pipe Connect is at most {MOST_TURNS:,} turns."
        raise Refusal(sentence, "max_value", field="bests")
    lock_player(player)
    held = bests_of(player)
    better = {
        table: result
        for table, result in offered.items()
        if table in CONNECT_TABLES or table in standard_tables()
        if table not in held or _beats(table, result, held[table])
    }
    Best.objects.bulk_create(
        [Best(player=player, table=table, result=result) for table, result in better.items()],
        update_conflicts=True,
        unique_fields=["player", "table"],
        update_fields=["result"],
    )
    withdraw_hinted_bests(player)
    return bests_of(player)


def withdraw_hinted_bests(player: Player) -> None:
    """Where a hinted game had passed for a best, the next best in the history takes its place."""
    hinted = player.records.filter(hinted_elsewhere=True)
    fair = player.records.filter(outcome__status="solved", outcome__hinted=False)
    for table, outcome in hinted.values_list("table", "outcome"):
        deleted, _ = player.bests.filter(table=table, result=_figure(table, outcome)).delete()
        others = fair.filter(table=table).values_list("outcome", flat=True) if deleted else []
        if best := min(filter(None, (_figure(table, each) for each in others)), default=0):
            Best.objects.create(player=player, table=table, result=best)


def _figure(table: str, outcome: Mapping[str, int] | None) -> int:
    return (outcome or {}).get("turns" if table in CONNECT_TABLES else "time", 0)


def _beats(table: str, result: int, other: int) -> bool:
    game = standard_tables().get(table)
    return result > other if game and game.order == "score" else result < other
