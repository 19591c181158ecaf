"""A player's stars. The server works them out from the moves, and they only ever rise."""

import json
from collections.abc import Iterable

from django.db import transaction
from django.db.models import Sum
from django.utils.translation import gettext

from accounts.models import Player
from accounts.players import lock_player
from config.refusal import Refusal
from games.quota import ROW, Charge, free
from games.rules.replay import ReplayError, check_moves, resume
from journey.levels import LEVELS
from journey.models import PassedLevel


def stars_of(player: Player | None) -> dict[int, int]:
    """By level. One that was skipped has 0."""
    return dict(player.levels.order_by("level").values_list("level", "stars")) if player else {}


def total_stars(player: Player) -> int:
    return int(player.levels.aggregate(total=Sum("stars", default=0))["total"])


def checked_level(number: int, moves: list[object]) -> PassedLevel:
    """An unsaved PassedLevel, once its moves are seen to solve it. With no moves it is skipped."""
    if not (level := LEVELS.get(number)):
        sentence = gettext("The journey has no level %(number)d.") % {"number": number}
        raise Refusal(sentence, "not_found", field="level")
    try:
        stars = level.stars_for(resume({**level.header, "moves": moves}, 0).outcome())
    except ReplayError as error:
        raise Refusal(str(error), "bad_replay", field="moves") from None
    if moves and not stars:
        raise Refusal(gettext("These moves do not solve the level."), "unsolved", field="moves")
    return PassedLevel(level=number, stars=stars, moves=check_moves(level.header["game"], moves))


@transaction.atomic
def keep_best(player: Player, games: Iterable[PassedLevel], *, charge: Charge = free) -> None:
    """Keep each game that has more stars than its level had. Safe to repeat."""
    lock_player(player)
    held = stars_of(player)
    better = {
        game.level: PassedLevel(player=player, level=game.level, stars=game.stars, moves=game.moves)
        for game in sorted(games, key=lambda game: game.stars)
        if game.stars > held.get(game.level, -1)
    }
    charge(sum(ROW + len(json.dumps(game.moves)) for game in better.values()))
    PassedLevel.objects.bulk_create(
        better.values(),
        update_conflicts=True,
        unique_fields=["player", "level"],
        update_fields=["stars", "moves"],
    )


def merge_stars(guest: Player, player: Player) -> None:
    keep_best(player, guest.levels.all())
