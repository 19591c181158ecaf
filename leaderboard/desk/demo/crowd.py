"""Filling the site with simulated players, whose games take the same path as anyone's."""

from collections.abc import Iterator, Mapping, Sequence
from datetime import timedelta
from itertools import groupby
from random import Random
from typing import Any

from django.db import transaction
from django.db.models import F, QuerySet
from django.utils import timezone

from accounts.data import delete_player
from accounts.models import Player, User
from games.catalog import FLOW, PIPES, RUSH, RankedGame
from games.log import append_moves
from games.models import Run
from games.rules.game import Move
from games.rules.replay import replay
from games.runs import deal_run
from games.verification import verify_run
from leaderboard.desk.demo import tactics
from leaderboard.desk.demo.hands import Hand, Person, Script
from leaderboard.desk.models import About, Ruling, Simulated
from leaderboard.desk.reports import file_report
from leaderboard.entries import enter_run

Choice = tuple[RankedGame, Mapping[str, Any]]

MARK = " (sim)"
SEND_EVERY = 5_000
# The first so many people have an account.
ACCOUNTS = 6

PEOPLE = {
    **{"Mira": "DE", "Kenji": "JP", "Amara": "NG", "Léa": "FR", "Tiago": "BR", "Priya": "IN"},
    **{"Noah": "US", "Оля": "UA", "Isla": "GB", "민준": "KR", "Jonas": "DE", "ليلى": "EG"},
    **{"Sofía": "MX", "Ruby": "US", "Arta": "XK", "Finn": "GB", "さくら": "JP", "Emil": "DE"},
}
RUSH_CLASSIC: Choice = (RUSH, {"mode": "classic"})
CLASSIC_6: Choice = (PIPES, {"size": 6, "wrap": False})
OTHER_GAMES: Sequence[Choice] = (
    (RUSH, {"mode": "rush"}),
    (PIPES, {"size": 5, "wrap": False}),
    (PIPES, {"size": 6, "wrap": True}),
    (FLOW, {"size": 5, "wrap": False, "speed": "steady"}),
)
# Each with its game, and its shortest and longest gap.
SCRIPTS: Mapping[str, tuple[Choice, int, int]] = {
    "Clockwork": (RUSH_CLASSIC, 349, 351),
    "Blur": ((PIPES, {"size": 9, "wrap": False}), 20, 60),
    "Oracle": (CLASSIC_6, 110, 240),
}


def simulated_players() -> QuerySet[Player]:
    return Player.objects.filter(simulated__isnull=False)


def fill(count: int, chance: Random) -> Iterator[Player]:
    """Add so many people, and the scripts. Gives each player once their games are played."""
    names, people = list(PEOPLE), []
    for number in range(count):
        lap, name = number // len(names), names[number % len(names)]
        player = _join(
            f"{name} {lap + 1}" if lap else name, PEOPLE[name], registered=number < ACCOUNTS
        )
        hand = Person(chance, pace=chance.randint(450, 1100))
        games = [RUSH_CLASSIC, RUSH_CLASSIC, *chance.sample(OTHER_GAMES, 2), CLASSIC_6]
        people.append((player, [play(player, game, hand, chance) for game in games][-1]))
        yield player
    for name, (game, shortest, longest) in SCRIPTS.items():
        player = _join(name, chance.choice(list(PEOPLE.values())))
        play(player, game, Script(chance, shortest, longest), chance)
        yield player

    (first, first_run), (second, second_run), *_ = people
    file_report(first_run.id, second, About.RUN, "Simulated: nobody is that quick.")
    file_report(second_run.id, first, About.NAME, "Simulated: I think this name is rude.")


@transaction.atomic
def remove() -> int:
    """Delete the simulated players with all that is theirs, and say how many there were."""
    count = simulated_players().count()
    names = simulated_players().values("guest_name")
    Ruling.objects.filter(run=None, player=None, name__in=names).delete()
    for player in simulated_players():
        delete_player(player)
    return count


@transaction.atomic
def _join(name: str, country: str, *, registered: bool = False) -> Player:
    # With no password and no address, nobody can sign in as it.
    user = User.objects.create_user(name + MARK) if registered else None
    player = Player.objects.create(user=user, guest_name=name + MARK, country=country)
    Simulated.objects.create(player=player)
    return player


# One transaction, so that a running site never sees a game half played.
@transaction.atomic
def play(player: Player, choice: Choice, hand: Hand, chance: Random, days_ago: int = 0) -> Run:
    run = deal_run(player, *choice)
    play_out(run, hand, chance, days_ago)
    return enter_run(run.id, player, player.name, player.country)


def play_out(run: Run, hand: Hand, chance: Random, days_ago: int = 0) -> None:
    """From its start to its verdict."""
    moves = tactics.play(run.header, hand, levels=chance.randint(2, 5))
    outcome = replay({**run.header, "moves": moves})
    sent = 0
    for due, batch in _batches(moves, outcome["time"]):
        _set_clock(run, due + chance.randint(20, 400))
        append_moves(run.id, run.player, sent, batch)
        sent += len(batch)
    _set_clock(run, outcome["time"] + 400)
    append_moves(run.id, run.player, sent, [], outcome=outcome)
    back = timedelta(days_ago)
    Run.objects.filter(id=run.id).update(
        started_at=F("started_at") - back, ended_at=F("ended_at") - back
    )
    verify_run(run.id)


def _batches(moves: Sequence[Move], end: int) -> Iterator[tuple[int, list[Move]]]:
    """As a page sends them, each with the game time at which it leaves."""
    for period, batch in groupby(moves, lambda move: move[0] // SEND_EVERY + 1):
        yield min(period * SEND_EVERY, end), list(batch)


def _set_clock(run: Run, elapsed: int) -> None:
    """Move the run's start back, since nobody wants to wait for the game to be played."""
    started = timezone.now() - timedelta(milliseconds=elapsed)
    Run.objects.filter(id=run.id).update(started_at=started)
