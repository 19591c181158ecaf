"""Queries that every game makes, compiled once.

The ORM takes longer to build a small query than the database takes to run it. So

    @Compiled
    def entries_of(run_id):
        return Entry.objects.filter(run=run_id)

is called only once, with a gap for each argument, and `entries_of(run.id)` fills the gaps and
gives the rows. The function may only pass its arguments to lookups. They are text, whole
numbers, bytes or UUIDs, and None matches nothing.
"""

from collections.abc import Callable
from copy import copy
from typing import Any, Generic, TypeVar
from uuid import UUID

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import Expression, Field, QuerySet

Row = TypeVar("Row")

Argument = str | int | bytes | UUID | None


class _Gap(Expression):
    def __init__(self, index: int) -> None:
        super().__init__(Field())
        self.index = index

    def as_sql(self, *_: Any) -> tuple[str, list[Any]]:  # type: ignore[override]
        return "%s", [self]


class Compiled(Generic[Row]):
    def __init__(self, build: Callable[..., QuerySet[Any, Row]]) -> None:
        self._build = build
        self._made: tuple[QuerySet[Any, Row], Any, str, Any] | None = None

    def __call__(self, *arguments: Argument) -> list[Row]:
        if not self._made:
            built = self._build(*map(_Gap, range(len(arguments))))
            compiler = built.query.get_compiler(DEFAULT_DB_ALIAS)
            self._made = (built, compiler, *compiler.as_sql())
        built, compiler, sql, parameters = self._made
        values = [each.hex if isinstance(each, UUID) else each for each in arguments]
        filled = tuple(values[p.index] if isinstance(p, _Gap) else p for p in parameters)
        # Django still runs it and makes the rows, on this thread's connection.
        rows, compiler = built.all(), copy(compiler)
        compiler.connection, compiler.as_sql = connections[DEFAULT_DB_ALIAS], lambda: (sql, filled)
        rows.query.get_compiler = lambda *_, **__: compiler  # type: ignore[method-assign]
        return list(rows)

    def first(self, *arguments: Argument) -> Row | None:
        """For a query that has one row at most."""
        return next(iter(self(*arguments)), None)
