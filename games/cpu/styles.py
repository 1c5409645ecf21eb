"""A family of rule-of-thumb players. Easy and Normal are two; Hard trains against thousands."""

from typing import NamedTuple

import numpy as np

from games.cpu.arrays import Floats, Ints, normalise, softmax
from games.cpu.odds import GRADES
from games.cpu.spots import ACTIONS, CHALLENGE, EXACT, FACES, REGAIN, STEPS, Spots


class Style(NamedTuple):
    trust: float = 0.0  # how far a seat's calls are taken to show its dice
    doubt: float = 0.15  # challenges a call that is less likely than this
    cornered: float = 0.0  # extra doubt when its own best raise is thin
    waver: float = 1e-4  # how blurred that line is
    exact: float = 2.0  # says exact when that is likelier than this, and than its other moves
    noise: float = 1e-5  # how blurred its choice of raise is
    comfort: float = 1.0  # raises likelier than this seem equally safe
    bold: float = 0.0  # liking for higher quantities
    high: float = 0.0  # liking for higher faces
    own: float = 0.0  # liking for faces that it holds
    follow: float = 0.0  # liking for the face of the standing call
    bluff: float = 0.0  # how often it raises with no regard to its dice
    hollow: float = 0.0  # a bluff's liking for faces that it lacks
    leap: float = -2.0  # a bluff's liking for higher quantities


EASY = Style(doubt=0.22, waver=0.06, exact=0.4, noise=0.09, comfort=0.85, bold=-0.03, own=0.04)
NORMAL = Style(
    trust=0.2, doubt=0.3, cornered=0.5, waver=0.03, exact=0.35, noise=0.04, comfort=0.8, bluff=0.1
)


def read_calls(spots: Spots, trust: Floats) -> Ints:
    """(rows, 6): each unseen die's grade, tilted toward the faces that other seats have called."""
    dice = np.take_along_axis(spots.dice, spots.callers, axis=1) * (spots.callers > 0)
    share = (dice / spots.unseen[:, None]).astype(np.float32)
    backing = np.minimum((share[:, None, :] @ spots.called)[:, 0], 1.5)
    tilt = trust[:, None] * (backing - 0.15 * backing.sum(axis=1, keepdims=True))
    grades: Ints = np.clip(np.rint(spots.grades + tilt * GRADES), 2, GRADES - 6).astype(np.int64)
    return grades


def styled(spots: Spots, styles: Style | Floats) -> Floats:
    """(rows, ACTIONS): the chance of each move, for one style or for one style a row."""
    traits = np.atleast_2d(np.asarray(styles, dtype=np.float32)).T
    trust, doubt, cornered, waver, exact = traits[:5]
    noise, comfort, bold, high, own, follow, bluff, hollow, leap = traits[5:, :, None, None]

    grades = read_calls(spots, trust)
    true, spot_on = spots.call_chances(grades)
    chances = spots.menu_chances(grades)
    sensible = spots.sensible
    raises = sensible[:, :CHALLENGE]
    can_raise = raises.sum(axis=1) > 0
    best = (chances.reshape(raises.shape) * raises).max(axis=1)

    steps = np.arange(STEPS, dtype=np.float32)
    held = spots.held[:, :, None].astype(np.float32)
    standing = (spots.faces[:, :1] == FACES) & (spots.calls > 0)[:, None]
    liking = high * spots.ranks[:, :, None].astype(np.float32) + follow * standing[:, :, None]
    honest = (np.minimum(chances, comfort) + bold * steps + own * held + liking) / noise
    # Even a bluff keeps to calls that the table could believe.
    bluffing = leap * steps - hollow * held + 2 * np.log(chances + 0.02)
    choices = raises | ~can_raise[:, None]
    raising = (1 - bluff[:, 0]) * softmax(honest.reshape(raises.shape), choices)
    raising += bluff[:, 0] * softmax(bluffing.reshape(raises.shape), choices)

    line = doubt + cornered * (0.5 - best)
    challenge = (1 + np.tanh((line - true) / (2 * waver))) / 2
    challenge = np.where(can_raise, challenge * sensible[:, CHALLENGE], 1)
    nothing_to_gain = (spots.exact_rule == REGAIN) & (spots.dice[:, 0] == spots.start_dice)
    says_exact = sensible[:, EXACT] & ~nothing_to_gain
    says_exact &= spot_on > np.maximum(exact, np.maximum(1 - true, best))

    moves = np.empty((len(spots), ACTIONS), dtype=np.float32)
    moves[:, :CHALLENGE] = raising * (1 - challenge)[:, None]
    moves[:, CHALLENGE] = challenge
    moves *= ~says_exact[:, None]
    moves[:, EXACT] = says_exact
    return normalise(moves)
