"""The solver, and the solved tables that are shipped."""

from dataclasses import replace
from functools import cache, partial

import numpy as np
import pytest

from games.cpu import hard, solved, strategy
from games.cpu.habits import HABITS
from games.cpu.hands import with_every_hand
from games.cpu.player import consider
from games.cpu.record import Decision, situations_of
from games.cpu.training.recipe import SHIPPED
from games.cpu.training.solver.cfr import Effort
from games.cpu.training.tables import Job, TablePlan, solve_tables
from games.engine import PRESETS
from tests.bench.best_response import EXACT, Pruning
from tests.bench.cpu_exploitability import exploitability
from tests.cpu.positions import view_of


def is_solved(situations):
    return solved.look_up(situations, hard.DATA).any(axis=1)


def test_every_table_in_the_recipe_is_shipped():
    for job in SHIPPED.tables.jobs:
        rules = PRESETS[job.preset]
        for habit in range(1 + len(HABITS) * (job.start_dice == 5)):
            opening = Decision(0, (), job.dice, rules.wild_ones != "off", False, [], (), [0, habit])
            file, name = solved.table_name(
                situations_of([opening], rules.as_dict(), job.start_dice)
            )
            assert f"{name}/moves" in members(hard.DATA / file), job


@cache
def members(path):
    with np.load(path) as stored:
        return set(stored)


@pytest.mark.parametrize("preset", PRESETS)
@pytest.mark.parametrize("calls", [[], [(2, 3)], [(2, 2), (3, 5)], [(3, 6), (6, 6)]])
def test_a_position_is_solved_for_every_hand_or_for_none(preset, calls):
    position, _ = consider("hard", view_of([1, 2, 3], [3], calls, PRESETS[preset]), [])
    covered = is_solved(with_every_hand(position))
    assert covered.all() or (calls and not covered.any())


def test_custom_rules_and_larger_tables_go_to_the_network():
    custom = replace(PRESETS["basic"], ones_rank="high", exact="regain")
    for view in (view_of([1, 2], [2], rules=custom), view_of([1, 2], [2, 2])):
        situations, chances = consider("hard", view, [])
        assert not is_solved(situations).any()
        assert chances.sum() == pytest.approx(1)


@pytest.mark.slow
def test_a_search_that_wins_much_from_normal_wins_little_from_the_shipped_tables():
    def won(level, preset):
        return exploitability(partial(strategy, level), PRESETS[preset], (3, 3), Pruning())[0]

    assert won("normal", "basic") > 0.5
    assert won("hard", "basic") < 0.02
    assert won("hard", "wild_ones") < 0.02


def habits(job):
    return {job.habit: 0.6} if job.habit else {}


def effort(job):
    if job.habit:
        return Effort(iterations=30, threshold=1e-2, contexts=24, fineness=50)
    return Effort(iterations=600, threshold=1e-4, contexts=240, fineness=4000)


@pytest.mark.slow  # Compiling the solver takes ten seconds.
def test_the_solver_finds_an_equilibrium_repeats_itself_and_resumes(tmp_path, monkeypatch):
    sound = Job("wild_ones", (1, 1)), Job("basic", (1, 1))
    plan = TablePlan((*sound, Job("basic", (1, 1), habit="timid")), effort, habits)
    lengths = []

    def follow(work, name, length):
        lengths.append(len(list(work)))

    first = [solved.load_all(path) for path in solve_tables(plan, 1, tmp_path, follow)]
    (tmp_path / plan.jobs[1].file).unlink()
    second = [solved.load_all(path) for path in solve_tables(plan, 1, tmp_path, follow)]
    assert lengths == [3, 1]
    np.testing.assert_equal(first, second)

    shipped = hard.load()
    monkeypatch.setattr(hard, "load", lambda: replace(shipped, tables=tmp_path))
    for job in sound:
        whole, _ = exploitability(partial(strategy, "hard"), PRESETS[job.preset], job.dice, EXACT)
        assert 0 <= whole + 1e-6 < 0.005
