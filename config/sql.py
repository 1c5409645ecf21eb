"""Plain SQL, for the queries that every game makes. The ORM would triple their cost."""

from typing import Any

from django.db import connection


def rows(sql: str, *values: Any) -> list[tuple[Any, ...]]:
    with connection.cursor() as cursor:
        cursor.execute(sql, values)
        return cursor.fetchall()


def first_row(sql: str, *values: Any) -> tuple[Any, ...] | None:
    return next(iter(rows(sql, *values)), None)
