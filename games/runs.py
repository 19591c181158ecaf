"""Starting, finding and ending runs."""

from collections.abc import Mapping
from datetime import datetime
from typing import Any
from uuid import UUID

from django.db import transaction
from django.utils.translation import gettext

from accounts.models import Player
from config.celery import enqueue
from config.compiled import Compiled
from config.refusal import Refusal
from config.rows import update_row
from games.catalog import RankedGame
from games.models import Run, Status
from games.verification import verify

_own = Compiled(lambda id, player: Run.objects.filter(id=id, player=player))
_own_locked = Compiled(
    lambda id, player: Run.objects.select_for_update().filter(id=id, player=player)
)


def deal_run(
    player: Player, game: RankedGame, options: Mapping[str, Any], *, forfeit: bool = True
) -> Run:
    dealt, table, may_pause = game.deal(**options), game.table(**options), game.may_pause(options)
    return start_run(player, game, dealt, table=table, may_pause=may_pause, forfeit=forfeit)


@transaction.atomic
def start_run(
    player: Player,
    game: RankedGame,
    dealt: Mapping[str, Any],
    *,
    table: str,
    may_pause: bool = False,
    secret_until: datetime | None = None,
    forfeit: bool = True,
) -> Run:
    """Start the clock. `dealt` is the header without its version and game."""
    from sequences.runs import begin_run

    run = Run.objects.create(
        player=player,
        game=game.name,
        header={"version": game.version, "game": game.name, **dealt},
        table=table,
        may_pause=may_pause,
        secret_until=secret_until,
    )
    begin_run(run, forfeit=forfeit)
    return run


def readable_run(run_id: UUID, player: Player | None) -> Run:
    """A run for its player, or for anyone once it is shared and no longer secret."""
    run = Run.objects.filter(id=run_id).first()
    if run and player and run.player_id == player.id:
        return run
    if not run or not run.shared:
        raise no_such_run()
    if run.secret:
        raise Refusal(gettext("This game is still secret. Come back later."), "secret", status=404)
    return run


def own_run(run_id: UUID, player: Player) -> Run | None:
    if run := _own.first(run_id, player.id):
        run.player = player
    return run


def lock_own_run(run_id: UUID, player: Player | None) -> Run:
    """The player's run, which nobody else can change until this transaction ends."""
    if not player or not (run := _own_locked.first(UUID(str(run_id)), player.id)):
        raise no_such_run()
    run.player = player
    return run


def end_run(run: Run, at: datetime, claimed_outcome: Mapping[str, Any] | None = None) -> None:
    """Close a locked run's log and have it verified: as it stands, if nothing is claimed."""
    if run.status != Status.PLAYING:
        return
    run.status, run.ended_at, run.claimed_outcome = Status.PENDING, at, claimed_outcome
    update_row(run, ["status", "ended_at", "claimed_outcome"])
    enqueue(verify, str(run.id))


def no_such_run() -> Refusal:
    return Refusal(gettext("There is no such game, or it is private."), "not_found", status=404)
