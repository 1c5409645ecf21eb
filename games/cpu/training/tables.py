"""Which rounds between two seats are solved, and with how much effort."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import partial
from itertools import product
from multiprocessing import Pool
from pathlib import Path
from typing import NamedTuple

from games.cpu import solved
from games.cpu.habits import HABITS, NO_HABIT, examples
from games.cpu.training.checkpoints import Follow, save_whole
from games.cpu.training.solver.cfr import Effort, Habit, Solver
from games.cpu.training.solver.packing import pack
from games.cpu.training.solver.round import Round
from games.engine import PRESETS
from games.engine.table.setup import MAX_DICE

# How likely a table takes its opponent to have the habit that it is for. More wins more from the
# habit, and loses more to a player who only feigned it.
_GENUINE = 0.55
# A little of the commonest habit teaches a sound table to answer calls that no expert would make.
_SEASONING, _COMMONEST = 0.05, list(HABITS).index("by_odds")
# With this few dice on the table, the sound table is solved as exactly as it can be.
_ENDGAME = 4


class Job(NamedTuple):
    preset: str
    dice: tuple[int, int]  # Hard's, then its opponent's
    start_dice: int = MAX_DICE

    @property
    def file(self) -> str:
        return f"{self.preset}-{self.dice[0]}v{self.dice[1]}-of-{self.start_dice}.npz"


def jobs(preset: str) -> Iterator[Job]:
    rules = PRESETS[preset]
    for dice in product(range(1, MAX_DICE + 1), repeat=2):
        if rules.penalty != "life" or dice[0] == dice[1]:
            yield Job(preset, dice)
        if rules.exact == "regain" and max(dice) < MAX_DICE:
            yield Job(preset, dice, max(dice))


class TablePlan(NamedTuple):
    jobs: tuple[Job, ...]
    sound: Callable[[Job], Effort]
    against_habit: Callable[[Job], Effort]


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
    """Save the job's tables, each named by its file and its name in that file."""
    rules, is_endgame = PRESETS[job.preset], sum(job.dice) <= _ENDGAME
    tables = {}

    def add(round_: Round, code: int, habits: list[Habit], effort: Effort) -> None:
        solver = Solver(round_, habits)
        solver.solve(effort, seed)
        opening = round_.opening()
        file, name = solved.table_name(replace(opening, habits=opening.habits + code))
        tables[f"{file}/{name}"] = pack(solver, effort.fineness)

    round_ = Round(rules, job.dice, job.start_dice, merge_low=not is_endgame)
    seasoning = [] if is_endgame else [Habit(_SEASONING, round_.played_by(examples()[_COMMONEST]))]
    add(round_, NO_HABIT, seasoning, plan.sound(job))

    # In a game that starts with fewer dice, the network punishes habits.
    if job.start_dice == MAX_DICE:
        round_ = Round(rules, job.dice, job.start_dice, merge_low=False)
        for code, styles in enumerate(examples(), start=1):
            add(round_, code, [Habit(_GENUINE, round_.played_by(styles))], plan.against_habit(job))
    save_whole(partial(solved.save, tables), work / job.file)
