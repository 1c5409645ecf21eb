"""Train the policy by self-play, and then the review's two networks."""

from pathlib import Path
from typing import NamedTuple

import numpy as np

from games.cpu.network import Network
from games.cpu.training.checkpoints import Follow, save_whole
from games.cpu.training.judge import PAYOFF, RISK, fit_judge
from games.cpu.training.learner import Stage, learn
from games.cpu.training.optimiser import Optimiser
from games.cpu.training.rollouts import Environment, observe
from games.cpu.training.selfplay import JUDGE_MIX, POLICY_MIX, SelfPlay

_POLICY_SIZE, _CRITIC_SIZE = (96, 224), (64, 128)
_POLICY_STREAM, _JUDGE_STREAM = range(2)
_JUDGES = {"judge": PAYOFF, "risk": RISK}


class NetworkPlan(NamedTuple):
    games: int  # played at once
    stages: tuple[Stage, ...]
    judge_blocks: int


def untrained(environment: Environment) -> tuple[Network, Network]:
    """A random policy and critic, with the inputs that this environment gives."""
    simulator = environment.simulator
    inputs, critic_inputs = observe(environment, simulator.situations(), simulator.rows)
    return (
        Network.random(inputs, *_POLICY_SIZE, simulator.rng),
        Network.random(critic_inputs, *_CRITIC_SIZE, simulator.rng),
    )


def train_networks(plan: NetworkPlan, seed: int, work: Path, follow: Follow) -> dict[str, Path]:
    """The files of `policy`, `judge` and `risk`, in `work`.

    Each stage has its own random stream and checkpoint, so a stopped run resumes exactly.
    """
    work.mkdir(parents=True, exist_ok=True)
    latest: list[Path] = []
    for number, stage in enumerate(plan.stages, start=1):
        paths = [work / f"policy-{number}.npz", work / f"critic-{number}.npz"]
        if not all(path.exists() for path in paths):
            rng = np.random.default_rng([seed, _POLICY_STREAM, number])
            play = SelfPlay(plan.games, POLICY_MIX, rng)
            policy, critic = map(
                Optimiser, map(Network.load, latest) if latest else untrained(play)
            )
            name = f"self-play {number} of {len(plan.stages)}"
            follow(learn(play, policy, critic, stage), name, stage.blocks)
            for optimiser, path in zip((policy, critic), paths, strict=True):
                save_whole(optimiser.average.save, path)
        latest = paths

    made = {"policy": latest[0]}
    for number, (name, objective) in enumerate(_JUDGES.items()):
        made[name] = work / f"{name}.npz"
        if not made[name].exists():
            rng = np.random.default_rng([seed, _JUDGE_STREAM, number])
            play, player = SelfPlay(plan.games, JUDGE_MIX, rng), Network.load(latest[0])
            judge, critic = Optimiser(player.with_zero_output()), Optimiser(Network.load(latest[1]))
            fitting = fit_judge(play, judge, player, critic, objective, plan.judge_blocks)
            follow(fitting, name, plan.judge_blocks)
            save_whole(judge.average.save, made[name])
    return made
