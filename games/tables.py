"""A table's key, and the name that stands for it in the database and in addresses."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from functools import cache
from typing import Any

from games.catalog import SERIES, definitions, table_kinds
from games.definition import Definition, TableKind, combinations


@dataclass(frozen=True)
class TableKey:
    game: str
    options: Mapping[str, Any]
    # The first day of its period. None for a table of all time.
    period: date | None = None

    @property
    def definition(self) -> Definition:
        return definitions()[self.game]

    @property
    def kind(self) -> TableKind:
        for game, kind in table_kinds():
            is_like = game.name == self.game and bool(kind.period) == bool(self.period)
            if is_like and kind.takes(self.options):
                return kind
        raise LookupError(f"There is no table for {self}.")

    @property
    def name(self) -> str:
        return self._fill(self.kind.name, self.options)

    @property
    def title(self) -> str:
        kind = self.kind
        words = {name: kind.words.get(choice, choice) for name, choice in self.options.items()}
        return self._fill(str(kind.title), words)

    def _fill(self, text: str, gaps: Mapping[str, Any]) -> str:
        return text.format(**gaps, period=self.period)


def read_table(name: str) -> TableKey | None:
    """None unless that is exactly the name of a table."""
    if key := _tables_of_all_time().get(name):
        return key
    for series in SERIES:
        before, _, after = series.tables.name.partition("{period}")
        for options in combinations(series.tables.options):
            period = name.removeprefix(before.format(**options)).removesuffix(after)
            with suppress(ValueError):
                start = series.start_of(date.fromisoformat(period))
                key = TableKey(series.game.name, options, start)
                if key.name == name:
                    return key
    return None


@cache
def _tables_of_all_time() -> dict[str, TableKey]:
    keys = (
        TableKey(game.name, options)
        for game in definitions().values()
        for kind in game.table_kinds
        for options in combinations(kind.options)
    )
    return {key.name: key for key in keys}
