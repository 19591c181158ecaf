"""Writing many rows at a time."""

from collections.abc import Iterator, Sequence
from typing import TypeVar

from django.db import connection
from django.db.models import Model

T = TypeVar("T")

SLICE = 2_000


def in_slices(values: Sequence[T]) -> Iterator[Sequence[T]]:
    """Each is short enough to be a statement's parameters."""
    return (values[start : start + SLICE] for start in range(0, len(values), SLICE))


def update_rows(rows: Sequence[Model], names: Sequence[str]) -> None:
    """As `bulk_update`, which takes over ten times as long to build its statement."""
    if not rows:
        return
    meta, quote = rows[0]._meta, connection.ops.quote_name
    fields = [*(field for field in meta.concrete_fields if field.name in names), meta.pk]
    *changes, which = (f"{quote(str(field.column))} = %s" for field in fields)
    with connection.cursor() as cursor:
        cursor.executemany(
            f"UPDATE {quote(meta.db_table)} SET {', '.join(changes)} WHERE {which}",
            [
                [field.get_db_prep_save(getattr(row, field.attname), cursor.db) for field in fields]
                for row in rows
            ],
        )


def placeholders(rows: Sequence[Sequence[object]]) -> str:
    """What follows VALUES in a statement that is given these rows' values."""
    return ", ".join([f"({', '.join(['%s'] * len(rows[0]))})"] * len(rows))
