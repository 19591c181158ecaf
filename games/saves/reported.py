"""Checking a game that a device reports for the history. Nothing here writes the database."""

import json
from collections.abc import Mapping
from datetime import datetime, timedelta
from typing import Any
from uuid import UUID

from django.utils import timezone
from django.utils.translation import gettext

from accounts.models import Player
from config.refusal import Refusal
from games.models import Run
from games.rules.game import Outcome
from games.rules.replay import ReplayError, check_moves, resume
from games.runs import own_run
from games.saves.logs import header_of
from games.saves.models import Record

# A device's clock that is further behind than this is taken for wrong.
CLOCK_SLACK = timedelta(minutes=15)


def checked_record(player: Player, sent: Mapping[str, Any]) -> Record:
    """An unsaved Record. With a replay its outcome is the server's own, else the player's word."""
    run = _own_run(player, sent["id"])
    key, table = (str(run.id), run.table) if run else (sent["id"], sent["table"])
    record = Record(key=key, run=run, table=table, outcome=sent["outcome"])
    if replay := sent["replay"]:
        record.outcome = _outcome_of(replay, sent["outcome"])
        if run and header_of(replay) != header_of(run.header):
            raise Refusal(
                gettext("This is not the game that the run dealt."), "bad_replay", field="replay"
            )
        record.replay = {**header_of(replay), "moves": check_moves(replay["game"], replay["moves"])}
        record.size = len(json.dumps(record.replay, separators=(",", ":")))
    record.played_at = _date_of(record, sent["at"])
    return record


def _own_run(player: Player, key: str) -> Run | None:
    try:
        return own_run(UUID(key), player)
    except ValueError:
        return None


def _outcome_of(replay: Mapping[str, Any], claimed: Outcome | None) -> Outcome | None:
    try:
        # Liquid runs on after the last move, but only for as long as the game was open.
        game = resume(replay, claimed["time"] if claimed else 0)
    except ReplayError as error:
        raise Refusal(str(error), "bad_replay", field="replay") from None
    if not game.over:
        return None
    # The device may know of a hint in another game on this board.
    return game.outcome() | ({"hinted": True} if claimed and claimed.get("hinted") else {})


def _date_of(record: Record, claimed: datetime) -> datetime:
    """The device's date if it can be true, else the present."""
    now = timezone.now()
    if record.run and record.outcome:
        lasted = min(record.outcome["time"], record.run.clock_at(now))
        earliest = record.run.started_at + timedelta(milliseconds=lasted)
        claimed = max(claimed, earliest) if claimed >= earliest - CLOCK_SLACK else now
    return min(claimed, now)
