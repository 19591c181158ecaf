"""Queries that every game makes, compiled once.

The ORM takes longer to build a small query than the database takes to run it. So

    @Compiled
    def entries_of(run_id):
        return Entry.objects.filter(run=run_id)

is called only once, with a gap for each argument, and `entries_of(run.id)` fills the gaps and
gives the rows. The function may only pass its arguments to lookups. They are text, whole
numbers, bytes, moments or UUIDs, and None matches nothing.
"""

from collections.abc import Callable, Iterable
from contextvars import ContextVar
from datetime import datetime
from typing import Any, Generic, TypeVar, cast
from uuid import UUID

from django.db import DEFAULT_DB_ALIAS, connection
from django.db.models import Expression, Field, Model, QuerySet

from config.statements import run_prepared

Row = TypeVar("Row")

Argument = str | int | bytes | datetime | UUID | None

_fetched: ContextVar[list[Any]] = ContextVar("fetched")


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


def _compile(built: Any) -> tuple[str, Any, Iterable[Any]]:
    """Django still makes the rows, from whatever has just been fetched."""
    compiler = built.query.get_compiler(DEFAULT_DB_ALIAS)
    statement, parameters = compiler.as_sql()
    assert not compiler.has_extra_select, "Select the columns that a distinct query is ordered by."
    converters = compiler.get_converters([column for column, *_ in compiler.select])
    compiler.execute_sql = lambda *_, **__: [_fetched.get()]
    compiler.get_converters = lambda _: converters
    built.query.get_compiler = lambda *_, **__: compiler
    return statement, parameters, built._iterable_class(built)


class Compiled(Generic[Row]):
    def __init__(self, build: Callable[..., QuerySet[Any, Row]]) -> None:
        self._build = build
        self._made: tuple[str, Any, Iterable[Row]] | None = None

    def __call__(self, *arguments: Argument) -> list[Row]:
        self._made = self._made or _compile(self._build(*map(_Gap, range(len(arguments)))))
        statement, parameters, rows = self._made
        values = list(map(_as_stored, arguments))
        filled = [values[p.index] if isinstance(p, _Gap) else p for p in parameters]
        if not (fetched := run_prepared(statement, filled)):
            return []
        before = _fetched.set(fetched)
        try:
            return list(rows)
        finally:
            _fetched.reset(before)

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
