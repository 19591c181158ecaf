"""Making a run public without entering it, and private again."""

from uuid import UUID

from django.db import transaction
from django.utils.translation import gettext

from accounts.models import Player
from config.refusal import Refusal
from games.models import Run, Status
from games.runs import lock_own_run
from leaderboard.models import Entry


@transaction.atomic
def set_shared(run_id: UUID, player: Player | None, *, shared: bool) -> Run:
    run = lock_own_run(run_id, player)
    if shared and run.status == Status.PLAYING:
        raise Refusal(gettext("Finish the game before you share it."), "still_playing", status=409)
    if not shared and Entry.objects.filter(run=run, withdrawn=False).exists():
        raise Refusal(
            gettext("A game that was entered stays open to watch."), "entered", status=409
        )
    run.shared = shared
    run.save(update_fields=["shared"])
    return run
