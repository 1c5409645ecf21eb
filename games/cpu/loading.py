"""Loading a player by name, for `liarsdice arena` and `liarsdice bot`."""

import contextlib
import importlib.util
import inspect
import json
import sys
import traceback
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from importlib.machinery import SourceFileLoader
from pathlib import Path
from types import ModuleType

import numpy as np

from games.cpu.match import Bot, bot_of
from games.engine import LEVELS


class PlayerError(Exception):
    """A fault in someone's bot. The message is for its author."""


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


def load(name: str, rng: np.random.Generator) -> Bot:
    """A level, or FILE.py:function. Loading it and calling it may raise `PlayerError`."""
    if name.lower() in LEVELS:
        return bot_of(name.lower(), rng)
    file, _, function_name = name.rpartition(":")
    if not file:
        raise PlayerError(f"{name!r} is not a player. Use {', '.join(LEVELS)} or FILE.py:function.")
    path = Path(file)
    with contextlib.suppress(RuntimeError):  # "~name" may be nobody's home.
        path = path.expanduser()
    path = path.resolve()
    if not path.is_file():
        raise PlayerError(f"There is no file {file}.")
    # Each seat gets a module of its own, so two copies of one bot share no memory.
    loader = SourceFileLoader(f"arena_bot_{len(sys.modules)}", str(path))
    spec = importlib.util.spec_from_file_location(loader.name, path, loader=loader)
    assert spec is not None
    sys.modules[loader.name] = module = importlib.util.module_from_spec(spec)
    folder = _Folder(path.parent)
    _guarded(name, folder, loader.exec_module, module)
    function = getattr(module, function_name, None)
    if not callable(function):
        raise PlayerError(f"{file} has no function {function_name!r}.")
    if _takes_events(function):
        # A copy, which the bot may keep or change without harm to the game or the other seats.
        return lambda view, events: _guarded(
            name, folder, function, view, json.loads(json.dumps(events))
        )
    return lambda view, events: _guarded(name, folder, function, view)


def _takes_events(function: Callable[..., object]) -> bool:
    """A second parameter with a default, such as `memory={}`, keeps it unless named `events`."""
    try:
        _, second, *_ = inspect.signature(function).parameters.values()
    except ValueError:  # It has fewer, or is written in C and does not say.
        return False
    is_positional = second.kind in (second.POSITIONAL_ONLY, second.POSITIONAL_OR_KEYWORD)
    return is_positional and (second.default is second.empty or second.name == "events")


def _guarded(
    name: str, folder: _Folder, function: Callable[..., object], *arguments: object
) -> object:
    try:
        with folder.importable():
            return function(*arguments)
    except (Exception, SystemExit) as error:
        inside = error.__traceback__ and error.__traceback__.tb_next
        trace = "".join(traceback.format_exception(type(error), error, inside))
        raise PlayerError(f"{name} raised an error.\n{trace.rstrip()}") from None
