"""Corrections to the networks' scores, for options that they were not trained under."""

import numpy as np

from games.cpu.arrays import Floats
from games.cpu.losses import weighed_call, weighed_menu
from games.cpu.situations import CHALLENGE, DIFFERENCE, Situations


def with_switches(situations: Situations, scores: Floats, slope: float) -> Floats:
    """Score a call that changes kind as its face's least raise, plus `slope` for better odds."""
    if not situations.declared.any():
        return scores
    chances = situations.menu_chances(situations.grades)
    raises = scores[:, :CHALLENGE].reshape(chances.shape)
    guessed = raises[:, :, :1] + slope * (chances - chances[:, :, :1] - situations.menu_steps / 10)
    raises = np.where(situations.switches, guessed, raises).reshape(len(scores), CHALLENGE)
    return np.concatenate([raises, scores[:, CHALLENGE:]], axis=1, dtype=np.float32)


def with_losses(situations: Situations, scores: Floats, slope: float) -> Floats:
    """Add `slope` for what weighing by the size of the loss does to each move's chance."""
    if not (situations.penalty_rule == DIFFERENCE).any():
        return scores
    grades, gains = situations.grades, np.zeros_like(scores)
    raises = weighed_menu(situations, grades) - situations.menu_chances(grades)
    gains[:, :CHALLENGE] = raises.reshape(len(scores), CHALLENGE)
    gains[:, CHALLENGE] = situations.call_chances(grades)[0] - weighed_call(situations, grades)
    return scores + slope * gains
