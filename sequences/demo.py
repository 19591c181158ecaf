"""What the demo's crowd does beyond its first games, by the paths that real players take."""

from collections.abc import Sequence
from random import Random

from django.db import transaction
from django.utils import timezone

from accounts.models import Player
from daily.attempts import start_attempt
from duels.course import arrive
from duels.models import Ticket
from duels.pairing import open_duel
from duels.ratings import rate_duel
from leaderboard.desk.demo import crowd
from leaderboard.desk.demo.hands import Person
from leaderboard.entries import enter_run
from rooms.groups.members import join, make_group
from rooms.groups.models import Group
from rooms.models import Kind, Room, Stage
from rooms.rounds import advance

# Enough to reach into earlier weeks and months.
DAYS_AGO = (1, 1, 2, 3, 8, 15, 33, 65)
GROUP_SIZE = 12


def live_in(people: Sequence[Player], chance: Random) -> Group:
    """The first of the people has an account, and owns the group."""
    for number, player in enumerate(people):
        hand = _hand(chance)
        crowd.play(player, crowd.RUSH_CLASSIC, hand, chance, DAYS_AGO[number % len(DAYS_AGO)])
        _play_daily(player, hand, chance)
    group = make_group(people[0], f"Friends{crowd.MARK}")
    for player in people[1:GROUP_SIZE]:
        join(group, player, player.name)
    accounts = [player for player in people if player.registered]
    for pair in zip(accounts, [*accounts[1:], accounts[0]], strict=True):
        _duel(pair, chance)
    return group


@transaction.atomic
def clear_away() -> int:
    """Gives the number of simulated players that there were."""
    Room.objects.filter(kind=Kind.DUEL, members__player__in=crowd.simulated_players()).delete()
    return crowd.remove()


def _hand(chance: Random) -> Person:
    return Person(chance, pace=chance.randint(450, 1100))


@transaction.atomic
def _play_daily(player: Player, hand: Person, chance: Random) -> None:
    run, _ = start_attempt(player)
    crowd.play_out(run, hand, chance)
    enter_run(run.id, player, player.name, player.country)


@transaction.atomic
def _duel(players: Sequence[Player], chance: Random) -> None:
    duel = open_duel([Ticket(player=player, name=player.name) for player in players])
    for player in players:
        arrive(duel, player.id)
    while round := duel.room.played.filter(state=Stage.COUNTDOWN).first():
        duel.room.played.filter(id=round.id).update(starts_at=timezone.now())
        duel.room.members.update(seen_at=timezone.now())
        advance(duel.room.id)
        for lane in round.lanes.order_by("?"):
            assert lane.run is not None
            crowd.play_out(lane.run, _hand(chance), chance)
        duel.room.members.update(seen_at=timezone.now())
        advance(duel.room.id)
    rate_duel(duel.pk)
