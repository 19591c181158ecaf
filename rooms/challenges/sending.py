"""Making a challenge of a finished game, and taking it away again."""

import json
from collections.abc import Mapping
from datetime import timedelta
from hashlib import sha256
from typing import Any
from uuid import UUID

from django.db import transaction
from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext

from accounts.models import Player
from accounts.players import lock_player
from config.refusal import Refusal
from games.catalog import definitions
from games.models import Run, Status
from games.quota import ROW, Charge
from games.rules.game import Header, Outcome
from games.rules.replay import ReplayError, check_moves, replay, resume
from games.runs import no_such_run
from games.saves.logs import header_of
from games.tables import read_table
from rooms.challenges.attempts import ALL, usual_name
from rooms.challenges.models import Challenge
from rooms.challenges.pace import pace_of
from rooms.members import add_member
from rooms.models import UNDER_WAY, Kind, Room, Round
from rooms.opening import open_room

# The table of a game that belongs to none.
PRACTICE = "practice"
KEPT_IDLE = timedelta(days=90)


def send_run(player: Player, run_id: UUID, name: str, charge: Charge) -> tuple[Challenge, bool]:
    """The challenge, and whether it is new. An attempt at one passes that one on."""
    run = player.runs.filter(id=run_id).first()
    if run is None:
        raise no_such_run()
    if run.status == Status.PLAYING:
        raise _unfinished()
    if attempted := ALL.filter(round__lanes__run=run).first():
        return attempted, False
    played = run.replay()
    outcome = replay(played)
    if run.status == Status.REJECTED or outcome["status"] == "invalid":
        sentence = gettext("The server refused this game, so it cannot be a challenge.")
        raise Refusal(sentence, "rejected", status=409)
    return _send(player, name, played, outcome, run, charge)


def send_replay(
    player: Player, sent: Mapping[str, Any], name: str, charge: Charge
) -> tuple[Challenge, bool]:
    """For a game that the server did not follow. Its moves are checked, but its clock cannot be."""
    try:
        game = resume(sent, float("inf"))
    except ReplayError as error:
        raise Refusal(str(error), "bad_replay", field="replay") from None
    if not (game.over and (sent["moves"] or game.time)):
        raise _unfinished()
    played = {**header_of(sent), "moves": check_moves(sent["game"], sent["moves"])}
    return _send(player, name, played, game.outcome(), None, charge)


def _send(
    player: Player,
    name: str,
    played: Mapping[str, Any],
    outcome: Outcome,
    run: Run | None,
    charge: Charge,
) -> tuple[Challenge, bool]:
    header, text = header_of(played), json.dumps(played, sort_keys=True)
    game = definitions()[header["game"]]
    _refuse_spoiler(player, header)
    source = str(run.id) if run else sha256(text.encode()).hexdigest()
    pace = pace_of(played, outcome["time"])
    with transaction.atomic():
        lock_player(player)
        if earlier := ALL.filter(sender__player=player, source=source).first():
            return earlier, False
        room = open_room(game, {}, kind=Kind.CHALLENGE)
        sender = add_member(room, player, name or usual_name(player))
        charge(8 * ROW + len(json.dumps([header, pace])) + (0 if run else len(text)))
        round = room.played.create(number=1, game=game.name, table=_table_of(run), header=header)
        moves = None if run else played["moves"]
        fields = {"source": source, "run": run, "moves": moves, "outcome": outcome, "pace": pace}
        return Challenge.objects.create(round=round, sender=sender, **fields), True


def _table_of(run: Run | None) -> str:
    """An attempt must not pass for a daily, nor set a best on a board that a friend made up."""
    key = run and read_table(run.table)
    return key.name if key and not key.period else PRACTICE


def _refuse_spoiler(player: Player, header: Header) -> None:
    """By the board, so that it holds too for a copy, or a game that has parted from its run."""
    board = _board_of(header)
    secret = player.runs.filter(secret_until__gt=timezone.now())
    if board in map(_board_of, secret.values_list("header", flat=True)):
        sentence = gettext(
            "Others can still play this board for a rank. It can be a challenge once it has closed."
        )
        raise Refusal(sentence, "secret", status=409)
    live = Round.objects.filter(lanes__member__player=player, state__in=UNDER_WAY)
    if board in map(_board_of, live.values_list("header", flat=True)):
        sentence = gettext("Others are still playing this board. Wait until the round is over.")
        raise Refusal(sentence, "round_running", status=409)


def _board_of(header: Header) -> object:
    return header.get("board") or header_of(header)


def _unfinished() -> Refusal:
    return Refusal(gettext("Finish the game before you send it."), "still_playing", status=409)


def withdraw_challenge(challenge: Challenge, player_id: UUID | None) -> None:
    if challenge.sender.player_id != player_id:
        raise Refusal(gettext("Only its sender can close a challenge."), "not_sender", status=403)
    _close(challenge.room.id)


def clear_old_challenges() -> None:
    """Those that nobody has played for long, and what is left of one whose sender was deleted."""
    is_over = Q(active_at__lt=timezone.now() - KEPT_IDLE) | Q(played__challenge=None)
    over = Room.objects.filter(is_over, kind=Kind.CHALLENGE)
    for room_id in list(over.values_list("id", flat=True)):
        _close(room_id)


@transaction.atomic
def _close(room_id: int) -> None:
    """The runs stay with their players, and one that is being played can be finished."""
    if room := Room.objects.select_for_update().filter(id=room_id).first():
        room.delete()
