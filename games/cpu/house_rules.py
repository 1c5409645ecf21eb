"""Corrections to the networks' scores, for options that they were not trained under."""

from dataclasses import replace

import numpy as np

from games.cpu.arrays import Floats
from games.cpu.losses import Losses, call_losses, menu_losses
from games.cpu.situations import (
    CHALLENGE,
    DIFFERENCE,
    FIRST_SWITCH,
    STEPS,
    WILD_UNTIL_CALLED,
    Situations,
)


def as_trained(situations: Situations) -> Situations:
    """The nearest decisions that a network knows: any opening is allowed, and no call is declared.

    `until_called` is the same game as `declared` while nobody changes kind.
    """
    if not situations.declared.any() and (situations.least_opening == 1).all():
        return situations
    wild_rule = np.where(situations.declared, WILD_UNTIL_CALLED, situations.wild_rule)
    return replace(situations, wild_rule=wild_rule, least_opening=np.ones_like(wild_rule))


def on_real_menu(situations: Situations, known: Situations, scores: Floats, slope: float) -> Floats:
    """Carry scores over from `known`, which is `as_trained(situations)`.

    A call takes the score of its face's nearest quantity, less `slope` for worse odds. One that
    changes kind takes that of its face's least raise, and gains by better odds too.
    """
    if known is situations:
        return scores
    gaps = np.abs(situations.menu[..., None] - known.menu[:, :, None])
    nearest = gaps.argmin(axis=3)
    nearest = np.where(situations.switches, nearest[:, :, :1], nearest)
    known_scores = scores[:, :CHALLENGE].reshape(nearest.shape)
    # A split face's highest call of the same kind stands for all those above it too.
    top = nearest[:, :, FIRST_SWITCH - 1]
    best_above = np.where(np.arange(STEPS) >= top[:, :, None], known_scores, -np.inf).argmax(axis=2)
    nearest[:, :, FIRST_SWITCH - 1] = np.where(situations.switches[:, :, -1], best_above, top)
    raises, known_chances = (
        np.take_along_axis(each, nearest, axis=2)
        for each in (known_scores, known.menu_chances(known.grades))
    )
    better = situations.menu_chances(situations.grades) - known_chances
    gain = np.where(situations.switches, better - situations.menu_steps / 10, np.minimum(better, 0))
    carried = scores.copy()
    carried[:, :CHALLENGE] = (raises + slope * gain).reshape(-1, CHALLENGE)
    return carried


def with_losses(situations: Situations, scores: Floats, slope: float) -> Floats:
    """Add `slope` for each die that a move can expect to win beyond the first, less those lost."""
    if not (situations.penalty_rule == DIFFERENCE).any():
        return scores
    grades, gains = situations.grades, np.zeros_like(scores)
    chances = situations.menu_chances(grades)
    # A raise is challenged about as often as it is false.
    raises = (1 - chances) * _further_dice(menu_losses(situations, grades), chances)
    gains[:, :CHALLENGE] = raises.reshape(len(scores), CHALLENGE)
    true, _ = situations.call_chances(grades)
    gains[:, CHALLENGE] = -_further_dice(call_losses(situations, grades), true)
    return scores + slope * gains


def _further_dice(losses: Losses, true: Floats) -> Floats:
    """What the caller gains by losses being larger than one die."""
    gain: Floats = (losses.challenger - true) - (losses.caller - (1 - true))
    return gain
