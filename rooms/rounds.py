"""A round from its deal to its places.

`advance` takes every step that is due, from the database alone. Readers, verdicts, a timed task
and the sweep all call it, so no one of them is needed. The room's lock lets each step happen once.
"""

import json
from collections.abc import Sequence
from datetime import datetime, timedelta
from uuid import UUID

from django.db import transaction
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone
from django.utils.translation import gettext

from config.celery import app, enqueue
from config.commits import after_commit
from config.compiled import Compiled
from config.refusal import Refusal
from config.rows import update_row, update_rows
from games.catalog import CATALOG, definitions
from games.models import Run, Status
from games.quota import ROW, Charge, free
from games.signals import run_started
from rooms.changes import lock_room, save_change
from rooms.cutting_off import cut_off
from rooms.models import LIVE_KINDS, UNDER_WAY, Kind, Lane, Member, Membership, Room, Round, Stage
from rooms.news import announce_start
from rooms.places import give_places

COUNTDOWN = timedelta(seconds=4)
# A start that is further off was set before the clock stepped back.
FAR_AHEAD = 2 * COUNTDOWN
# For a round that nobody finishes.
LONGEST_ROUND = timedelta(hours=1)
# Whoever has been silent for longer is dealt no board, so that nobody waits for them.
LEFT_OUT_AFTER = timedelta(minutes=5)


def refuse_while_under_way(room: Room) -> None:
    if room.played.filter(state__in=UNDER_WAY).exists():
        raise Refusal(gettext("Wait until this round is over."), "round_running", status=409)


def legs_played(room: Room) -> int:
    """Of its present series."""
    return _legs_up_to(room.present_round(), room)


def _legs_up_to(last: Round | None, room: Room) -> int:
    return last.leg if last and last.series == room.series else 0


def deal_round(room: Room, charge: Charge = free) -> Round:
    """Start the countdown in a locked room, for the players who are in it now."""
    refuse_while_under_way(room)
    since = timezone.now() - LEFT_OUT_AFTER
    players = list(room.members.filter(state=Membership.IN, watching=False, seen_at__gt=since))
    if not players:
        raise Refusal(gettext("Nobody is here to play yet."), "no_players", status=409)
    game, last = CATALOG[room.game], room.present_round()
    header = {"version": game.version, "game": game.name, **game.deal(**room.options)}
    charge(len(players) * (3 * ROW + len(json.dumps(header))))

    legs = _legs_up_to(last, room)
    if legs >= room.rounds:
        room.series, legs = room.series + 1, 0
    starts_at = timezone.now() + COUNTDOWN
    round = room.played.create(
        number=last.number + 1 if last else 1,
        series=room.series,
        leg=legs + 1,
        game=game.name,
        table=game.table(**room.options),
        header=header,
        state=Stage.COUNTDOWN,
        starts_at=starts_at,
        closes_at=starts_at + LONGEST_ROUND,
    )
    Lane.objects.bulk_create(Lane(round=round, member=member) for member in players)
    room.members.filter(ready=True).update(ready=False)
    enqueue(begin, room.id, at=starts_at)
    return round


def start_runs(round: Round, lanes: Sequence[Lane]) -> None:
    """Start these lanes' clocks at one moment. Being dealt in forfeits nobody's daily attempt."""
    now = timezone.now()
    # A lost signal costs a timed game its time. A score's only limit is the close of a live round.
    may_pause = round.room.kind in LIVE_KINDS or definitions()[round.game].order != "score"
    runs = [
        Run(
            player_id=lane.member.player_id,
            game=round.game,
            header=round.header,
            table=round.table,
            started_at=now,
            may_enter=False,
            may_pause=may_pause,
        )
        for lane in lanes
    ]
    for lane, run in zip(lanes, Run.objects.bulk_create(runs), strict=True):
        lane.run = run
        run_started.send(Run, run=run, forfeit=False)
    update_rows(lanes, ["run"])


def withdraw(member: Member) -> None:
    """Take a member of a locked room out of the round that is under way."""
    lanes = member.lanes.filter(round__state__in=UNDER_WAY)
    lanes.filter(run=None).delete()
    cut_off(Run.objects.filter(lane__in=lanes), timezone.now())


@Compiled
def _lane_under_way(run: UUID) -> QuerySet[Lane]:
    return Lane.objects.filter(run=run, round__state__in=UNDER_WAY).select_related("member")


def follow_verdict(run: Run) -> None:
    """Afterwards, since a room is never locked by one who holds a run."""
    if lane := _lane_under_way.first(run.id):
        lane.run = run
        after_commit(advance, lane.member.room_id, judged=lane)


def due_rounds(now: datetime) -> QuerySet[Round]:
    """Those with a step to take."""
    return _due_rounds(now, now + FAR_AHEAD)


def _due_rounds(now: datetime, far_ahead: datetime) -> QuerySet[Round]:
    lanes = Lane.objects.filter(round=OuterRef("pk"))
    is_undecided = Q(run__status__in=[Status.PLAYING, Status.PENDING])
    undecided = Exists(lanes.filter(is_undecided))
    has_finisher = Exists(lanes.filter(run__status=Status.VERIFIED, member__state=Membership.IN))
    # In Flow all may spill, and a closed page would then hold up the room for the longest round.
    present = lanes.filter(member__away=False, member__room__kind=Kind.PARTY)
    waits_for_absent = Exists(present) & ~Exists(present.filter(is_undecided))
    return Round.objects.filter(
        Q(state=Stage.COUNTDOWN, starts_at__lte=now)
        | Q(state=Stage.COUNTDOWN, starts_at__gt=far_ahead)
        | Q(state=Stage.PLAYING, closes_at__lte=now)
        | Q(has_finisher | waits_for_absent, state=Stage.PLAYING, last_call=False)
        | Q(~undecided, state__in=[Stage.PLAYING, Stage.JUDGING]),
        state__in=UNDER_WAY,
    )


_due_in = Compiled(lambda room, now, far_ahead: _due_rounds(now, far_ahead).filter(room=room))


@transaction.atomic
def advance(room_id: int, *, judged: Lane | None = None) -> None:
    """Safe to call at any time, and from any number of processes at once."""
    room, has_stepped = lock_room(room_id), False
    while room and (round := _due_in.first(room.id, now := timezone.now(), now + FAR_AHEAD)):
        round.room = room
        _step(round, now)
        has_stepped = True
    if room and (has_stepped or judged):
        save_change(room, only=None if has_stepped else judged)


@app.task
def begin(room_id: int) -> None:
    advance(room_id)


def _step(round: Round, now: datetime) -> None:
    from sequences.rooms import follow_round

    assert round.closes_at
    runs = Run.objects.filter(lane__round=round)
    if round.state == Stage.COUNTDOWN:
        lanes = list(round.lanes.select_related("member").order_by("member__number"))
        start_runs(round, lanes)
        announce_start(round, lanes)
        round.state, round.closes_at = Stage.PLAYING, now + LONGEST_ROUND
    elif not runs.filter(status__in=[Status.PLAYING, Status.PENDING]).exists():
        give_places(round)
        round.state = Stage.OVER
    elif round.closes_at <= now:
        cut_off(runs, round.closes_at)
        round.state = Stage.JUDGING
    else:
        # From now and not from the finish, so that a late verdict takes nobody's time.
        round.closes_at = min(round.closes_at, now + timedelta(seconds=round.room.grace_seconds))
        round.last_call = True
    update_row(round, ["state", "closes_at", "last_call"])
    if round.state == Stage.OVER:
        follow_round(round)
