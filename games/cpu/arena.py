"""`liarsdice arena`: play levels and your own bots against each other, in memory."""

import argparse
import contextlib
import importlib.util
import json
import os
import random
import sys
import time
import traceback
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from importlib.machinery import SourceFileLoader
from pathlib import Path
from types import ModuleType
from typing import Any

import numpy as np
from rich.console import Console
from rich.progress import track
from rich.table import Table
from rich.text import Text

from games.cpu.match import Bot, IllegalMove, bot_of, play_game
from games.cpu.record import Json
from games.engine import LEVELS, PRESETS, Rules
from games.engine.table.setup import MAX_DICE, MAX_SEATS, MIN_DICE, MIN_SEATS

_Z95 = 1.959964


class ArenaError(Exception):
    """Stops the run; the message is for the bot's author."""


@dataclass
class Entrant:
    name: str
    bot: Bot
    wins: int = 0
    seconds: list[float] = field(default_factory=list)

    def __call__(self, view: Json, events: Sequence[Json]) -> object:
        began = time.perf_counter()
        move = self.bot(view, events)
        self.seconds.append(time.perf_counter() - began)
        return move

    def result(self, games: int) -> dict[str, Any]:
        return {
            "name": self.name,
            "wins": self.wins,
            "win_rate": self.wins / games,
            "ci95": [round(bound, 4) for bound in wilson_interval(self.wins, games)],
            "move_ms_p99": round(1000 * float(np.percentile(self.seconds or [0], 99)), 3),
        }


@dataclass
class _Folder:
    """Where a seat's bot lives. Two bots may each have a `model.py`, so each sees only its own."""

    path: Path
    helpers: dict[str, ModuleType] = field(default_factory=dict)

    @contextlib.contextmanager
    def importable(self) -> Iterator[None]:
        sys.path.insert(0, str(self.path))
        sys.modules.update(self.helpers)
        loaded = len(sys.modules)
        try:
            yield
        finally:
            # Most moves import nothing, and this is inside the time that a move is charged.
            if len(sys.modules) > loaded:
                imported = list(sys.modules.items())[loaded:]
                self.helpers |= {name: module for name, module in imported if self._holds(name)}
            for name in self.helpers:
                sys.modules.pop(name, None)
            with contextlib.suppress(ValueError):
                sys.path.remove(str(self.path))

    def _holds(self, name: str) -> bool:
        package = sys.modules.get(name.partition(".")[0])
        places = getattr(package, "__path__", None) or [getattr(package, "__file__", None)]
        return any(place and Path(place).parent == self.path for place in places)


def wilson_interval(wins: int, games: int) -> tuple[float, float]:
    centre = (wins + _Z95**2 / 2) / (games + _Z95**2)
    half = _Z95 * (wins * (games - wins) / games + _Z95**2 / 4) ** 0.5 / (games + _Z95**2)
    return max(0.0, centre - half), min(1.0, centre + half)


def main(argv: list[str]) -> int:
    options = _parser().parse_args(argv)
    seed = random.SystemRandom().getrandbits(32) if options.seed is None else options.seed
    rng = np.random.default_rng(seed)
    # A bot that uses either global generator then repeats itself too.
    random.seed(seed)
    np.random.seed(seed % 2**32)
    try:
        with _output_to_stderr():
            entrants = [Entrant(name, _load(name, rng)) for name in options.players]
            try:
                _play(entrants, PRESETS[options.preset], options.dice, options.games, rng)
            except ArenaError as error:
                raise ArenaError(f"{error}\nRepeat this run with --seed {seed}.") from None
    except ArenaError as error:
        print(f"arena: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    report = {
        "games": options.games,
        "preset": options.preset,
        "dice": options.dice,
        "seed": seed,
        "players": [entrant.result(options.games) for entrant in entrants],
    }
    if options.json:
        print(json.dumps(report, indent=2))
    else:
        Console().print(_table(report))
    return 0


@contextlib.contextmanager
def _output_to_stderr() -> Iterator[None]:
    """Keep what a bot prints out of the JSON, even from a C library or a child process."""
    stdout = os.dup(1)
    os.dup2(2, 1)
    try:
        with contextlib.redirect_stdout(sys.stderr):
            yield
    finally:
        os.dup2(stdout, 1)
        os.close(stdout)


def _play(
    entrants: list[Entrant], rules: Rules, dice: int, games: int, rng: np.random.Generator
) -> None:
    console = Console(stderr=True)
    quiet = not console.is_terminal
    for game in track(range(games), "Playing", console=console, transient=True, disable=quiet):
        shift = game % len(entrants)
        seated = entrants[shift:] + entrants[:shift]
        try:
            events = play_game(seated, rules, rng, dice=dice)
        except IllegalMove as error:
            raise ArenaError(f"{seated[error.seat].name}, in game {game + 1}: {error}") from None
        if events[-1].type == "game_finished":
            seated[events[-1].data["winner"]].wins += 1


def _load(name: str, rng: np.random.Generator) -> Bot:
    if name.lower() in LEVELS:
        return bot_of(name.lower(), rng)
    file, _, function_name = name.rpartition(":")
    if not file:
        raise ArenaError(f"{name!r} is not a player. Use {', '.join(LEVELS)} or FILE.py:function.")
    path = Path(file)
    with contextlib.suppress(RuntimeError):  # "~name" may be nobody's home.
        path = path.expanduser()
    path = path.resolve()
    if not path.is_file():
        raise ArenaError(f"There is no file {file}.")
    # Each seat gets a module of its own, so two copies of one bot share no memory.
    loader = SourceFileLoader(f"arena_bot_{len(sys.modules)}", str(path))
    spec = importlib.util.spec_from_file_location(loader.name, path, loader=loader)
    assert spec is not None
    sys.modules[loader.name] = module = importlib.util.module_from_spec(spec)
    folder = _Folder(path.parent)
    _guarded(name, folder, loader.exec_module, module)
    function = getattr(module, function_name, None)
    if not callable(function):
        raise ArenaError(f"{file} has no function {function_name!r}.")
    return lambda view, events: _guarded(name, folder, function, view)


def _guarded(
    name: str, folder: _Folder, function: Callable[[Any], object], argument: object
) -> object:
    try:
        with folder.importable():
            return function(argument)
    except (Exception, SystemExit) as error:
        inside = error.__traceback__ and error.__traceback__.tb_next
        trace = "".join(traceback.format_exception(type(error), error, inside))
        raise ArenaError(f"{name} raised an error.\n{trace.rstrip()}") from None


def _table(report: Json) -> Table:
    title = f"{report['games']:,} games of {report['preset']}, {report['dice']} dice each"
    table = Table("Player", title=title)
    for heading in ("Wins", "Win rate", "95% interval", "Move p99"):
        table.add_column(heading, justify="right", no_wrap=True)
    for player in report["players"]:
        low, high = player["ci95"]
        table.add_row(
            Text(player["name"], overflow="fold"),
            f"{player['wins']:,}",
            f"{player['win_rate']:.1%}",
            f"{low:.1%} to {high:.1%}",
            f"{player['move_ms_p99']:.2f} ms",
        )
    return table


def whole_number(least: int, most: int | None = None) -> Callable[[str], int]:
    wanted = f"from {least} to {most}" if most else f"of at least {least}"

    def parse(text: str) -> int:
        with contextlib.suppress(ValueError):
            if least <= int(text) <= (most or int(text)):
                return int(text)
        raise argparse.ArgumentTypeError(f"give a whole number {wanted}, not {text!r}")

    return parse


def _players(text: str) -> list[str]:
    names = [name.strip() for name in text.split(",") if name.strip()]
    if not MIN_SEATS <= len(names) <= MAX_SEATS:
        raise argparse.ArgumentTypeError(f"name {MIN_SEATS} to {MAX_SEATS} players, with commas")
    return names


def _preset(text: str) -> str:
    return "_".join(text.lower().replace("-", " ").split())


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="liarsdice arena", description="Play games in memory, with seats rotated."
    )
    add = parser.add_argument
    add(
        "--players",
        type=_players,
        required=True,
        metavar="A,B[,...]",
        help="each is easy, normal, hard or FILE.py:function, which turns a game view into a move",
    )
    add("--preset", type=_preset, choices=list(PRESETS), default="basic", help="default: basic")
    add("--dice", type=whole_number(MIN_DICE, MAX_DICE), default=5, help="for each seat (5)")
    add("--games", type=whole_number(1), default=200, help="how many to play (200)")
    add("--seed", type=whole_number(0), help="makes the run repeatable")
    add("--json", action="store_true", help="print the results as JSON")
    return parser
