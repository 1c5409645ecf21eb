"""Keeps processes running."""

import sys
import time
from collections.abc import Callable
from dataclasses import dataclass, field

from config.local.errors import LocalError
from config.local.process import Process

LONGEST_PAUSE_SECONDS = 10.0
SETTLED_SECONDS = 15.0


@dataclass
class Supervised:
    """A process and the way to start it again. One that keeps dying is retried ever less often."""

    process: Process
    start: Callable[[], None]
    _started_at: float = field(default_factory=time.monotonic)
    _pause: float = 0.0

    def revive(self) -> None:
        if self.process.alive:
            return
        since_start = time.monotonic() - self._started_at
        if since_start < self._pause:
            return
        settled = since_start > SETTLED_SECONDS
        self._pause = 0.0 if settled else min(self._pause * 2 + 1, LONGEST_PAUSE_SECONDS)
        print(f"liarsdice: {self.process.name} stopped; starting it again.", file=sys.stderr)
        try:
            self.start()
        except (LocalError, OSError) as error:
            print(f"liarsdice: {error}", file=sys.stderr)
        self._started_at = time.monotonic()
