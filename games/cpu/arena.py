"""`liarsdice arena`: play levels and your own bots against each other, in memory."""

import contextlib
import json
import os
import random
import sys
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from rich.console import Console
from rich.progress import track
from rich.table import Table
from rich.text import Text

from games.cpu import arguments
from games.cpu.loading import PlayerError, load
from games.cpu.match import Bot, IllegalMove, play_game
from games.cpu.record import Json
from games.engine import Setup
from games.engine.rules.options import CUSTOM

_Z95 = 1.959964
_INTERRUPTED = 130  # The shell's status for Ctrl-C.


@dataclass
class Entrant:
    name: str
    bot: Bot
    seconds: list[float] = field(default_factory=list)

    def __call__(self, view: Json, events: Sequence[Json]) -> object:
        began = time.perf_counter()
        move = self.bot(view, events)
        self.seconds.append(time.perf_counter() - began)
        return move

    def result(self, winners: Sequence["Entrant | None"]) -> dict[str, Any]:
        wins, games = sum(winner is self for winner in winners), len(winners)
        return {
            "name": self.name,
            "wins": wins,
            "win_rate": wins / games if games else None,
            "ci95": [round(bound, 4) for bound in wilson_interval(wins, games)],
            "move_ms_p99": round(1000 * float(np.percentile(self.seconds or [0], 99)), 3),
        }


def wilson_interval(wins: int, games: int, z: float = _Z95) -> tuple[float, float]:
    if not games:
        return 0.0, 1.0
    centre = (wins + z**2 / 2) / (games + z**2)
    half = z * (wins * (games - wins) / games + z**2 / 4) ** 0.5 / (games + z**2)
    return max(0.0, centre - half), min(1.0, centre + half)


def main(argv: list[str]) -> int:
    options, setup = arguments.parse(argv)
    seed = random.SystemRandom().getrandbits(32) if options.seed is None else options.seed
    rng = np.random.default_rng(seed)
    # A bot that uses either global generator then repeats itself too.
    random.seed(seed)
    np.random.seed(seed % 2**32)
    entrants: list[Entrant] = []
    winners: list[Entrant | None] = []
    interrupted = False
    try:
        with _output_to_stderr():
            entrants = [Entrant(name, load(name, rng)) for name in options.players]
            try:
                for winner in _play(entrants, setup, options.games, rng):
                    winners.append(winner)
            except PlayerError as error:
                raise PlayerError(f"{error}\nRepeat this run with --seed {seed}.") from None
    except PlayerError as error:
        print(f"arena: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        interrupted = True
    games = len(winners)
    report = {
        "games": games,
        "interrupted": interrupted,
        "preset": setup.rules.preset,
        "rules": setup.rules.as_dict(),
        "dice": setup.dice,
        "lives": setup.starting_lives,
        "seed": seed,
        "players": [entrant.result(winners) for entrant in entrants],
    }
    if interrupted:
        print(f"arena: stopped after {games:,} of {options.games:,} games.", file=sys.stderr)
    if options.json:
        print(json.dumps(report, indent=2))
    elif games:
        Console().print(_table(report))
    return _INTERRUPTED if interrupted else 0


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
    entrants: list[Entrant], setup: Setup, games: int, rng: np.random.Generator
) -> Iterator[Entrant | None]:
    """Each game's winner, or None if it ran so long that it was abandoned."""
    console = Console(stderr=True)
    quiet = not console.is_terminal
    for game in track(range(games), "Playing", console=console, transient=True, disable=quiet):
        shift = game % len(entrants)
        seated = entrants[shift:] + entrants[:shift]
        try:
            events = play_game(seated, setup.rules, rng, dice=setup.dice, lives=setup.lives)
        except IllegalMove as error:
            raise PlayerError(f"{seated[error.seat].name}, in game {game + 1}: {error}") from None
        yield seated[events[-1].data["winner"]] if events[-1].type == "game_finished" else None


def _table(report: Json) -> Table:
    title = f"{report['games']:,} games of {report['preset']}, {report['dice']} dice each"
    if report["lives"]:
        title += f", lives: {report['lives']}"
    options = " ".join(f"{name}={value}" for name, value in report["rules"].items())
    table = Table("Player", title=title, caption=options if report["preset"] == CUSTOM else None)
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
