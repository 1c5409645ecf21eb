from dataclasses import replace
from itertools import islice

import numpy as np
import pytest

from games.cpu import training
from games.cpu.arrays import draw, normalise, softmax
from games.cpu.features import describe
from games.cpu.network import Inputs, Network
from games.cpu.situations import ACTIONS, CHALLENGE, DIFFERENCE, PENALTY_RULES, STEPS
from games.cpu.training.learner import Stage
from games.cpu.training.networks import NetworkPlan, train_networks, untrained
from games.cpu.training.rollouts import Exploration, Rollouts
from games.cpu.training.selfplay import POLICY_MIX, SelfPlay
from games.cpu.training.simulator import Setup, Simulator
from games.cpu.training.stakes import payoffs, survival
from games.engine import PRESETS
from tests.support.contest import contest

TINY = NetworkPlan(
    games=128,
    stages=(Stage(30, (1e-2, 1e-2), (0.05, 0.05), 0.7), Stage(1, (1e-3, 1e-3), (0.05, 0.05), 0.7)),
    judge_blocks=2,
)


def run(work, name, length):
    assert len(list(work)) == length


def at_random(situations):
    return normalise(situations.sensible.astype(np.float32))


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
    before, after = np.array([[[5, 0, 2, 0, 0, 0]], [[5, 0, 1, 0, 0, 0]]])
    found = payoffs(np.array([PENALTY_RULES.index(penalty)]), before, after)
    assert found[0, [0, 2]] == pytest.approx([1, -1], abs=1e-4)


def test_at_a_larger_table_the_others_losses_are_worth_one_on_average():
    before = np.array([[3, 5, 1, 4, 0, 0]] * 4)
    found = payoffs(np.zeros(4, dtype=int), before, before - np.eye(4, 6, dtype=int))[:, 0]
    assert (found[0], found[1:].mean()) == pytest.approx((-1, 1), abs=1e-4)


def test_each_further_die_lost_costs_more_but_is_the_same_lost_round():
    before = np.array([[5, 5, 0, 0, 0, 0]] * 5)
    result = (
        np.full(5, DIFFERENCE),
        before,
        before - np.outer([5, 4, 3, 2, 1], np.eye(6, dtype=int)[0]),
    )
    found = payoffs(*result)
    assert np.all(np.diff(found[:, 0]) > 0)
    assert found[0, 0] < 3 * found[4, 0] < 0
    assert np.allclose(found[:, 0], -found[:, 1], atol=1e-4)
    assert survival(*result)[:, :2].tolist() == [[-1, 1]] * 5


def test_labelled_seats_mostly_play_a_style_and_a_fifth_of_the_policys_moves_are_heads_up():
    rng = np.random.default_rng(1)
    play, seen = SelfPlay(600, POLICY_MIX, rng), []
    for _ in range(150):
        situations = play.simulator.situations()
        fixed, chances = play.fixed_play(situations)
        seen.append((fixed, situations.habits[:, 0] > 0, situations.players == 2))
        actions = draw(at_random(situations), rng)
        actions[fixed] = draw(chances, rng)
        assert situations.legal[situations.rows, actions].all()
        play.after(play.simulator.step(situations, actions))
    styled, labelled, heads_up = map(np.concatenate, zip(*seen, strict=True))
    assert styled[labelled & ~heads_up].mean() == pytest.approx(0.75, abs=0.08)
    assert styled[labelled & heads_up].mean() == pytest.approx(0.55, abs=0.08)
    assert 0.04 < styled[~labelled].mean() < 0.14
    assert 0.15 < heads_up[~styled].mean() < 0.3


def test_the_network_is_told_every_seats_habit():
    situations = Simulator([Setup(PRESETS["basic"], 6)], np.random.default_rng(1)).situations()
    labelled = [
        replace(situations, habits=code * np.eye(6, dtype=int)[[seat]])
        for seat, code in [(0, 0), (0, 1), (1, 1), (1, 2), (2, 1), (3, 1), (5, 1)]
    ]
    assert len({describe(each).table.tobytes() for each in labelled}) == len(labelled)


class Unlabelled:
    """The policy holds every seat."""

    def __init__(self, seats):
        setups = [Setup(PRESETS["basic"], seats, dice=1)] * 1500
        self.simulator = Simulator(setups, np.random.default_rng(1))

    def fixed_play(self, situations):
        return np.zeros(len(situations), dtype=bool), np.zeros((0, ACTIONS))

    def hidden_traits(self, rows):
        return np.zeros((len(rows), 0))

    def after(self, step):
        self.simulator.start_games(step.revealed)


@pytest.mark.parametrize("seats", [2, 3])
def test_a_call_is_valued_as_if_nobody_explored_after_it(seats):
    def always_challenges(inputs):
        return np.tile(np.float32(50) * (np.arange(ACTIONS) == CHALLENGE), (len(inputs.table), 1))

    games = Unlabelled(seats)
    critic = untrained(games)[1].with_zero_output()
    rollouts = Rollouts(games, always_challenges, critic, Exploration(0.5, 0.5), 1.0, survival)
    batches = [batch for block in islice(rollouts, 2) for batch in block]
    # To open with "every die is a five" loses unless they all are, or the next seat explores.
    fives = 4 * STEPS + seats - 1
    targets = [b.targets[(b.actions == fives) & ~b.legal[:, CHALLENGE]] for b in batches]
    assert np.concatenate(targets).mean() == pytest.approx(2 / 6**seats - 1, abs=0.15)


@pytest.mark.slow
def test_training_learns_repeats_itself_from_a_seed_and_resumes(tmp_path):
    made = train_networks(TINY, 1, tmp_path, run)
    first = {name: Network.load(path) for name, path in made.items()}
    for checkpoint in ("critic-2", "judge", "risk"):
        (tmp_path / f"{checkpoint}.npz").unlink()
    redone = []
    train_networks(TINY, 1, tmp_path, lambda work, name, _: redone.append((name, *work)[0]))
    assert redone == ["self-play 2 of 2", "judge", "risk"]
    for name, network in first.items():
        again = Network.load(made[name]).weights
        assert all(np.array_equal(again[key], network.weights[key]) for key in again), name

    def trained(situations):
        return softmax(first["policy"](describe(situations)), situations.sensible)

    winners = contest([trained, at_random], PRESETS["basic"], 300, np.random.default_rng(2))
    assert np.mean(winners == 0) > 0.7


def test_an_unusable_folder_gets_a_message(tmp_path, capsys):
    (tmp_path / "file").touch()
    assert training.main([str(tmp_path / "file")]) == 1
    assert "cannot use" in capsys.readouterr().err
