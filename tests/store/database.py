from contextlib import contextmanager

from django.db import connection, transaction

TABLES = ("games_event", "games_game", "games_player", "games_idempotencykey")


def sql(query, *parameters):
    with connection.cursor() as cursor:
        cursor.execute(query, parameters or None)
        return cursor.fetchall() if cursor.description else None


def tamper(query, *parameters):
    """Change the log past its triggers, as a superuser or a restored backup can."""
    with transaction.atomic():
        sql("SET LOCAL session_replication_role = replica")
        sql(query, *parameters)
        sql("SET LOCAL session_replication_role = origin")


def everything():
    return {table: sql(f"SELECT t::text FROM {table} t ORDER BY 1") for table in TABLES}


@contextmanager
def refusing(table, condition):
    """While this lasts, PostgreSQL rejects new rows that meet the condition, and quotes them."""
    sql(f"ALTER TABLE {table} ADD CONSTRAINT refused CHECK (NOT ({condition})) NOT VALID")
    try:
        yield
    finally:
        sql(f"ALTER TABLE {table} DROP CONSTRAINT refused")
