"""A family of rule-of-thumb players. Easy and Normal are two; Hard trains against thousands."""

from types import SimpleNamespace
from typing import NamedTuple

import numpy as np

from games.cpu.arrays import Bools, Floats, Ints, normalise, softmax
from games.cpu.losses import call_losses, menu_losses
from games.cpu.odds import GRADES
from games.cpu.situations import ACTIONS, CHALLENGE, EXACT, FACES, REGAIN, Situations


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
    floor: float = 0.0  # if set, shuns raises less likely than this, and openings far too low
    aim: float = 0.0  # if set, opens with a call about this likely
    lead: float = 0.0  # such an opening's liking for faces that it holds


EASY = Style(
    doubt=0.22, waver=0.06, exact=0.4, noise=0.09, comfort=0.85, bold=-0.03, own=0.04, floor=0.02
)
NORMAL = Style(
    trust=0.2,
    doubt=0.3,
    cornered=0.5,
    waver=0.03,
    exact=0.35,
    noise=0.04,
    comfort=0.8,
    bluff=0.1,
    floor=0.02,
)


def read_calls(situations: Situations, trust: Floats) -> Ints:
    """(rows, 6): each unseen die's grade, tilted toward the faces that other seats have called."""
    dice = np.take_along_axis(situations.dice, situations.callers, axis=1) * (
        situations.callers > 0
    )
    share = (dice / situations.unseen[:, None]).astype(np.float32)
    # At a large table, seats follow a face because it was called, and not because they hold it.
    most = 1.5 / np.sqrt(situations.players - 1)[:, None]
    backing = np.minimum((share[:, None, :] @ situations.called)[:, 0], most)
    tilt = trust[:, None] * (backing - 0.15 * backing.sum(axis=1, keepdims=True))
    grades: Ints = np.clip(np.rint(situations.grades + tilt * GRADES), 2, GRADES - 6).astype(
        np.int64
    )
    return grades


def styled(situations: Situations, styles: Style | Floats) -> Floats:
    """(rows, ACTIONS): the chance of each move, for one style or for one style a row."""
    traits = np.atleast_2d(np.asarray(styles, dtype=np.float32)).T
    style = _by_name(traits)
    grades = read_calls(situations, style.trust)
    _, spot_on = situations.call_chances(grades)
    true = call_losses(situations, grades).weighed_chance
    chances = menu_losses(situations, grades).weighed_chance
    sensible = situations.sensible
    raises = _considered(situations, chances, style.floor)
    can_raise = raises.sum(axis=1) > 0
    best = (chances.reshape(raises.shape) * raises).max(axis=1)

    line = style.doubt + style.cornered * (0.5 - best)
    challenge = (1 + np.tanh((line - true) / (2 * style.waver))) / 2
    challenge = np.where(can_raise, challenge * sensible[:, CHALLENGE], 1)
    nothing_to_gain = (situations.exact_rule == REGAIN) & (
        situations.dice[:, 0] == situations.start_dice
    )
    says_exact = sensible[:, EXACT] & ~nothing_to_gain
    says_exact &= spot_on > np.maximum(style.exact, np.maximum(1 - true, best))

    moves = np.zeros((len(situations), ACTIONS), dtype=np.float32)
    raising = _raising(situations, chances, raises | ~can_raise[:, None], traits)
    moves[:, :CHALLENGE] = raising * (1 - challenge)[:, None]
    moves[:, CHALLENGE] = challenge
    moves *= ~says_exact[:, None]
    moves[:, EXACT] = says_exact
    return normalise(moves)


def _by_name(traits: Floats) -> SimpleNamespace:
    """As a `Style`, but each trait is an array with one entry a row."""
    return SimpleNamespace(**dict(zip(Style._fields, traits, strict=True)))


def _considered(situations: Situations, chances: Floats, floor: Floats) -> Bools:
    """(rows, CHALLENGE): the raises that a seat with this `floor` would think of."""
    least = floor[:, None, None]
    expected = situations.total[:, None, None] * situations.menu_sides // 6
    idle = (situations.calls == 0)[:, None, None] & (situations.menu < expected - 3)
    raises = situations.sensible[:, :CHALLENGE]
    fair = raises & ((least == 0) | (chances >= least) & ~idle).reshape(raises.shape)
    # A seat that holds the standing call cannot challenge, however thin its raises are.
    forced = ~fair.any(axis=1) & ~situations.sensible[:, CHALLENGE]
    likelihood = np.where(raises, chances.reshape(raises.shape), -1)
    likeliest = raises & (likelihood == likelihood.max(axis=1, keepdims=True))
    considered: Bools = np.where(forced[:, None], likeliest, fair)
    return considered


def _raising(situations: Situations, chances: Floats, choices: Bools, traits: Floats) -> Floats:
    """(rows, CHALLENGE): the chance of each raise, if the seat raises."""
    style = _by_name(traits[:, :, None, None])
    steps, held, ranks = (
        part.astype(np.float32)
        for part in (situations.menu_steps, situations.menu_held, situations.ranks[:, :, None])
    )
    standing = (situations.faces[:, :1] == FACES) & (situations.calls > 0)[:, None]
    liking = style.own * held + style.high * ranks + style.follow * standing[:, :, None]
    usual = np.minimum(chances, style.comfort) + liking
    aimed = style.lead * held - np.abs(chances - style.aim)
    aims = (situations.calls == 0)[:, None, None] & (style.aim > 0)
    honest = (np.where(aims, aimed, usual) + style.bold * steps) / style.noise
    # Even a bluff keeps to calls that the table could believe.
    bluffing = style.leap * steps - style.hollow * held + 2 * np.log(chances + 0.02)
    honestly, as_bluff = (softmax(s.reshape(choices.shape), choices) for s in (honest, bluffing))
    mixed: Floats = honestly + style.bluff[:, 0] * (as_bluff - honestly)
    return mixed
