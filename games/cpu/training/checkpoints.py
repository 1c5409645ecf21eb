"""What every long step of training shares: a progress report, and a file to resume from."""

from collections.abc import Callable, Iterable
from pathlib import Path

# Runs a step's work, given its name and length.
Follow = Callable[[Iterable[object], str, int], None]


def save_whole(save: Callable[[Path], None], path: Path) -> None:
    """A checkpoint appears whole or not at all."""
    partial = path.with_suffix(".partial.npz")
    save(partial)
    partial.replace(path)
