"""`serve --reload`: rebuilds and restarts what a saved file affects.

Sources start a build. What the build writes (the bundle and the `.mo` files) is watched like any
other file, and starts the restart.
"""

import enum
import importlib.util
import sys
from collections.abc import Callable
from pathlib import Path

from config.local.datadir import DataDirectory
from config.local.directory_lock import stop_all
from config.local.errors import LocalError
from config.local.process import START_SECONDS, Process, python_module, wait_until
from config.local.supervisor import Supervised

CHECKOUT = Path(__file__).resolve().parents[2]
BUILD_SCRIPT = CHECKOUT / "hatch_build.py"
PACKAGES = ("accounts", "config", "frontend", "games")
POLL_MILLISECONDS = 250


class Action(enum.Enum):
    BUILD = enum.auto()
    RESTART_WEB = enum.auto()
    RESTART_ALL = enum.auto()


def require_checkout() -> None:
    if not BUILD_SCRIPT.exists() or not importlib.util.find_spec("watchfiles"):
        raise LocalError(
            "--reload needs the sources and the development tools, which this installation lacks:"
            " use `./run serve --reload` in a checkout."
        )


def action_for(path: Path) -> Action | None:
    """What a change to this file calls for. The path is relative to the checkout."""
    if path.suffix in (".py", ".mo", ".npz"):
        return Action.RESTART_ALL
    if path.suffix == ".po":
        return Action.BUILD
    if path.parts[1:2] in (("templates",), ("static",)):
        return Action.RESTART_WEB  # It caches templates, and lists static files as it starts.
    if path.parts[0] == "frontend" and not path.name.endswith(".d.ts"):
        return Action.BUILD
    return None


class Reloader:
    """Watches the checkout from the moment it is made. `parts` begins with the web server."""

    def __init__(
        self, data: DataDirectory, parts: list[Supervised], is_ready: Callable[[], bool]
    ) -> None:
        import watchfiles

        self._parts = parts
        self._is_ready = is_ready
        self._step = Process(data.run / "reload.pid")
        self._reported: set[str] = set()
        self._changes = watchfiles.watch(
            *(CHECKOUT / package for package in PACKAGES),
            rust_timeout=POLL_MILLISECONDS,
            yield_on_timeout=True,
        )
        next(self._changes)  # The generator starts watching only when first asked.
        self._build()

    def poll(self) -> None:
        """Wait a moment for saved files, and act on them."""
        actions = self._next_actions()
        while Action.BUILD in actions:
            self._build()
            actions = (actions - {Action.BUILD}) | self._next_actions()
        if Action.RESTART_ALL in actions:
            self._restart_all()
        elif Action.RESTART_WEB in actions:
            self._restart_web()
        for part in self._parts:
            if not part.process.alive and part.process.name not in self._reported:
                self._reported.add(part.process.name)
                _say(f"{part.process.name} stopped. It starts again when a Python file is saved.")

    def _next_actions(self) -> set[Action]:
        paths = (Path(name).relative_to(CHECKOUT) for _, name in next(self._changes))
        return {action for path in paths if (action := action_for(path))}

    def _build(self) -> None:
        if not self._step.succeeds([sys.executable, BUILD_SCRIPT]):
            _say("The build failed, so the last good one stays in use. Fix the error and save.")

    def _restart_all(self) -> None:
        _say("Reloading.")
        stop_all([part.process for part in self._parts])
        # One check first, so that an error is shown once and not by each part.
        if self._step.succeeds(python_module("config.local.commands.check")):
            self._reported.clear()
            self._start(self._parts)
        else:
            self._reported = {part.process.name for part in self._parts}
            _say("The server is stopped. Fix the error and save.")

    def _restart_web(self) -> None:
        web = self._parts[0]
        if web.process.alive:
            web.process.stop()
            self._start([web])

    def _start(self, parts: list[Supervised]) -> None:
        for part in parts:
            part.start()
        web = self._parts[0].process
        wait_until(lambda: not web.alive or self._is_ready(), START_SECONDS)
        if self._is_ready():
            _say("Reloaded.")


def _say(message: str) -> None:
    print(f"liarsdice: {message}", file=sys.stderr)
