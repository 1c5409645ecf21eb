"""Plain SQL, for what the ORM cannot say, and for what runs too often to be compiled each time."""

from typing import Any

from django.db import connection


def rows(query: str, *values: Any) -> list[tuple[Any, ...]]:
    with connection.cursor() as cursor:
        cursor.execute(query, values)
        return list(cursor.fetchall())


def first_row(query: str, *values: Any) -> tuple[Any, ...] | None:
    return next(iter(rows(query, *values)), None)
