"""The size of a possible loss, which varies under `penalty: difference`."""

from typing import NamedTuple

import numpy as np

from games.cpu.arrays import Floats, Ints
from games.cpu.odds import tail
from games.cpu.situations import DIFFERENCE, Situations


class Losses(NamedTuple):
    """The dice or lives that each side can expect to lose, if a call is challenged."""

    caller: Floats
    challenger: Floats

    @property
    def weighed_chance(self) -> Floats:
        """The call's chance of being true, with each result weighed by the size of its loss."""
        return self.challenger / (self.caller + self.challenger)


def expected_losses(
    needed: Ints, unseen: Ints, grade: Ints, caller_dice: Ints, challenger_dice: Ints
) -> Losses:
    """For a call that needs `needed` of the unseen dice. Neither side loses more than it has."""
    challenger = tail(needed, unseen, grade)
    caller = 1 - challenger
    for miss in range(2, max(caller_dice.max(initial=0), challenger_dice.max(initial=0)) + 1):
        caller += (1 - tail(needed - miss + 1, unseen, grade)) * (miss <= caller_dice)
        challenger += tail(needed + miss, unseen, grade) * (miss <= challenger_dice)
    return Losses(caller, challenger)


def dice_at_stake(situations: Situations) -> Ints:
    """(rows, SEATS): the most that each seat can lose to one challenge."""
    return np.where((situations.penalty_rule == DIFFERENCE)[:, None], situations.dice, 1)


def call_losses(situations: Situations, grades: Ints) -> Losses:
    """Were the mover to challenge the standing call."""
    most = dice_at_stake(situations)
    return expected_losses(
        situations.needed,
        situations.unseen,
        situations.on_call(grades),
        most[situations.rows, situations.players - 1],
        most[:, 0],
    )


def menu_losses(situations: Situations, grades: Ints) -> Losses:
    """(rows, 6, STEPS): were the next seat to challenge each raise."""
    most = dice_at_stake(situations)[:, :, None, None]
    return expected_losses(
        situations.menu - situations.menu_held,
        situations.unseen[:, None, None],
        situations.menu_grades(grades),
        most[:, 0],
        most[:, 1],
    )
