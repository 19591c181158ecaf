"""A table as CSV."""

import csv
import io
from collections.abc import Iterable, Iterator, Sequence

import regex

from games.models import shown_time
from leaderboard.models import Standing

COLUMNS = ("rank", "name", "country", "score", "time", "marked", "finished", "run")
ROWS_AT_ONCE = 2_000
# What starts a formula in a spreadsheet, in either width and behind anything that cannot be seen.
_FORMULA = regex.compile(r"[\s\p{Default_Ignorable_Code_Point}]*[-=+@－＝＋＠]")


def table_csv(table: str, scope: str) -> Iterator[str]:
    """In pieces, so that no table is ever in memory as a whole."""
    # Without the byte order mark, Excel does not take the file for UTF-8.
    yield "\ufeff" + _lines([COLUMNS])
    standings = Standing.objects.filter(table=table, scope=scope).order_by("position")
    of_run = ("outcome", "ranked_time", "marked", "ended_at", "id")
    fields = ("name", "country", *(f"run__{field}" for field in of_run))
    found = standings.values_list("position", *(f"entry__{field}" for field in fields))
    rank, after = 1, b""
    while piece := list(found.filter(position__gt=after)[:ROWS_AT_ONCE]):
        yield _lines(
            (
                place,
                as_text(name),
                country,
                outcome.get("score"),
                shown_time(outcome, time),
                int(marked),
                ended.isoformat(timespec="seconds"),
                run,
            )
            for place, (_, name, country, outcome, time, marked, ended, run) in enumerate(
                piece, rank
            )
        )
        rank, after = rank + len(piece), bytes(piece[-1][0])


def as_text(name: str) -> str:
    return f"'{name}" if _FORMULA.match(name) else name


def _lines(rows: Iterable[Sequence[object]]) -> str:
    text = io.StringIO()
    # Quoted, so that a spreadsheet that splits at semicolons starts no cell inside a name.
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows(rows)
    return text.getvalue()
