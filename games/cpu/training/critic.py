"""The critic: a network that sees all the dice and values every raise. It is never shipped."""

import numpy as np

from games.cpu.arrays import Floats, Ints
from games.cpu.features import gather
from games.cpu.network import Inputs
from games.cpu.odds import tail
from games.cpu.situations import CHALLENGE, Situations
from games.cpu.training.optimiser import Optimiser


def describe_hidden(situations: Situations, hands: Ints, opponents: Floats) -> Inputs:
    """What the hidden dice mean for each raise, and how it will look to the next seat.

    `hands` is in turn order from the mover. `opponents` is what is hidden of how the others play.
    """
    rows = len(situations)
    spare = situations.toward_menu(np.einsum("tsf->tf", hands)) - situations.menu
    theirs = situations.toward_menu(hands[:, 1])
    unseen = (situations.total - situations.dice[:, 1])[:, None, None]
    believed = tail(situations.menu - theirs, unseen, situations.menu_grades(situations.grades))
    least_spare, held = spare[:, :, 0], theirs[:, :, 0]
    most_held = held.max(axis=1)
    by_face = [
        *(np.clip(spare[:, :, slot], -4, 4) / 2 for slot in (0, -1)),
        least_spare == 0,
        held / 2 - 0.5,
        held == most_held[:, None],
        *(2.0 * np.moveaxis(spare >= 0, 2, 0) - 1),
        *(2 * np.moveaxis(believed, 2, 0) - 1),
    ]
    overall = [np.clip(least_spare.max(axis=1), -3, 3) / 2, most_held / 2 - 1, *opponents.T]
    return Inputs(gather((rows, 6), by_face), gather((rows,), overall))


def fit_critic(
    critic: Optimiser, inputs: Inputs, actions: Ints, targets: Floats, rate: float
) -> None:
    """One step of least squares on the raises that were played."""
    raises = actions < CHALLENGE
    inputs, played = inputs.take(raises), (np.arange(raises.sum()), actions[raises])
    layers = critic.network.forward(inputs)
    d_scores = np.zeros_like(layers.scores)
    d_scores[played] = (layers.scores[played] - targets[raises]) / len(d_scores)
    critic.descend(critic.network.backward(inputs, layers, d_scores), rate)
