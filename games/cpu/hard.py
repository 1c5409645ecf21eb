"""Hard: a sound policy, bent by a second network as far as the evidence of reveals pays for."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np

from games.cpu.arrays import Floats, normalise, softmax
from games.cpu.endgames import Endgames
from games.cpu.features import describe
from games.cpu.house_rules import as_trained, on_real_menu, with_losses
from games.cpu.network import Inputs, Network, side_by_side
from games.cpu.situations import ACTIONS, CHALLENGE, STEPS, Situations
from games.cpu.tells import describe_tells, has_evidence

DATA = Path(__file__).with_name("data")
# Keeps every sensible move within the adaptive network's reach.
_FLOOR = 0.003
# Training keeps each move a little alive. In play, moves this far behind the best are dropped.
_SLIVER = 0.06
# In the corrections for house rules: the score of a whole unit of chance, and of one die.
_CHANCE_SCORE, _DIE_SCORE = 25.0, 12.0


def trimmed(chances: Floats) -> Floats:
    return normalise(chances * (chances >= _SLIVER * chances.max(axis=1, keepdims=True)))


def adaptive_inputs(situations: Situations, notes: Floats, sound: Floats) -> tuple[Inputs, Floats]:
    """The adaptive network's extra features, and the log-chances that its scores are added to."""
    anchor = np.log(sound + _FLOOR)
    scaled = anchor / 3 + 1
    advice = Inputs(scaled[:, :CHALLENGE].reshape(len(situations), 6, STEPS), scaled[:, CHALLENGE:])
    return side_by_side(describe_tells(situations, notes), advice), anchor


@dataclass(frozen=True)
class Sound:
    """Play that assumes nothing about the opponents."""

    network: Network
    endgames: Endgames

    def __call__(self, situations: Situations, seen: Inputs | None = None) -> Floats:
        """`seen` is `describe(as_trained(situations))`, if the caller has it."""
        chances = np.empty((len(situations), ACTIONS), dtype=np.float32)
        solved, strategies = self.endgames.look_up(situations)
        chances[solved] = strategies
        if not solved.all():
            rest = situations.take(~solved)
            known = as_trained(rest)
            inputs = describe(known) if seen is None else seen.take(~solved)
            scores = on_real_menu(rest, known, self.network(inputs), _CHANCE_SCORE)
            scores = with_losses(rest, scores, _DIE_SCORE)
            chances[~solved] = trimmed(softmax(scores, rest.sensible))
        return chances


@dataclass(frozen=True)
class Hard:
    sound: Sound
    adaptive: Network

    def __call__(self, situations: Situations, notes: Floats) -> Floats:
        seen = describe(as_trained(situations))
        chances = self.sound(situations, seen)
        known = has_evidence(notes)
        if known.any():
            situations = situations.take(known)
            tells, anchor = adaptive_inputs(situations, notes[known], chances[known])
            bends = self.adaptive(side_by_side(seen.take(known), tells))
            scores = anchor + on_real_menu(situations, as_trained(situations), bends, _CHANCE_SCORE)
            chances[known] = trimmed(softmax(scores, situations.sensible))
        return chances


@cache
def load(folder: Path = DATA) -> Hard:
    sound = Sound(Network.load(folder / "sound.npz"), Endgames.load(folder / "endgames.npz"))
    return Hard(sound, Network.load(folder / "adaptive.npz"))
