"""The steps that make everything Hard and the review load, in order."""

import shutil
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import numpy as np

from games.cpu.endgames import Endgames
from games.cpu.hard import Sound
from games.cpu.network import Network
from games.cpu.training.judge import distil
from games.cpu.training.league import League
from games.cpu.training.learner import Learner, Stage, Teacher
from games.cpu.training.optimiser import Optimiser
from games.cpu.training.selfplay import SelfPlay
from games.cpu.training.solver import Solver
from games.engine import PRESETS

# Runs a step's work, given its name and length.
Follow = Callable[[Iterable[object], str, int], None]

_POLICY_SIZE, _CRITIC_SIZE = (96, 224), (64, 128)
_SOUND, _ADAPTIVE, _JUDGE = range(3)


class Recipe(NamedTuple):
    tables: int
    endgame_presets: tuple[str, ...]
    endgame_iterations: dict[tuple[int, int], int]
    sound: tuple[Stage, ...]
    adaptive: tuple[Stage, ...]
    judge_steps: int


SHIPPED = Recipe(
    tables=2048,
    # With two seats, locked_face is wild_ones. In perudo an exact does not settle the round.
    endgame_presets=("basic", "wild_ones", "exact_call", "big_talk"),
    endgame_iterations={(1, 1): 2000, (1, 2): 500, (2, 2): 500},
    sound=(
        Stage(500, rate=(2e-3, 1e-3), regularity=(0.12, 0.04), trace=0.7),
        Stage(1100, rate=(5e-4, 3e-4), regularity=(0.035, 0.025), trace=0.3),
        Stage(1100, rate=(3e-4, 1.5e-4), regularity=(0.025, 0.018), trace=0.3),
        Stage(700, rate=(1.5e-4, 4e-5), regularity=(0.018, 0.014), trace=0.3),
    ),
    adaptive=(
        Stage(700, rate=(1e-3, 4e-4), regularity=(0.07, 0.045), trace=0.5),
        Stage(900, rate=(4e-4, 2.5e-4), regularity=(0.045, 0.035), trace=0.4),
        Stage(900, rate=(2.5e-4, 1.2e-4), regularity=(0.035, 0.03), trace=0.4),
        Stage(500, rate=(1.2e-4, 3e-5), regularity=(0.03, 0.028), trace=0.4),
    ),
    judge_steps=1500,
)


@dataclass(frozen=True)
class Training:
    """Each step has its own random stream and checkpoint, so a stopped run resumes exactly."""

    recipe: Recipe
    seed: int
    work: Path
    follow: Follow

    def make(self, out: Path) -> None:
        self.work.mkdir(parents=True, exist_ok=True)
        out.mkdir(parents=True, exist_ok=True)
        made = {
            "endgames": self.endgames(),
            "sound": self.sound(len(self.recipe.sound))[0],
            "adaptive": self.adaptive(len(self.recipe.adaptive))[0],
            "judge": self.judge(),
        }
        for name, path in made.items():
            shutil.copyfile(path, out / f"{name}.npz")

    def endgames(self) -> Path:
        path = self.work / "endgames.npz"
        if not path.exists():
            parts = []
            for preset in self.recipe.endgame_presets:
                for dice, iterations in self.recipe.endgame_iterations.items():
                    solver = Solver(PRESETS[preset], dice)
                    name = f"{preset}, {dice[0]} v {dice[1]} dice"
                    self.follow(solver.run(iterations), name, iterations)
                    parts.append(solver.result())
            _keep(Endgames.of(parts).save, path)
        return path

    def sound(self, number: int) -> tuple[Path, Path]:
        """The policy and the critic after this many stages of self-play."""
        paths = self._checkpoints("sound", number)
        if not paths[1].exists():
            rng = np.random.default_rng([self.seed, _SOUND, number])
            teacher = SelfPlay(self.recipe.tables, rng)
            if number > 1:
                policy, critic = map(Network.load, self.sound(number - 1))
            else:
                lesson = teacher.lesson(teacher.tables.situations())
                policy = Network.random(lesson.inputs, *_POLICY_SIZE, rng)
                critic = Network.random(lesson.secrets, *_CRITIC_SIZE, rng)
            self._learn(teacher, policy, critic, self.recipe.sound[number - 1], paths)
        return paths

    def adaptive(self, number: int) -> tuple[Path, Path]:
        """The adaptive network and its critic after this many stages in the league."""
        paths = self._checkpoints("adaptive", number)
        if not paths[1].exists():
            # Early stages meet an earlier sound policy, so that the league's strong players vary.
            policy, critic = map(Network.load, self.sound(min(number + 1, len(self.recipe.sound))))
            endgames = Endgames.load(self.endgames())
            younger = Sound(Network.load(self.sound(1)[0]), endgames)
            rng = np.random.default_rng([self.seed, _ADAPTIVE, number])
            teacher = League(self.recipe.tables, Sound(policy, endgames), younger, rng)
            if number > 1:
                policy, critic = map(Network.load, self.adaptive(number - 1))
            else:
                like = teacher.lesson(teacher.tables.situations())
                policy, critic = (
                    policy.widened(like.inputs).silenced(),
                    critic.widened(like.secrets),
                )
            self._learn(teacher, policy, critic, self.recipe.adaptive[number - 1], paths)
        return paths

    def judge(self) -> Path:
        path = self.work / "judge.npz"
        if not path.exists():
            policy, critic = map(Network.load, self.sound(len(self.recipe.sound)))
            play = SelfPlay(self.recipe.tables // 2, np.random.default_rng([self.seed, _JUDGE]))
            judge, steps = Optimiser(policy.silenced()), self.recipe.judge_steps
            self.follow(distil(judge, policy, critic, play, steps), "judge", steps)
            _keep(judge.average.save, path)
        return path

    def _checkpoints(self, name: str, number: int) -> tuple[Path, Path]:
        return self.work / f"{name}-{number}-policy.npz", self.work / f"{name}-{number}-critic.npz"

    def _learn(
        self,
        teacher: Teacher,
        policy: Network,
        critic: Network,
        stage: Stage,
        paths: tuple[Path, Path],
    ) -> None:
        learner = Learner(teacher, policy, critic, teacher.tables.rng)
        self.follow(learner.run(stage), paths[0].stem.removesuffix("-policy"), stage.blocks)
        _keep(learner.policy.average.save, paths[0])
        _keep(learner.critic.average.save, paths[1])


def _keep(save: Callable[[Path], None], path: Path) -> None:
    """A checkpoint appears whole or not at all."""
    partial = path.with_suffix(".partial.npz")
    save(partial)
    partial.replace(path)
