"""The `liarsdice` command. A subcommand is imported only when it is run."""

import atexit
import gc
import importlib
import os
import sys
from typing import NamedTuple

from config.local.environment import ONE_BLAS_THREAD
from config.local.errors import LocalError


class Command(NamedTuple):
    function: str
    summary: str


COMMANDS = {
    "serve": Command(
        "config.local.commands.serve:serve", "run everything on this machine (the default)"
    ),
    "demo": Command(
        "config.local.commands.serve:demo", "serve throw-away sample games and players"
    ),
    "web": Command("config.local.commands.parts:web", "run the web server alone"),
    "worker": Command("config.local.commands.parts:worker", "run a Celery worker alone"),
    "beat": Command("config.local.commands.parts:beat", "run the sweeper alone"),
    "backup": Command("config.local.commands.backup:backup", "write the database to a file"),
    "restore": Command("config.local.commands.backup:restore", "load a backup into a new database"),
    "verify": Command("games.review.verify:main", "check an exported game, with no server"),
    "arena": Command("games.cpu.arena:main", "play computer players against each other"),
    "bot": Command("games.runner.command:main", "play online as a bot, with a function of yours"),
    "train": Command("games.cpu.training:main", "train the hard computer player"),
}
DJANGO_COMMANDS = {
    "migrate": "bring the database's tables up to date",
    "audit": "replay and check every stored game",
}


def usage() -> str:
    summaries = {name: command.summary for name, command in COMMANDS.items()} | DJANGO_COMMANDS
    return "\n".join(
        [
            "usage: liarsdice [COMMAND] [--data-dir DIR] [OPTIONS]",
            "",
            *(f"  {name:<9}{summary}" for name, summary in summaries.items()),
            "",
            "`liarsdice COMMAND --help` lists a command's options. Django's commands work too,",
            "on the same data: createsuperuser, dbshell, shell and the rest of `liarsdice help`.",
        ]
    )


def main(argv: list[str] | None = None) -> int:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
    for name, value in ONE_BLAS_THREAD.items():
        os.environ.setdefault(name, value)
    # Otherwise Python spends a quarter of a short command collecting Django's modules at exit.
    atexit.register(gc.freeze)
    try:
        return _dispatch(_take_data_dir(sys.argv[1:] if argv is None else argv))
    except LocalError as error:
        print(f"liarsdice: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130


def _dispatch(argv: list[str]) -> int:
    if argv[:1] in (["--help"], ["-h"]):
        print(usage())
        return 0
    if argv[:1] == ["--version"]:
        from importlib.metadata import version

        print("liarsdice", version("liarsdice"))
        return 0
    if not argv or argv[0].startswith("-"):
        argv = ["serve", *argv]
    if command := COMMANDS.get(argv[0]):
        target, argv = command.function, argv[1:]
    else:
        target = "config.local.commands.django:manage"
    module, _, function = target.partition(":")
    code: int = getattr(importlib.import_module(module), function)(argv)
    return code


def _take_data_dir(argv: list[str]) -> list[str]:
    """Every command accepts --data-dir, which Django's own parsers would refuse."""
    rest = []
    words = iter(argv)
    for word in words:
        option, equals, value = word.partition("=")
        if option != "--data-dir":
            rest.append(word)
        elif folder := value if equals else next(words, ""):
            os.environ["LIARSDICE_DATA_DIR"] = folder
        else:
            raise LocalError("--data-dir needs a folder.")
    return rest


if __name__ == "__main__":
    sys.exit(main())
