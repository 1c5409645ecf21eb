"""Which rounds between two seats are solved, and with how much effort."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace
from functools import lru_cache, partial
from itertools import product
from multiprocessing import Pool
from pathlib import Path
from typing import NamedTuple

from games.cpu import solved
from games.cpu.habits import HABITS, examples
from games.cpu.training.checkpoints import Follow, save_whole
from games.cpu.training.solver.cfr import Effort, Habit, Solver
from games.cpu.training.solver.packing import pack
from games.cpu.training.solver.round import Round
from games.engine import PRESETS
from games.engine.table.setup import MAX_DICE

# With this few dice on the table, the sound table is solved as exactly as it can be.
ENDGAME = 4


class Job(NamedTuple):
    """One table."""

    preset: str
    dice: tuple[int, int]  # Hard's, then its opponent's
    start_dice: int = MAX_DICE
    habit: str | None = None  # the one that it plays against

    @property
    def file(self) -> str:
        own, other = self.dice
        return f"{self.preset}-{own}v{other}-of-{self.start_dice}-{self.habit or 'sound'}.npz"


def jobs(preset: str) -> Iterator[Job]:
    rules = PRESETS[preset]
    for own, other in product(range(1, MAX_DICE + 1), repeat=2):
        if rules.penalty != "life" or own == other:
            yield from (Job(preset, (own, other), habit=habit) for habit in (None, *HABITS))
        # In a game that starts with fewer dice, the network punishes habits.
        if rules.exact == "regain" and max(own, other) < MAX_DICE:
            yield Job(preset, (own, other), max(own, other))


class TablePlan(NamedTuple):
    jobs: tuple[Job, ...]
    effort: Callable[[Job], Effort]
    # How likely a table takes its opponent to have each habit. More wins more from the habit, and
    # loses more to a player who does not have it.
    habits: Callable[[Job], Mapping[str, float]]


def solve_tables(
    plan: TablePlan, seed: int, work: Path, follow: Follow, processes: int = 1
) -> list[Path]:
    """One file for each set of rules, in `work`. A stopped run resumes with its unfinished jobs."""
    work.mkdir(parents=True, exist_ok=True)
    left = [job for job in plan.jobs if not (work / job.file).exists()]
    with Pool(processes) as pool:
        follow(pool.imap_unordered(partial(_solve, plan, seed, work), left), "tables", len(left))
    return gather([work / job.file for job in plan.jobs], work)


def gather(finished: Iterable[Path], folder: Path) -> list[Path]:
    """Regroup the jobs' tables by their rules."""
    files: dict[Path, dict[str, solved.Table]] = defaultdict(dict)
    for path in finished:
        for place, table in solved.load_all(path).items():
            file, name = place.split("/")
            files[folder / file][name] = table
    for path, tables in files.items():
        solved.save(tables, path)
    return list(files)


def _solve(plan: TablePlan, seed: int, work: Path, job: Job) -> None:
    """Save the job's table, named by its file and its name in that file."""
    is_endgame = sum(job.dice) <= ENDGAME
    round_ = _round(job._replace(habit=None), merge_low=not (job.habit or is_endgame))
    styles = dict(zip(HABITS, examples(), strict=True))
    habits = [Habit(p, round_.played_by(styles[name])) for name, p in plan.habits(job).items()]
    solver = Solver(round_, habits)
    effort = plan.effort(job)
    solver.solve(effort, seed)
    opening, code = round_.opening(), [None, *HABITS].index(job.habit)
    file, name = solved.table_name(replace(opening, habits=opening.habits + code))
    tables = {f"{file}/{name}": pack(solver, effort.fineness)}
    save_whole(partial(solved.save, tables), work / job.file)


@lru_cache(maxsize=1)  # The habits' jobs follow each other.
def _round(job: Job, merge_low: bool) -> Round:
    return Round(PRESETS[job.preset], job.dice, job.start_dice, merge_low=merge_low)
