"""The boards on which a player has had a hint. Devices add to the list, and never replace it."""

from collections.abc import Mapping
from datetime import datetime

from accounts.models import Player
from games.saves.models import HintedBoard, Record

MOST_HINTED = 2_000
# A longer board goes by so many of its first characters, which no other deal will share.
LONGEST_BOARD = 200


def add_hinted(player: Player, boards: Mapping[str, datetime], revision: int) -> int:
    """Keep each board's first hint, and give the number that were news. For a locked player."""
    held = dict(player.hinted.filter(board__in=boards).values_list("board", "hinted_at"))
    news = {board: at for board, at in boards.items() if board not in held or at < held[board]}
    if not news:
        return 0
    HintedBoard.objects.bulk_create(
        [
            HintedBoard(player=player, board=board, hinted_at=at, revision=revision)
            for board, at in news.items()
        ],
        update_conflicts=True,
        unique_fields=["player", "board"],
        update_fields=["hinted_at", "revision"],
    )
    oldest = player.hinted.order_by("-hinted_at").values_list("id", flat=True)[MOST_HINTED:]
    player.hinted.filter(id__in=list(oldest)).delete()
    later = player.records.filter(outcome__hinted=False, played_at__gt=min(news.values()))
    for record in later.select_related("run"):
        if _board_of(record) in news and discount_if_hinted(player, record):
            record.revision = revision
            record.save()
    return len(news)


def discount_if_hinted(player: Player, record: Record) -> bool:
    """Mark a game that ended after a hint on its board, and say whether that changed it."""
    if not record.outcome or record.outcome.get("hinted") is not False:
        return False
    if not player.hinted.filter(board=_board_of(record), hinted_at__lt=record.played_at).exists():
        return False
    record.outcome, record.hinted_elsewhere = {**record.outcome, "hinted": True}, True
    return True


def _board_of(record: Record) -> str:
    header = record.run.header if record.run else record.replay or {}
    return str(header.get("board", ""))[:LONGEST_BOARD]
