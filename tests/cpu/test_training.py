import numpy as np
import pytest

from games.cpu import hard, training
from games.cpu.arrays import normalise
from games.cpu.endgames import Endgames
from games.cpu.levels import policy_of
from games.cpu.network import Inputs, Network
from games.cpu.situations import ACTIONS, DIFFERENCE, PENALTY_RULES, SEATS
from games.cpu.tells import CHANNELS, FADES
from games.cpu.training.contest import contest
from games.cpu.training.exploitability import best_responses
from games.cpu.training.learner import Stage
from games.cpu.training.recipe import Recipe
from games.cpu.training.rivals import POPULATION, Rivals
from games.cpu.training.solver import Solver
from games.cpu.training.stakes import Stakes
from games.engine import PRESETS

TINY = Recipe(
    tables=128,
    endgame_presets=("wild_ones",),
    endgame_iterations={(1, 1): 2},
    sound=(Stage(12, (2e-2, 2e-2), (0.05, 0.05), 0.7), Stage(1, (1e-3, 1e-3), (0.05, 0.05), 0.7)),
    adaptive=(Stage(2, (1e-3, 1e-3), (0.1, 0.1), 0.7),) * 2,
    judge_steps=2,
)


def test_gradients_match_finite_differences():
    rng = np.random.default_rng(1)
    inputs = Inputs(rng.normal(size=(3, 6, 4)), rng.normal(size=(3, 5)))
    shapes = Network.random(inputs, 7, 8, rng).weights
    network = Network({name: rng.normal(size=array.shape) for name, array in shapes.items()})
    d_scores = rng.normal(size=(3, ACTIONS))
    gradients = network.backward(inputs, network.forward(inputs), d_scores)
    for name, weights in network.weights.items():
        nudge = 1e-7 * rng.normal(size=weights.shape)
        nudged = Network({**network.weights, name: weights + nudge})
        change = np.sum((nudged(inputs) - network(inputs)) * d_scores)
        assert change == pytest.approx(np.sum(gradients[name] * nudge), rel=1e-3), name


@pytest.mark.parametrize("penalty", PENALTY_RULES)
def test_heads_up_rounds_are_worth_one_either_way(penalty):
    stakes = Stakes(np.array([PENALTY_RULES.index(penalty)]), np.array([[5, 0, 2, 0, 0, 0]]))
    payoffs = stakes.payoffs(np.array([[5, 0, 1, 0, 0, 0]]))
    assert np.allclose(payoffs, [[1, 0, -1, 0, 0, 0]], atol=1e-4)


def test_each_further_die_lost_costs_more():
    stakes = Stakes(np.full(5, DIFFERENCE), np.array([[5, 5, 0, 0, 0, 0]] * 5))
    payoffs = stakes.payoffs(np.array([[left, 5, 0, 0, 0, 0] for left in range(5)]))
    assert np.all(np.diff(payoffs[:, 0]) > 0)
    assert payoffs[0, 0] < 3 * payoffs[4, 0] < 0
    assert np.allclose(payoffs[:, 0], -payoffs[:, 1], atol=1e-4)


def test_the_solver_finds_the_known_value_of_one_die_each():
    solver = Solver(PRESETS["basic"], (1, 1))
    assert list(solver.run(150))[-1] == 150
    solved = Endgames.of([solver.result()])
    opening, answering = best_responses(lambda s: solved.look_up(s)[1], PRESETS["basic"], 1)
    assert (opening, answering) == pytest.approx((-1 / 9, 1 / 9), abs=0.005)


@pytest.mark.parametrize(("preset", "value"), [("basic", -1 / 9), ("wild_ones", -7 / 327)])
def test_hard_is_all_but_unexploitable_at_one_die_each(preset, value):
    def before_any_reveal(situations):
        notes = np.zeros((len(situations), SEATS, len(FADES), CHANNELS), dtype=np.float32)
        return policy_of("hard")(situations, notes)

    opening, answering = best_responses(before_any_reveal, PRESETS[preset], 1)
    assert opening >= value - 1e-6
    assert answering >= -value - 1e-6
    assert (opening + answering) / 2 < 0.002


def test_the_best_response_punishes_random_play():
    def at_random(situations):
        return normalise(situations.sensible.astype(np.float32))

    assert min(best_responses(at_random, PRESETS["basic"], 1)) > 0.3


@pytest.mark.slow
def test_training_learns_repeats_itself_from_a_seed_and_resumes(tmp_path, monkeypatch):
    monkeypatch.setattr(training, "SHIPPED", TINY)
    assert training.main([str(tmp_path)]) == 0
    first = {file.name: dict(np.load(file)) for file in (tmp_path / "data").iterdir()}
    assert set(first) == {file.name for file in hard.DATA.iterdir()}

    for pattern in ("sound-2-*", "adaptive-*", "judge*"):
        for checkpoint in (tmp_path / "seed-1").glob(pattern):
            checkpoint.unlink()
    assert training.main([str(tmp_path)]) == 0
    for name, arrays in first.items():
        again = np.load(tmp_path / "data" / name)
        assert all(np.array_equal(array, again[key]) for key, array in arrays.items()), name

    def at_random(situations, notes):
        return normalise(situations.sensible.astype(np.float32))

    players = [hard.load(tmp_path / "data"), at_random]
    assert np.mean(contest(players, PRESETS["basic"], 300, np.random.default_rng(2)) == 0) > 0.6


def test_rivals_take_after_the_winners_of_their_own_habitat():
    rivals = Rivals(np.zeros((POPULATION, 20), dtype=np.float32), np.random.default_rng(1))
    rivals.admit(np.ones((2000, 20), dtype=np.float32), np.ones(2000, dtype=np.int64))
    fresh = np.full((200, 20), 2, dtype=np.float32)
    without, bred = (rivals.offspring(fresh, np.full(200, habitat)) for habitat in (0, 1))
    assert set(np.unique(without)) == {0, 2}
    assert 0.9 < np.mean(bred == 1) < 1


def test_an_unusable_folder_gets_a_message(tmp_path, capsys):
    (tmp_path / "file").touch()
    assert training.main([str(tmp_path / "file")]) == 1
    assert "cannot use" in capsys.readouterr().err
