"""Chances weighed by the size of the loss, for `penalty: difference`.

A call's *weighed* chance is its caller's share of the dice that a challenge is expected to win for
either side. Where every loss is the same size, that is its plain chance of being true.
"""

import numpy as np

from games.cpu.arrays import Floats, Ints
from games.cpu.odds import tail
from games.cpu.situations import DIFFERENCE, Situations


def expected_losses(
    needed: Ints, unseen: Ints, grade: Ints, caller_dice: Ints, challenger_dice: Ints
) -> tuple[Floats, Floats]:
    """The dice that the caller, and the challenger, of a call can expect to lose."""
    challenger = tail(needed, unseen, grade)
    caller = 1 - challenger
    for miss in range(2, max(caller_dice.max(initial=0), challenger_dice.max(initial=0)) + 1):
        caller += (1 - tail(needed - miss + 1, unseen, grade)) * (miss <= caller_dice)
        challenger += tail(needed + miss, unseen, grade) * (miss <= challenger_dice)
    return caller, challenger


def dice_at_stake(situations: Situations) -> Ints:
    """(rows, SEATS): the most that each seat can lose to one challenge."""
    return np.where((situations.penalty_rule == DIFFERENCE)[:, None], situations.dice, 1)


def weighed_call(situations: Situations, grades: Ints) -> Floats:
    """The standing call's weighed chance, were the mover to challenge it."""
    most = dice_at_stake(situations)
    caller, challenger = expected_losses(
        situations.needed,
        situations.unseen,
        situations.on_call(grades),
        most[situations.rows, situations.players - 1],
        most[:, 0],
    )
    return challenger / (caller + challenger)


def weighed_menu(situations: Situations, grades: Ints) -> Floats:
    """(rows, 6, STEPS): each raise's weighed chance, were the next seat to challenge it."""
    most = dice_at_stake(situations)[:, :, None, None]
    caller, challenger = expected_losses(
        situations.menu - situations.menu_held,
        situations.unseen[:, None, None],
        situations.menu_grades(grades),
        most[:, 0],
        most[:, 1],
    )
    return challenger / (caller + challenger)
