"""Everything that Hard and the review load, and how much work goes into each part."""

from typing import NamedTuple

from games.cpu.training.learner import Stage
from games.cpu.training.networks import NetworkPlan
from games.cpu.training.solver.cfr import Effort
from games.cpu.training.tables import Job, TablePlan, jobs


class Recipe(NamedTuple):
    tables: TablePlan
    networks: NetworkPlan


def _sound(job: Job) -> Effort:
    return Effort(200, 3e-3, 800, 300)


def _against_habit(job: Job) -> Effort:
    return Effort(100, 1e-2, 200, 100)


# With two seats, locked_face is wild_ones.
_SOLVED = ("basic", "wild_ones", "big_talk", "chui_niu", "perudo", "exact_call", "bluff")

SHIPPED = Recipe(
    TablePlan(tuple(job for preset in _SOLVED for job in jobs(preset)), _sound, _against_habit),
    NetworkPlan(
        games=2048,
        stages=(
            Stage(600, rate=(2e-3, 1e-3), entropy=(0.12, 0.06), trace=0.7),
            Stage(900, rate=(8e-4, 5e-4), entropy=(0.06, 0.05), trace=0.5),
            Stage(900, rate=(5e-4, 3e-4), entropy=(0.05, 0.042), trace=0.4),
            Stage(800, rate=(3e-4, 1.5e-4), entropy=(0.042, 0.037), trace=0.4),
            Stage(600, rate=(1.5e-4, 4e-5), entropy=(0.037, 0.035), trace=0.4),
        ),
        judge_blocks=280,
    ),
)
