"""A copy of the engine with the edits that a later release might make."""

import shutil
import subprocess
import sys
from pathlib import Path

import games.engine
from tests.histories.add import FOLDER

# Runs in the copy. It checks the frozen histories, and defines `play` for the test's own code.
PRELUDE = """
import json, pathlib, sys
from datetime import UTC, datetime
from games.engine import *
from games.engine.integrity import check_history

assert pathlib.Path(commands.__file__).is_relative_to(pathlib.Path.cwd())
HISTORIES = [json.loads(path.read_text()) for path in pathlib.Path(sys.argv[1]).glob("*.json")]
assert len(HISTORIES) >= 11

for history in HISTORIES:
    events = [Event.from_dict(event) for event in history["events"]]
    state = initial_state(history["game"])
    for event, expected in zip(events, history["outcomes"], strict=True):
        state = evolve(state, event)
        game = view(state, None, event.at, {})
        seats = {name: [seat[name] for seat in game["seats"]] for name in game["seats"][0]}
        assert {name: (game | seats)[name] for name in expected} == expected
    assert check_history(history["game"], events) == state
    assert public_events(state, events) == history["events"]


def play(**rules):
    setup = Setup(seats=3, dice=2, rules=Rules(first_opener="host", **rules))
    state, events, now = initial_state("game"), [], datetime(2026, 1, 1, tzinfo=UTC)
    for command in (
        commands.Create("ann", "pass_and_play", setup, bytes(32)),
        commands.Start("ann"),
        commands.Play("ann", Call(6, 6)),
        commands.Play("ann", "challenge"),
    ):
        events += decide(state, command, now)
        state = replay(initial_state("game"), events)
    assert check_history("game", events) == state
    return state, events
"""


class LaterRelease:
    def __init__(self, folder):
        self.folder = folder
        self.engine = folder / "games" / "engine"
        source = Path(games.engine.__file__).parent
        shutil.copytree(source, self.engine, ignore=shutil.ignore_patterns("__pycache__"))

    def edit(self, file, old, new):
        text = (self.engine / file).read_text()
        assert text.count(old) == 1, f"{file} must hold {old!r} once"
        (self.engine / file).write_text(text.replace(old, new))

    def run(self, code):
        """Replay and verify every frozen history, then run `code`, and give what it printed."""
        done = subprocess.run(
            [sys.executable, "-S", "-c", PRELUDE + code, FOLDER],
            cwd=self.folder,
            env={},
            capture_output=True,
            text=True,
        )
        assert done.returncode == 0, done.stderr
        return done.stdout
