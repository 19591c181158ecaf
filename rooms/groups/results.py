"""Keeping the copies of members' entries.

Those of someone who has left every group are read by nobody, and are made afresh on joining.
"""

from django.db import connection, transaction

from accounts.models import Player
from accounts.players import lock_player
from config.statements import run_prepared
from leaderboard.models import Entry
from rooms.groups.models import Result

_COPY = """
    INSERT INTO groups_result (entry_id, player, "table", country, finished, position)
    SELECT entry.id, run.player_id, entry."table", entry.country, run.ended_at, entry.position
    FROM leaderboard_entry AS entry JOIN games_run AS run ON run.id = entry.run_id
    WHERE {which} = %s AND entry.position IS NOT NULL
        AND EXISTS (SELECT 1 FROM groups_groupmember WHERE player_id = run.player_id)
    ON CONFLICT (entry_id) DO UPDATE SET player = excluded.player, country = excluded.country,
        finished = excluded.finished, position = excluded.position
"""


def copy_result(entry: Entry) -> None:
    """For one that has just been saved, whose run is locked. It costs one statement."""
    if entry.position is None:
        run_prepared("DELETE FROM groups_result WHERE entry_id = %s", [entry.id])
    else:
        run_prepared(_COPY.format(which="entry.id"), [entry.id])


def copy_results(player: Player) -> None:
    """All of a player's, whose runs are locked."""
    forget_results(player)
    with connection.cursor() as cursor:
        cursor.execute(_COPY.format(which="run.player_id"), [player.id.hex])


@transaction.atomic
def copy_afresh(player: Player) -> None:
    """Safe beside a live site."""
    lock_player(player)
    list(player.runs.select_for_update().values_list("move_count"))
    copy_results(player)


def rebuild_results() -> None:
    for player in Player.objects.filter(group_memberships__isnull=False).distinct():
        copy_afresh(player)


def forget_results(player: Player) -> None:
    Result.objects.filter(player=player.id).delete()
