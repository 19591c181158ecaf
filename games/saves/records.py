"""A player's history: one record for each game, from whichever device has the most of it.

Every change takes the history's next revision, so a device asks only for what is new.
The functions that store a record give the number of bytes that they added.
"""

from collections.abc import Iterable, Mapping
from datetime import datetime
from itertools import accumulate
from typing import Any
from uuid import UUID

from django.db import transaction
from django.db.models import Count, Max, QuerySet, Sum

from accounts.models import Player
from accounts.players import lock_player
from config.compiled import Compiled
from games.models import Run, Status
from games.quota import ROW, Charge, free
from games.saves.bests import withdraw_hinted_bests
from games.saves.hinted import add_hinted, discount_if_hinted
from games.saves.logs import have_parted
from games.saves.models import HintedBoard, Record

# Of runs, and as many of other games.
MOST_RECORDS = 1_500
# Of all of a player's replays together.
MOST_CHARACTERS = 20_000_000


_records = Compiled(lambda player, key: Record.objects.filter(player=player, key=key))


@Compiled
def _revisions(player: UUID) -> QuerySet[Any, int]:
    records, boards = (
        kind.objects.filter(player=player).values("player").annotate(last=Max("revision"))
        for kind in (Record, HintedBoard)
    )
    return records.values_list("last", flat=True).union(boards.values_list("last"), all=True)


@Compiled
def _totals(player: UUID) -> QuerySet[Record, tuple[int, int]]:
    own = Record.objects.filter(player=player).values("player")
    return own.annotate(count=Count("id"), characters=Sum("size")).values_list(
        "count", "characters"
    )


def revision_of(player: Player) -> int:
    return max(_revisions(player.id), default=0)


@transaction.atomic
def add_to_history(
    player: Player,
    records: Iterable[Record],
    hinted: Mapping[str, datetime],
    *,
    charge: Charge = free,
) -> None:
    """Take in checked records and hinted boards. Safe to repeat."""
    lock_player(player)
    revision = revision_of(player) + 1
    added = 2 * ROW * add_hinted(player, hinted, revision)
    for record in records:
        record.player, record.revision = player, revision
        added += _take(record)
    charge(added)
    withdraw_hinted_bests(player)
    if added:
        _trim(player)


def merge_histories(guest: Player, player: Player) -> None:
    brought = list(guest.records.select_related("run"))
    for record in brought:
        record.pk = None
    add_to_history(player, brought, dict(guest.hinted.values_list("board", "hinted_at")))


def _take(record: Record) -> int:
    from sequences.runs import take_ending

    discount_if_hinted(record.player, record)
    run = record.run
    if not run:
        return _place(record)
    if record.outcome and record.replay:
        take_ending(run, record.outcome, record.played_at)
    if run.status != Status.PLAYING and record.replay == run.replay():
        record.replay, record.size = None, 0
        return _place(record, is_the_run=True)
    return _place_run(run, record) + _place(record)


def _place_run(run: Run, like: Record) -> int:
    """A run that was played to its end keeps its id, whatever else is reported under that."""
    outcome = run.outcome
    if not outcome or outcome != run.claimed_outcome or outcome["status"] == "unsolved":
        return 0
    own = Record(player=like.player, key=like.key, revision=like.revision, run=run)
    own.table, own.outcome, own.played_at = run.table, outcome, run.ended_at or run.started_at
    discount_if_hinted(own.player, own)
    return _place(own, is_the_run=True)


def _place(record: Record, *, is_the_run: bool = False) -> int:
    held = _records.first(record.player_id, record.key)
    if not held:
        record.save()
        return 3 * ROW + record.size
    if not (held.outcome and record.outcome):
        is_fuller = record.outcome or _count_moves(record) > _count_moves(held)
        return _replace(held, record) if is_fuller and not held.outcome else 0
    if _time_of(held) == _time_of(record):
        return _complete(held, record)
    if _is_cut_off(held) != _is_cut_off(record):
        return _replace(held, record) if _is_cut_off(held) else 0
    if held.replay and record.replay and not have_parted(held.replay, record.replay):
        return _replace(held, record) if _count_moves(record) > _count_moves(held) else 0
    if is_the_run:
        return _replace(held, record) + _place_apart(held, record.revision)
    return _place_apart(record, record.revision)


def _replace(held: Record, record: Record) -> int:
    record.pk = held.pk
    record.save()
    return max(0, record.size - held.size)


def _place_apart(record: Record, revision: int) -> int:
    """A game that parted and was finished both ways is two games. Devices name the second alike."""
    record.key = f"{record.key[:44]}-{_time_of(record)}"
    record.pk, record.run, record.revision = None, None, revision
    held = record.player.records.filter(key=record.key).first()
    return _complete(held, record) if held else _place(record)


def _complete(held: Record, record: Record) -> int:
    """Two reports of one ending: the earlier date, a hint that either knows of, and any replay."""
    before, size = (held.played_at, held.outcome), held.size
    held.played_at = min(held.played_at, record.played_at)
    gains_replay = record.replay and not held.replay
    if gains_replay:
        held.replay, held.size = record.replay, record.size
    if not _is_hinted(held) and (gains_replay or _is_hinted(record)):
        held.outcome, held.hinted_elsewhere = record.outcome, _is_hinted(record)
    if gains_replay or (held.played_at, held.outcome) != before:
        held.revision = record.revision
        held.save()
    return held.size - size


def _trim(player: Player) -> None:
    count, characters = _totals.first(player.id) or (0, 0)
    if count <= MOST_RECORDS and characters <= MOST_CHARACTERS:
        return
    newest_first = player.records.order_by("-played_at", "-key")
    for kind in (newest_first.filter(run=None), newest_first.exclude(run=None)):
        if oldest := list(kind.values_list("id", flat=True)[MOST_RECORDS:]):
            player.records.filter(id__in=oldest).delete()
    sizes = dict(newest_first.filter(size__gt=0).values_list("id", "size"))
    totals = zip(sizes, accumulate(sizes.values()), strict=True)
    if past_limit := [id for id, total in totals if total > MOST_CHARACTERS]:
        player.records.filter(id__in=past_limit).update(replay=None, size=0)


def _is_cut_off(record: Record) -> bool:
    """Whether it is the log of a run that the server ended, while its player may have gone on."""
    run = None if record.replay else record.run
    return run is not None and run.status != Status.PLAYING and run.claimed_outcome is None


def _time_of(record: Record) -> int | None:
    return record.outcome["time"] if record.outcome else None


def _is_hinted(record: Record) -> bool:
    return bool(record.outcome and record.outcome.get("hinted"))


def _count_moves(record: Record) -> int:
    return len(record.replay["moves"]) if record.replay else 0
