"""Reading and replacing the save in a slot. No device's clock has a say."""

import json
from collections.abc import Mapping
from typing import Any
from uuid import UUID

from django.db import transaction
from django.utils.functional import Promise
from django.utils.translation import gettext, gettext_lazy

from accounts.models import Player
from accounts.players import lock_player
from config.refusal import Refusal
from games.quota import Charge, free
from games.rules.game import NewerRulesError
from games.rules.replay import ReplayError, check_moves, resume
from games.saves.logs import have_parted, header_of, is_further, is_newer
from games.saves.models import SAVE_VERSION, SLOTS, Save
from games.saves.serializers import SaveSerializer

NEWER = gettext_lazy("This save is from a newer release of the site, so it was left as it is.")
PARTED = gettext_lazy("This game also went on somewhere else. Choose which one to keep.")


def saves_of(player: Player | None, **filters: str) -> list[Save]:
    if not player:
        return []
    return list(player.saves.filter(**filters).select_related("run").order_by("slot"))


def checked_save(
    slot: str,
    replay: Mapping[str, Any],
    clock: int,
    *,
    version: int = SAVE_VERSION,
    **fields: Any,
) -> Save:
    """An unsaved Save, once the game has been played again and found legal."""
    if version > SAVE_VERSION:
        raise Refusal(NEWER, "newer")
    if replay.get("game") != SLOTS[slot]:
        sentence = gettext("The slot “%(slot)s” holds the game “%(game)s” and no other.") % {
            "slot": slot,
            "game": SLOTS[slot],
        }
        raise Refusal(sentence, "bad_replay", field="replay")
    try:
        game = resume(replay, clock)
    except NewerRulesError:
        sentence = gettext("Unknown version %(version)d of %(game)s: it needs a newer release.")
        raise Refusal(sentence % replay, "newer") from None
    except ReplayError as error:
        raise Refusal(str(error), "bad_replay", field="replay") from None
    clean = {**header_of(replay), "moves": check_moves(replay["game"], replay["moves"])}
    return Save(slot=slot, replay=clean, clock=clock, over=game.over, **fields)


@transaction.atomic
def store_save(
    player: Player, sent: Save, revision_seen: int, run_id: UUID | None, *, charge: Charge = free
) -> Save:
    """The slot's save, after taking in one from a device that last saw some revision."""
    lock_player(player)
    stored = player.saves.filter(slot=sent.slot).first()
    if stored and is_newer(stored):
        raise _conflict(NEWER, "newer", stored)
    if stored and stored.revision != revision_seen:
        if have_parted(sent.replay, stored.replay):
            raise _conflict(PARTED, "parted", stored)
        if not is_further(sent, stored):
            return stored
    charge(_size(sent) - (_size(stored) if stored else 0))
    # A run's log is final, so a save that has parted from it is no longer that run.
    run = player.runs.filter(id=run_id).first() if run_id else None
    sent.run = run if run and not have_parted(sent.replay, run.replay()) else None
    sent.player = player
    if stored:
        sent.pk, sent.revision, sent.displaced = stored.pk, stored.revision + 1, stored.displaced
    sent.save()
    return sent


def _size(save: Save) -> int:
    return len(json.dumps([save.replay, save.details]))


def _conflict(sentence: str | Promise, code: str, stored: Save) -> Refusal:
    return Refusal(sentence, code, status=409, **SaveSerializer(stored).data)
