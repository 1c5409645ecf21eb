"""How often a learner trained only to beat two Hards wins at a table of three. Par is a third.

    python -m tests.bench.cpu_table_of_three [--presets NAME ...] [--blocks N] [--games N]

The learner starts as a copy of the shipped network. The Hards are frozen, and label nobody. Its win
rate is a lower bound on what can be won from them: train for longer to tighten it.
"""

import argparse
from itertools import islice

from games.cpu.arena import wilson_interval  # First, so that NumPy starts with one thread.

# isort: split
import numpy as np

from games.cpu import hard
from games.cpu.arrays import softmax
from games.cpu.features import describe
from games.cpu.levels import policy_of
from games.cpu.network import Network
from games.cpu.training.critic import fit_critic
from games.cpu.training.learner import EXPLORATION, Stage, learn
from games.cpu.training.networks import untrained
from games.cpu.training.optimiser import Optimiser
from games.cpu.training.rollouts import Rollouts
from games.cpu.training.simulator import Setup, Simulator
from games.engine import PRESETS
from tests.support.contest import contest

TABLES = 2048
TRACE = 0.7


class TwoHards:
    """Training games in which the learner has one seat of three, and Hard has the rest."""

    def __init__(self, rules, rng):
        self.simulator = Simulator([Setup(rules, 3)] * TABLES, rng)
        self.learners = self.simulator.rows % 3

    def fixed_play(self, situations):
        fixed = self.simulator.turn != self.learners
        return fixed, policy_of("hard")(situations.take(fixed))

    def hidden_traits(self, rows):
        return np.zeros((len(rows), 0))

    def after(self, step):
        lost = self.simulator.dice[self.simulator.rows, self.learners] == 0
        self.simulator.start_games(np.flatnonzero(lost))


def train(rules, blocks, rng):
    games = TwoHards(rules, rng)
    policy = Optimiser(Network.load(hard.DATA / "policy.npz"))
    critic = Optimiser(untrained(games)[1])
    # The critic is not shipped, and a random one would only lead the policy astray.
    warm_up = Rollouts(games, policy.network, critic.network, EXPLORATION, TRACE)
    for block in islice(warm_up, blocks // 8):
        for batch in block:
            fit_critic(critic, batch.critic_inputs, batch.actions, batch.targets, 4e-3)
    stage = Stage(blocks, rate=(1e-3, 1e-4), entropy=(0.06, 0.015), trace=TRACE)
    for _ in learn(games, policy, critic, stage):
        pass
    return policy.average


def players(network):
    """The learner's likeliest move, throughout or only while three seats are in."""

    def throughout(situations):
        return softmax(50 * network(describe(situations)), situations.sensible)

    def then_as_hard(situations):
        three = situations.players[:, None] == 3
        return np.where(three, throughout(situations), policy_of("hard")(situations))

    return {"throughout": throughout, "as Hard heads-up": then_as_hard}


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--presets", nargs="+", choices=PRESETS, default=["basic", "wild_ones"])
    parser.add_argument("--blocks", type=int, default=1000, help="of 16,384 moves each")
    parser.add_argument("--games", type=int, default=3000)
    options = parser.parse_args()
    rng = np.random.default_rng(1)
    for preset in options.presets:
        rules, games = PRESETS[preset], options.games
        for name, learner in players(train(rules, options.blocks, rng)).items():
            winners = contest([learner, *[policy_of("hard")] * 2], rules, games, rng)
            wins = int(np.sum(winners == 0))
            low, high = wilson_interval(wins, games)
            print(
                f"{preset:<12} {name:<18}{wins / games:6.1%}  ({low:.1%} to {high:.1%})", flush=True
            )


if __name__ == "__main__":
    main()
