"""`liarsdice train`: make Hard's networks and tables from a seed."""

import argparse
import sys
from collections.abc import Iterable
from pathlib import Path

from rich.progress import track

from games.cpu.arguments import whole_number
SHIPPED=Training=None


def main(argv: list[str]) -> int:
    parser = argparse.ArgumentParser(
        prog="liarsdice train",
        description="Train Hard from nothing, in about two hours on one core. "
        "A stopped run resumes from its last finished step.",
    )
    parser.add_argument("folder", type=Path, help="for checkpoints; the result is FOLDER/data")
    parser.add_argument("--seed", type=whole_number(0), default=1, help="1 made the shipped files")
    options = parser.parse_args(argv)
    out = options.folder / "data"
    try:
        Training(SHIPPED, options.seed, options.folder / f"seed-{options.seed}", _follow).make(out)
    except OSError as error:
        print(f"train: cannot use {error.filename}: {error.strerror}.", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    print(f"Done. To play with the result, copy {out}/*.npz to games/cpu/data.")
    return 0


def _follow(work: Iterable[object], name: str, length: int) -> None:
    for _ in track(work, f"{name:<24}", total=length):
        pass
