"""The periods and a group for the big table of `table_rows`, written straight to the database.

All of its entries ended on one day, so that day, its week and its month are as big as the table.
"""

from random import Random

from django.db import connection, transaction

from accounts.models import Player, User
from benchmarks.table_rows import FINISH, TABLE
from games.models import Run
from leaderboard.models import Entry
from leaderboard.periods import periods_at
from rooms.groups.members import MOST_MEMBERS, make_group
from rooms.groups.models import GroupMember
from rooms.groups.results import copy_results

_COPY = """
    INSERT INTO leaderboard_period{model} ("table", scope, {columns})
    SELECT "table", %s || scope || %s, {columns} FROM leaderboard_{model}
"""
_COLUMNS = {"standing": "holder, entry_id, position", "bucket": 'start, "count"'}


def fill_periods() -> None:
    with transaction.atomic(), connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            cursor.execute("SET LOCAL session_replication_role = replica")
        for period in periods_at(FINISH):
            before, after = period.scope("|").split("|")
            for model, columns in _COLUMNS.items():
                cursor.execute(_COPY.format(model=model, columns=columns), [before, after])


@transaction.atomic
def fill_group(games_each: int) -> str:
    """With room for one more member. Each takes over some of the entries. Gives its code."""
    group = make_group(Player.objects.create(user=User.objects.create_user("Owner")), "Big")
    players = Player.objects.bulk_create(Player() for _ in range(MOST_MEMBERS - 2))
    GroupMember.objects.bulk_create(
        GroupMember(group=group, player=player, name=f"Member {n}")
        for n, player in enumerate(players)
    )
    entries = Entry.objects.filter(table=TABLE).count()
    ids = Random(1).sample(range(1, entries + 1), min(entries, games_each * len(players)))
    for n, player in enumerate(players):
        Run.objects.filter(entry__in=ids[n :: len(players)]).update(player=player)
        copy_results(player)
    return group.code


def vacuum() -> None:
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute("VACUUM ANALYZE")
            cursor.execute("CHECKPOINT")
