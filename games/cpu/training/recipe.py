"""Everything that Hard and the review load, and how much work goes into each part."""

from typing import NamedTuple

from games.cpu.training.learner import Stage
from games.cpu.training.networks import NetworkPlan
from games.cpu.training.solver.cfr import Effort
from games.cpu.training.tables import ENDGAME, Job, TablePlan, jobs


class Recipe(NamedTuple):
    tables: TablePlan
    networks: NetworkPlan


def _effort(job: Job) -> Effort:
    # A habit does not mix its moves to hide its dice, so a rough answer to it wins nearly as much.
    if job.habit in _HONEST:
        return Effort(iterations=80, threshold=1.6e-2, contexts=120, fineness=60)
    if job.habit:
        return Effort(iterations=50, threshold=2e-2, contexts=84, fineness=50)
    total = sum(job.dice)
    if total == 2:
        return Effort(iterations=3000, threshold=1e-5, contexts=600, fineness=8000)
    if total <= ENDGAME:
        return Effort(iterations=900, threshold=5e-4, contexts=400 * total, fineness=3000)
    iterations = 300 if job.preset in _MOST_PLAYED else 180
    return Effort(iterations, threshold=2.5e-3, contexts=150 * total, fineness=700)


def _habits(job: Job) -> dict[str, float]:
    if job.habit == "by_odds" and job.preset in _FEW_ROUNDS:
        return {"by_odds": 0.8}
    if job.habit:
        return {job.habit: _HONEST.get(job.habit, 0.52)}
    if sum(job.dice) <= ENDGAME:
        return {}
    # A little of the common habits teaches a sound table to answer calls that no expert makes.
    return {"by_odds": _FEW_ROUNDS.get(job.preset, 0.04), "trusting": 0.14, "timid": 0.04}


# Honest habits lose little to sound play, so their tables have to take more risk.
_HONEST = {"by_odds": 0.7, "timid": 0.66, "trusting": 0.66}
# These games end before much can be read, so their sound tables have to presume more.
_FEW_ROUNDS = {"bluff": 0.5, "chui_niu": 0.15}
# With two seats, locked_face is wild_ones.
_MOST_PLAYED = ("basic", "wild_ones", "big_talk", "chui_niu")
_SOLVED = (*_MOST_PLAYED, "perudo", "exact_call", "bluff")

SHIPPED = Recipe(
    TablePlan(tuple(job for preset in _SOLVED for job in jobs(preset)), _effort, _habits),
    NetworkPlan(
        games=2048,
        stages=(
            Stage(600, rate=(2e-3, 1e-3), entropy=(0.12, 0.07), trace=0.7),
            Stage(900, rate=(8e-4, 6e-4), entropy=(0.07, 0.065), trace=0.5),
            Stage(900, rate=(6e-4, 4.5e-4), entropy=(0.065, 0.06), trace=0.4),
            Stage(900, rate=(4.5e-4, 3e-4), entropy=(0.06, 0.057), trace=0.4),
            Stage(800, rate=(3e-4, 2e-4), entropy=(0.057, 0.054), trace=0.4),
            Stage(700, rate=(2e-4, 1e-4), entropy=(0.054, 0.052), trace=0.4),
            Stage(700, rate=(1e-4, 3e-5), entropy=(0.052, 0.05), trace=0.4),
        ),
        judge_blocks=280,
    ),
)
