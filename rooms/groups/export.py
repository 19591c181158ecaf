"""A group's table as CSV, with the desk's columns."""

from leaderboard.desk.export import COLUMNS, EXPORTED, as_text, csv_lines, csv_row
from leaderboard.periods import Period
from rooms.groups.models import Group, Result
from rooms.groups.tables import GroupTables


def group_csv(group: Group, table: str, scope: str, period: Period | None) -> str:
    """Members with no result come last, so that a teacher sees who has not played."""
    names = dict(group.members_in().order_by("name").values_list("player", "name"))
    entries = [best.entry for best in GroupTables(group).bests(table, scope, period)]
    bests = Result.objects.filter(entry__in=entries, player__in=list(names)).order_by("position")
    lines = [
        csv_row(rank, names.pop(player), *figures)
        for rank, (player, *figures) in enumerate(bests.values_list("player", *EXPORTED), 1)
    ]
    lines += [(None, as_text(name), *[None] * (len(COLUMNS) - 2)) for name in names.values()]
    # Without the byte order mark, Excel does not take the file for UTF-8.
    return "\ufeff" + csv_lines([COLUMNS, *lines])
