"""Writing rows more quickly than the ORM does."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any, TypeVar

from django.db import DEFAULT_DB_ALIAS, connection, connections
from django.db.models import Model

from config.statements import run_prepared

T = TypeVar("T")

SLICE = 2_000


def in_slices(values: Sequence[T]) -> Iterator[Sequence[T]]:
    """Each is short enough to be a statement's parameters."""
    return (values[start : start + SLICE] for start in range(0, len(values), SLICE))


def update_row(row: Model, names: Sequence[str]) -> None:
    """As `save(update_fields=names)`, in a third of the time."""
    statement, fields = _update_of(type(row), tuple(names))
    run_prepared(statement, _values_of(row, fields))


def update_rows(rows: Sequence[Model], names: Sequence[str]) -> None:
    """As `bulk_update`, which takes over ten times as long to build its statement."""
    if rows:
        statement, fields = _update_of(type(rows[0]), tuple(names))
        with connection.cursor() as cursor:
            cursor.executemany(statement, [_values_of(row, fields) for row in rows])


@cache
def _update_of(model: type[Model], names: tuple[str, ...]) -> tuple[str, list[Any]]:
    meta, quote = model._meta, connection.ops.quote_name
    fields: list[Any] = [*map(meta.get_field, names), meta.pk]
    *changes, which = (f"{quote(field.column)} = %s" for field in fields)
    return f"UPDATE {quote(meta.db_table)} SET {', '.join(changes)} WHERE {which}", fields


def _values_of(row: Model, fields: Sequence[Any]) -> list[Any]:
    database = connections[DEFAULT_DB_ALIAS]
    return [field.get_db_prep_save(getattr(row, field.attname), database) for field in fields]


def placeholders(rows: Sequence[Sequence[object]]) -> str:
    """What follows VALUES in a statement that is given these rows' values."""
    return ", ".join([f"({', '.join(['%s'] * len(rows[0]))})"] * len(rows))
