"""Queries that every game makes, compiled once.

The ORM takes longer to build a small query than the database takes to run it. So

    @Compiled
    def entries_of(run_id):
        return Entry.objects.filter(run=run_id)

is called only once, with a gap for each argument, and `entries_of(run.id)` fills the gaps and
gives the rows. The function may only pass its arguments to lookups. They are text, whole
numbers, bytes, moments or UUIDs, and None matches nothing.
"""

from collections.abc import Callable
from copy import copy
from datetime import datetime
from typing import Any, Generic, TypeVar, cast
from uuid import UUID

from django.db import DEFAULT_DB_ALIAS, connection, connections
from django.db.models import Expression, Field, Model, QuerySet

Row = TypeVar("Row")

Argument = str | int | bytes | datetime | UUID | None


class _Gap(Expression):
    def __init__(self, index: int) -> None:
        super().__init__(Field())
        self.index = index

    def as_sql(self, *_: Any) -> tuple[str, list[Any]]:  # type: ignore[override]
        return "%s", [self]


def _as_stored(argument: Argument) -> object:
    if isinstance(argument, datetime):
        return connection.ops.adapt_datetimefield_value(argument)
    return argument.hex if isinstance(argument, UUID) else argument


class Compiled(Generic[Row]):
    def __init__(self, build: Callable[..., QuerySet[Any, Row]]) -> None:
        self._build = build
        self._made: tuple[QuerySet[Any, Row], Any, str, Any] | None = None

    def __call__(self, *arguments: Argument) -> list[Row]:
        if not self._made:
            built = self._build(*map(_Gap, range(len(arguments))))
            compiler = built.query.get_compiler(DEFAULT_DB_ALIAS)
            statement, gaps = compiler.as_sql()
            self._made = (built, compiler, statement, gaps)
        built, compiler, sql, parameters = self._made
        values = list(map(_as_stored, arguments))
        filled = tuple(values[p.index] if isinstance(p, _Gap) else p for p in parameters)
        # Django still runs it and makes the rows, on this thread's connection.
        rows, compiler = built.all(), copy(compiler)
        compiler.connection, compiler.as_sql = connections[DEFAULT_DB_ALIAS], lambda: (sql, filled)
        rows.query.get_compiler = lambda *_, **__: compiler  # type: ignore[method-assign]
        return list(rows)

    def first(self, *arguments: Argument) -> Row | None:
        """For a query that has one row at most."""
        return next(iter(self(*arguments)), None)

    def related(self, row: Model, name: str) -> Row | None:
        """As `getattr(row, name, None)`, for the query that follows that one-to-one link back."""
        link: Any = row._meta.get_field(name)
        if not link.is_cached(row):
            link.set_cached_value(row, found := self.first(row.pk))
            if found:
                link.field.set_cached_value(found, row)
        return cast("Row | None", link.get_cached_value(row))
