"""`backup` and `restore`: PostgreSQL's own archive format, of the local data or DATABASE_URL."""

import contextlib
import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from datetime import UTC, datetime
from pathlib import Path
from typing import IO, Any

import psycopg
from django.apps import apps
from django.core.management import call_command
from django.db import DatabaseError, connection
from psycopg import pq
from psycopg.conninfo import make_conninfo

from config.local.binaries import postgres_client
from config.local.commands.arguments import parser_for, positive
from config.local.commands.django import connected, explained_errors
from config.local.datadir import DataDirectory
from config.local.errors import LocalError, one_line

ARCHIVE_MAGIC = b"PGDMP"
EVENTS = "games_event"
DATED_NAMES = f"liarsdice-{'[0-9]' * 8}-{'[0-9]' * 6}.dump"
HOLDS_GAMES = "This database holds games, so nothing was restored: restore into a new one."
POOLED = (
    "DATABASE_URL names a pooler that shares its connections, whose settings a backup would spoil"
    " for every other client. For this command, set DATABASE_URL to PostgreSQL itself."
)
LIVE_GAMES = """\
Live games and lobbies: {count}. If play went on after this backup was made, their players may have
seen dice that will now be dealt again. In that case void them, with a superuser's name:
  liarsdice void_live_games admin"""
# A line of an archive's contents that makes, or comments on, an extension or a schema.
SHARED_OBJECT = re.compile(r"^\d+; \d+ \d+ (?:COMMENT - )?(EXTENSION|SCHEMA) (?:- )?(\S+) .*", re.M)
EXISTING = """
    SELECT 'SCHEMA', nspname FROM pg_namespace UNION SELECT 'EXTENSION', extname FROM pg_extension
"""
INSTALLABLE = """
    SELECT 'EXTENSION', name FROM pg_available_extension_versions
    WHERE current_setting('is_superuser')::bool
        OR trusted AND has_database_privilege(current_database(), 'CREATE')
"""
# Checked again under a lock, in case a game was created since `restore` looked.
GUARD = f"""
DO $$ BEGIN
  IF to_regclass('{EVENTS}') IS NOT NULL THEN
    LOCK {EVENTS};
    IF EXISTS (SELECT FROM {EVENTS}) THEN RAISE '{HOLDS_GAMES}'; END IF;
  END IF;
END $$;
"""


def backup(argv: list[str]) -> int:
    parser = parser_for("backup", "Write the whole database to a file, even while it serves.")
    parser.add_argument(
        "file",
        nargs="?",
        default=".",
        help="a file, a folder to put a dated file in, or - for standard output (default: here)",
    )
    parser.add_argument(
        "--keep",
        type=positive,
        metavar="N",
        help="afterwards, delete all but the newest N of the folder's dated backups",
    )
    arguments = parser.parse_args(argv)
    name, keep = arguments.file, arguments.keep
    if name != "-" and os.path.isdir(name):
        name = str(Path(name, f"liarsdice-{datetime.now(UTC):%Y%m%d-%H%M%S}.dump"))
    elif name.endswith("/"):
        raise LocalError(f"There is no folder {name}: make it first.")
    elif keep:
        raise LocalError(f"--keep needs a folder, and {name} is not one.")
    data = DataDirectory.from_environment()
    if not os.environ.get("DATABASE_URL") and not os.path.exists(data.cluster):
        raise LocalError(f"There is no database in {data.root} to back up.")
    with connected(), explained_errors():
        with _output(name) as output:
            _dump(output)
        # For the dashboard. A replica, a reading role or an older schema still gets its backup.
        with contextlib.suppress(DatabaseError):
            apps.get_model("games.Site").write(backed_up_at=datetime.now(UTC))
    if name != "-":
        print(f"Wrote {name}. It holds the dice of games in progress: keep it private.")
    if keep:
        _rotate(Path(name), keep)
    return 0


def _dump(output: Path | None) -> None:
    if not _is_migrated():
        raise LocalError("This database has no liarsdice tables to back up.")
    if _shares_sessions():
        raise LocalError(POOLED)
    options = ["--format=custom", "--no-password", *([f"--file={output}"] if output else [])]
    _run("pg_dump", *options, _database_option(), stdout=sys.stdout.buffer)


def _rotate(newest: Path, keep: int) -> None:
    """Delete the oldest backups beside this one. Files that someone named by hand stay."""
    others = sorted(set(newest.parent.glob(DATED_NAMES)) - {newest}, reverse=True)
    for old in others[keep - 1 :]:
        try:
            old.unlink()
        except OSError as error:
            raise LocalError(f"Cannot delete {old}: {error.strerror}.") from error
        print(f"Deleted {old}.")


def restore(argv: list[str]) -> int:
    parser = parser_for("restore", "Load a backup into a database that holds no games.")
    parser.add_argument("file", help="a file that `backup` wrote, or - for standard input")
    name = parser.parse_args(argv).file
    with _input(name) as archive, connected(), explained_errors():
        if _is_migrated() and _scalar(f"SELECT EXISTS (SELECT FROM {EVENTS})"):
            raise LocalError(HOLDS_GAMES)
        contents = _run("pg_restore", "--list", archive).decode(errors="replace")
        if f" {EVENTS} " not in contents:
            raise LocalError(f"{name} is a backup of some other application.")
        _load(archive, _ours(contents))
        call_command("migrate", interactive=False, verbosity=0)
        games = _scalar(f"SELECT count(*) FROM {EVENTS} WHERE version = 1")
        live = _scalar("SELECT count(*) FROM games_game WHERE status IN ('lobby', 'playing')")
    print(f"Restored {games} game{'' if games == 1 else 's'}. The audit command checks them.")
    if live:
        print(LIVE_GAMES.format(count=live))
    return 0


def _ours(contents: str) -> str:
    """Leave to the database's administrator what exists already, and what only they may install."""
    existing, installable = _rows(EXISTING), _rows(INSTALLABLE)

    def line_to_keep(line: re.Match[str]) -> str:
        may_make = line[1] == "SCHEMA" or line.groups() in installable
        return line[0] if may_make and line.groups() not in existing else ""

    return SHARED_OBJECT.sub(line_to_keep, contents)


def _load(archive: Path, contents: str) -> None:
    """Replace our tables with the archive's in one transaction, committed only if all of it read.

    pg_restore cannot do this alone: it would keep tables that are newer than the archive.
    """
    tables = {*connection.introspection.django_table_names(), "django_migrations"}
    drop = f"DROP TABLE IF EXISTS {', '.join(map(connection.ops.quote_name, tables))} CASCADE;\n"
    # Terse errors, because the detail of a failing row holds dice.
    options = ["--no-psqlrc", "--no-password", "--set=ON_ERROR_STOP=1", "--set=VERBOSITY=terse"]
    with tempfile.TemporaryFile() as errors, tempfile.NamedTemporaryFile() as wanted:
        Path(wanted.name).write_text(contents)
        psql = subprocess.Popen(
            [_program("psql"), *options, _database_option()],
            bufsize=0,
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=errors,
            env=_environment(),
        )
        try:
            with contextlib.suppress(BrokenPipeError), psql:
                assert psql.stdin is not None
                psql.stdin.write(f"BEGIN; SET client_min_messages = error;{GUARD}{drop}".encode())
                replace = ["--clean", "--if-exists", "--no-owner", "--no-privileges"]
                _run(
                    "pg_restore",
                    *replace,
                    f"--use-list={wanted.name}",
                    "--file=-",
                    archive,
                    stdout=psql.stdin,
                )
                # The script empties `search_path`, and a pooler would pass that on to others.
                psql.stdin.write(b"RESET ALL; COMMIT; ANALYZE;\n")
        finally:
            # If psql failed, its error is the cause: pg_restore only sees a broken pipe.
            if psql.wait() != 0:
                errors.seek(0)
                cause = one_line(errors.read().decode(errors="replace"))
                raise LocalError(f"Nothing was restored: {cause}")


@contextlib.contextmanager
def _output(name: str) -> Iterator[Path | None]:
    """A private file to write to, renamed to `name` once complete. None means standard output."""
    if name == "-":
        yield None
        return
    path = Path(name).resolve()
    try:
        if path.exists() and not (path.is_file() and _start_of(path) in (b"", ARCHIVE_MAGIC)):
            raise LocalError(f"{name} exists and is not a backup: choose another name.")
        with tempfile.TemporaryDirectory(dir=path.parent, prefix=".liarsdice-") as folder:
            draft = Path(folder, "backup")
            draft.touch(0o600)
            yield draft
            draft.replace(path)
    except OSError as error:
        raise LocalError(f"Cannot write {name}: {error.strerror}.") from error


@contextlib.contextmanager
def _input(name: str) -> Iterator[Path]:
    with tempfile.NamedTemporaryFile() as spool:
        if name == "-":
            shutil.copyfileobj(sys.stdin.buffer, spool)
            spool.flush()
        path = Path(spool.name if name == "-" else name).absolute()
        try:
            start = _start_of(path)
        except OSError as error:
            raise LocalError(f"Cannot read {name}: {error.strerror}.") from error
        if start != ARCHIVE_MAGIC:
            raise LocalError(f"{name} is not a file that `liarsdice backup` wrote.")
        yield path


def _start_of(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(len(ARCHIVE_MAGIC))


def _is_migrated() -> bool:
    return EVENTS in connection.introspection.table_names()


def _shares_sessions() -> bool:
    """Whether two connections fail to keep a server process each, as with transaction pooling."""
    parameters: dict[str, Any] = connection.get_connection_params() | {"autocommit": True}
    with psycopg.connect(**parameters) as first, psycopg.connect(**parameters) as second:
        seen = {
            (client, client.execute("SELECT pg_backend_pid()", prepare=False).fetchone())
            for client in [first, first, second] * 5
        }
    return not len(seen) == len({backend for _, backend in seen}) == 2


def _rows(query: str) -> set[tuple[Any, ...]]:
    with connection.cursor() as cursor:
        cursor.execute(query)
        return set(cursor.fetchall())


def _scalar(query: str) -> int:
    with connection.cursor() as cursor:
        cursor.execute(query)
        return int(cursor.fetchone()[0])


def _program(name: str) -> Path:
    return postgres_client(name, _scalar("SHOW server_version_num") // 10000)


def _database_option() -> str:
    # The password goes by the environment, where other users' `ps` does not show it.
    known = {option.keyword.decode() for option in pq.Conninfo.get_defaults()} - {"password"}
    given = connection.get_connection_params()
    return f"--dbname={make_conninfo(**{key: given[key] for key in known & given.keys()})}"


def _environment() -> dict[str, str]:
    password = connection.settings_dict["PASSWORD"]
    return {**os.environ, **({"PGPASSWORD": password} if password else {})}


def _run(program: str, *arguments: str | Path, stdout: IO[bytes] | int = subprocess.PIPE) -> bytes:
    result = subprocess.run(
        [_program(program), *arguments], stdout=stdout, stderr=subprocess.PIPE, env=_environment()
    )
    if result.returncode != 0:
        raise LocalError(one_line(result.stderr.decode(errors="replace") or f"{program} failed."))
    return result.stdout
