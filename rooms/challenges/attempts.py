"""Finding a challenge, and each player's one attempt at it."""

from collections.abc import Iterable
from typing import Any
from uuid import UUID

from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils import timezone
from django.utils.translation import gettext

from accounts.models import Player
from accounts.players import lock_player
from config.refusal import Refusal
from games.models import Run, Status
from games.quota import ROW, Charge
from leaderboard.desk.models import Case
from leaderboard.models import Visibility
from rooms.challenges.models import Challenge
from rooms.changes import changing
from rooms.cutting_off import cut_off
from rooms.finding import find_room
from rooms.members import add_member
from rooms.models import Kind, Lane
from rooms.rounds import start_runs

MOST_ATTEMPTS = 200

ALL = Challenge.objects.select_related("round__room", "sender").defer("moves")


def find_challenge(request: HttpRequest, typed: str) -> Challenge:
    """Wrong codes count against the same limit as a room's."""
    try:
        room = find_room(request, typed, [Kind.CHALLENGE])
    except Refusal as refusal:
        if refusal.status != 404:
            raise
        room = None
    if challenge := room and ALL.filter(round__room=room).first():
        return challenge
    sentence = gettext("There is no such challenge. Its sender may have closed it.")
    raise Refusal(sentence, "no_such_challenge", status=404)


def attempts_at(challenge: Challenge) -> QuerySet[Run]:
    """The earliest first. A guest who signs in may bring a second, which counts for nothing."""
    runs = Run.objects.filter(lane__round=challenge.round_id)
    return runs.exclude(player=challenge.sender.player_id).order_by("started_at", "lane")


def attempt_of(challenge: Challenge, player_id: UUID | None) -> Run | None:
    return attempts_at(challenge).filter(player=player_id).first() if player_id else None


def hidden_among(run_ids: Iterable[UUID | None]) -> set[UUID]:
    """Those that a moderator has hidden."""
    cases = Case.objects.filter(run__in=filter(None, run_ids), visibility=Visibility.HIDDEN)
    return set(cases.values_list("run", flat=True))


def usual_name(player: Player) -> str:
    latest = player.memberships.order_by("id").values_list("given_name", flat=True)
    return player.name or latest.last() or ""


@transaction.atomic
def start_attempt(
    challenge: Challenge, player: Player, name: str, charge: Charge
) -> tuple[Run, bool]:
    """The player's run, and whether it is new."""
    lock_player(player)
    if challenge.sender.player_id == player.id:
        sentence = gettext("This is your own challenge, and your game is already in it.")
        raise Refusal(sentence, "own_challenge", status=409)
    if held := attempt_of(challenge, player.id):
        return held, False
    with changing(challenge.room) as room:
        if challenge.round.lanes.count() >= MOST_ATTEMPTS:
            raise Refusal(gettext("This challenge is full."), "challenge_full", status=409)
        member = add_member(room, player, name or usual_name(player))
        charge(6 * ROW + len(str(challenge.round.header)))
        lane = Lane.objects.create(round=challenge.round, member=member)
        start_runs(challenge.round, [lane])
    assert lane.run
    return lane.run, True


@transaction.atomic
def give_up(challenge: Challenge, player_id: UUID | None) -> None:
    """End the player's attempt as it stands."""
    run = attempt_of(challenge, player_id)
    if run is None:
        raise Refusal(gettext("You have not started this challenge."), "not_started", status=409)
    cut_off(Run.objects.filter(id=run.id), timezone.now())


def has_finished(challenge: Challenge, player_id: UUID | None) -> bool:
    run = attempt_of(challenge, player_id)
    return challenge.sender.player_id == player_id or bool(run and run.status != Status.PLAYING)


def replay_for(challenge: Challenge, reader_id: UUID | None, number: int) -> dict[str, Any]:
    """A member's game, for a reader whose own is over."""
    if not has_finished(challenge, reader_id):
        sentence = gettext("You can see the others’ boards when you have finished.")
        raise Refusal(sentence, "not_yet", status=403)
    member = challenge.room.members.filter(number=number).first()
    is_sender = member and member.player_id == challenge.sender.player_id
    run = challenge.run if is_sender else member and attempt_of(challenge, member.player_id)
    if is_sender and not run:
        return challenge.replay()
    if not run or run.status in (Status.PLAYING, Status.REJECTED) or hidden_among([run.id]):
        raise Refusal(gettext("That player has no game to show."), "not_found", status=404)
    return run.replay()
