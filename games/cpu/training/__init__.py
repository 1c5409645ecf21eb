"""`liarsdice train`: make Hard's tables and networks from a seed."""

import argparse
import shutil
import sys
from collections.abc import Iterable
from importlib.util import find_spec
from pathlib import Path

from rich.progress import track

from games.cpu.arguments import whole_number


def main(argv: list[str]) -> int:
    parser = argparse.ArgumentParser(
        prog="liarsdice train",
        description="Train Hard from nothing, in about two and a half hours on one core. "
        "A stopped run resumes from its last finished step.",
    )
    parser.add_argument("folder", type=Path, help="for checkpoints; the result is FOLDER/data")
    parser.add_argument("--seed", type=whole_number(0), default=1, help="1 made the shipped files")
    parser.add_argument(
        "--only", choices=("tables", "networks"), help="make one part; the two can run side by side"
    )
    parser.add_argument("--processes", type=whole_number(1), default=1, help="for the tables")
    options = parser.parse_args(argv)
    if not find_spec("numba"):
        print("train: the solver needs Numba. Install it: pip install numba", file=sys.stderr)
        return 1
    try:
        _make(options.folder, options.seed, options.only, options.processes)
    except OSError as error:
        print(f"train: cannot use {error.filename}: {error.strerror}.", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    print(f"Done. To play with the result, copy {options.folder}/data/*.npz to games/cpu/data.")
    return 0


def _make(folder: Path, seed: int, only: str | None, processes: int) -> None:
    # Imported late, since the solver needs Numba and the rest of this package does not.
    from games.cpu.training.networks import train_networks
    from games.cpu.training.recipe import SHIPPED
    from games.cpu.training.tables import solve_tables

    work, out = folder / f"seed-{seed}", folder / "data"
    out.mkdir(parents=True, exist_ok=True)
    if only != "networks":
        for path in solve_tables(SHIPPED.tables, seed, work / "tables", _follow, processes):
            shutil.copyfile(path, out / path.name)
    if only != "tables":
        made = train_networks(SHIPPED.networks, seed, work / "networks", _follow)
        for name, path in made.items():
            shutil.copyfile(path, out / f"{name}.npz")


def _follow(work: Iterable[object], name: str, length: int) -> None:
    for _ in track(work, f"{name:<24}", total=length):
        pass
