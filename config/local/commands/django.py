"""Django's own commands, on the same data as `serve`."""

import contextlib
import difflib
import os
from collections.abc import Iterator

import django
import psycopg
from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line, get_commands
from django.db import OperationalError, ProgrammingError, connection

from config.cli import COMMANDS
from config.local.errors import LocalError, one_line
from config.local.services import database_available

NEED_NO_DATABASE = {
    "--version",
    "check",
    "collectstatic",
    "compilemessages",
    "diffsettings",
    "findstatic",
    "help",
    "makemessages",
    "spectacular",
    "startapp",
    "version",
}


def manage(argv: list[str]) -> int:
    only_help = "--help" in argv or "-h" in argv
    if only_help or (argv[0] in NEED_NO_DATABASE and "--database" not in " ".join(argv)):
        return run_django(argv)
    _require_known(argv[0])
    with connected():
        return run_django(argv)


@contextlib.contextmanager
def on_services() -> Iterator[None]:
    """Load the settings with the services running, and disconnect before they stop."""
    with database_available():
        with explained_errors():
            connection.get_connection_params()  # Loads the settings, which checks them.
        try:
            yield
        finally:
            # The pool connects in the background, and would log that the database went away.
            connection.close()
            connection.close_pool()  # type: ignore[attr-defined]


@contextlib.contextmanager
def connected() -> Iterator[None]:
    """Set Django up on a database that answers."""
    with on_services():
        with explained_errors():
            django.setup()
        try:
            # Not through the pool, which would report any failure as a timeout.
            psycopg.connect(**connection.get_connection_params()).close()
        except (psycopg.OperationalError, psycopg.ProgrammingError) as error:
            raise LocalError(f"Cannot reach the database: {one_line(error)}") from error
        yield


def _require_known(name: str) -> None:
    """Catch a typing mistake before it starts a database."""
    if name == "test":
        raise LocalError("The tests run under pytest: use `./run test` in a checkout.")
    configured = dict(os.environ)
    with explained_errors():
        django.setup()
    # Loading the settings set DATABASE_URL, which would keep the private services from starting.
    os.environ.clear()
    os.environ.update(configured)
    if name not in get_commands():
        close = difflib.get_close_matches(name, [*COMMANDS, *get_commands()], n=1)
        hint = f"Did you mean {close[0]}?" if close else "`liarsdice --help` lists the commands."
        raise LocalError(f"There is no command {name!r}. {hint}")


def run_django(argv: list[str]) -> int:
    with contextlib.nullcontext() if "--traceback" in argv else explained_errors():
        execute_from_command_line(["liarsdice", *argv])
    return 0


@contextlib.contextmanager
def explained_errors() -> Iterator[None]:
    """Mistakes in the environment get a line, where Django would give a traceback."""
    try:
        yield
    except ImproperlyConfigured as error:
        raise LocalError(one_line(error)) from error
    except OperationalError as error:
        raise LocalError(f"Cannot use the database: {one_line(error)}") from error
    except ProgrammingError as error:
        if not isinstance(error.__cause__, psycopg.errors.UndefinedTable):
            raise
        raise LocalError(
            "The database lacks liarsdice's tables. Run `liarsdice migrate`, or check"
            " --data-dir and DATABASE_URL."
        ) from error
