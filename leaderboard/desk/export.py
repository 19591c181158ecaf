"""A table as CSV."""

import csv
import io
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

import regex

from games.models import shown_time
from leaderboard.models import Standing

COLUMNS = ("rank", "name", "country", "score", "time", "marked", "finished", "run")
# What `csv_row` takes after the name.
_OF_RUN = ("outcome", "ranked_time", "marked", "ended_at", "id")
EXPORTED = ("entry__country", *(f"entry__run__{field}" for field in _OF_RUN))
ROWS_AT_ONCE = 2_000
# What starts a formula in a spreadsheet, in either width and behind anything that cannot be seen.
_FORMULA = regex.compile(r"[\s\p{Default_Ignorable_Code_Point}]*[-=+@－＝＋＠]")


def table_csv(table: str, scope: str) -> Iterator[str]:
    """In pieces, so that no table is ever in memory as a whole."""
    # Without the byte order mark, Excel does not take the file for UTF-8.
    yield "\ufeff" + csv_lines([COLUMNS])
    standings = Standing.objects.filter(table=table, scope=scope).order_by("position")
    found = standings.values_list("position", "entry__name", *EXPORTED)
    rank, after = 1, b""
    while piece := list(found.filter(position__gt=after)[:ROWS_AT_ONCE]):
        yield csv_lines(csv_row(place, *row[1:]) for place, row in enumerate(piece, rank))
        rank, after = rank + len(piece), bytes(piece[-1][0])


def csv_row(rank: int, name: str, *exported: Any) -> Sequence[object]:
    country, outcome, time, marked, ended, run = exported
    result = outcome.get("score"), shown_time(outcome, time), int(marked)
    return rank, as_text(name), country, *result, ended.isoformat(timespec="seconds"), run


def as_text(name: str) -> str:
    return f"'{name}" if _FORMULA.match(name) else name


def csv_lines(rows: Iterable[Sequence[object]]) -> str:
    text = io.StringIO()
    # Quoted, so that a spreadsheet that splits at semicolons starts no cell inside a name.
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows(rows)
    return text.getvalue()
