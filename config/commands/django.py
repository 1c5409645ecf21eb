"""Django's own commands, on the same data as `serve`."""

import contextlib
from collections.abc import Iterator

from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line
from django.db import OperationalError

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
    with database_available():
        return run_django(argv)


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
