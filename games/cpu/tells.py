"""What reveals have shown about how each seat plays."""

from collections.abc import Sequence

import numpy as np

from games.cpu.arrays import Bools, Floats, Ints
from games.cpu.features import gather
from games.cpu.network import Inputs
from games.cpu.odds import tail
from games.cpu.record import Json, Turn, spots_of, turn_order
from games.cpu.spots import SEATS, Spots

# What is left of a round's evidence one round later: a long memory, and a short one that
# notices a change of style.
FADES = np.array([0.93, 0.45], dtype=np.float32)[:, None]
# Challenges are counted apart by how likely the call looked on the seat's own dice.
_BANDS = np.array([0.07, 0.15, 0.23, 0.32, 0.45, 0.62])

# The channels: a count of openings and 8 sums over them, a count of raises and 13 sums over them,
# then for each band the calls faced, then for each band the calls stopped less those let pass.
_RAISES, _FACED = 9, 23
_STOPPED = _FACED + len(_BANDS) + 1
CHANNELS = _STOPPED + len(_BANDS) + 1


def evidence(spots: Spots, quantity: Ints, face: Ints) -> Floats:
    """(rows, CHANNELS): what each move shows, once its hand is known. Quantity 0 ends a round."""
    chosen = spots.rows, face
    held, chance = spots.held[chosen], spots.sides[chosen] / 6
    spread = np.sqrt(chance * (1 - chance))
    callable_ = spots.lowest <= spots.total[:, None]
    honesty = [
        np.clip((held - spots.dice[:, 0] * chance) / (np.sqrt(spots.dice[:, 0]) * spread), -2, 2),
        np.where(held >= (spots.held * callable_).max(axis=1), 1, -1),
        np.where(held == 0, 2, -0.5),
    ]
    height = (quantity - spots.total * chance) / (np.sqrt(spots.total) * spread)
    true = tail(quantity - held, spots.unseen, spots.grades[chosen])
    forgone = spots.menu_chances(spots.grades)[:, :, 0].max(axis=1) - true
    beyond_hand = quantity - held
    stretch = [
        2 * true - 1,
        np.clip(beyond_hand - spots.unseen * chance, -2, 2),
        np.where(beyond_hand > 0, 1, -1),
    ]
    opening = [np.clip(height, -3, 2), spots.ranks[chosen] / 2.5 - 1]
    jumps, follows = quantity > spots.lowest[chosen], face == spots.faces[:, 0]
    manner = [
        4 * forgone,
        np.where(forgone > 0.005, 1, -1),
        2 * jumps,
        2 * jumps * honesty[0],
        np.where(follows, 1, -1),
        follows * honesty[0],
        2 * spots.called_by_mover[chosen],
    ]
    opens, raises = spots.calls == 0, (spots.calls > 0) & (quantity > 0)
    band = np.searchsorted(_BANDS, spots.call_chances(spots.grades)[0])
    free = (spots.needed > 0) & (spots.needed <= spots.unseen) & callable_.any(axis=1)
    faced = [free & (band == index) for index in range(len(_BANDS) + 1)]
    return gather(
        (len(spots),),
        [
            *(opens * value for value in (1, *honesty, *stretch, *opening)),
            *(raises * value for value in (1, *honesty, *stretch, *manner)),
            *faced,
            *(here * np.where(raises, -1, 1) for here in faced),
        ],
    )


def notes_before(
    turns: Sequence[Turn], moments: Sequence[tuple[int, int, Sequence[int]]], rules: Json, dice: int
) -> Floats:
    """(moments, SEATS, 2, CHANNELS): the faded evidence at each (round, seat, dice by seat).

    Seats run in turn order from the given one, and only earlier rounds count.
    """
    faded = evidence_before(turns, max((moment[0] for moment in moments), default=0), rules, dice)
    notes = np.zeros((len(moments), *faded.shape[1:]), dtype=np.float32)
    for row, (number, seat, dice_by_seat) in enumerate(moments):
        notes[row] = seen_from(faded[number - 1], seat, dice_by_seat)
    return notes


def evidence_before(turns: Sequence[Turn], rounds: int, rules: Json, dice: int) -> Floats:
    """(rounds, SEATS, 2, CHANNELS): the faded evidence on each seat as each round begins."""
    faded = np.zeros((rounds, SEATS, len(FADES), CHANNELS), dtype=np.float32)
    if not turns:
        return faded
    spots = spots_of([turn.decision for turn in turns], rules, dice)
    quantity = np.array([turn.move.get("quantity", 0) for turn in turns], dtype=np.int64)
    face = np.array([turn.move.get("face", 1) - 1 for turn in turns], dtype=np.int64)
    by_round = np.zeros((rounds, SEATS, CHANNELS), dtype=np.float32)
    for turn, shown in zip(turns, evidence(spots, quantity, face), strict=True):
        if turn.round < rounds:
            by_round[turn.round, turn.decision.seat] += shown
    for number in range(1, rounds):
        faded[number] = faded[number - 1] * FADES + by_round[number, :, None]
    return faded


def seen_from(by_seat: Floats, seat: int, dice_by_seat: Sequence[int]) -> Floats:
    """The evidence on the seats still in, in turn order from `seat`."""
    order = turn_order(dice_by_seat, seat)
    notes = np.zeros_like(by_seat)
    notes[: len(order)] = by_seat[order]
    return notes


def has_evidence(notes: Floats) -> Bools:
    """Whether any opponent's move has been revealed."""
    known: Bools = (notes[:, 1:, 0] != 0).any(axis=(1, 2))
    return known


def _calling(notes: Floats) -> Floats:
    parts = []
    for count, sums in (np.split(part, [1], axis=-1) for part in np.split(notes, [_RAISES], -1)):
        parts += [2 * count / (count + 4), sums / (count + 1)]
    return np.concatenate(parts, axis=-1).reshape(len(notes), len(FADES) * _FACED)


def describe_tells(spots: Spots, notes: Floats) -> Inputs:
    """How the seats on either side play, and how far each face's callers can be believed."""
    rows = len(spots)
    following, previous = notes[:, 1], notes[spots.rows, spots.players - 1]
    stops = following[..., _STOPPED:] / (following[..., _FACED:_STOPPED] + 0.5)
    calls = notes[..., 0] + notes[..., _RAISES]
    honesty = (notes[..., 1] + notes[..., _RAISES + 1]) / (calls + 1.5)
    honesty[:, 0] = 0
    dice = np.take_along_axis(spots.dice, spots.callers, axis=1)
    sway = (dice / np.sqrt(5 * spots.unseen[:, None])).astype(np.float32)
    belief = honesty[spots.rows[:, None], spots.callers] * sway[:, :, None]
    latest = belief * (spots.callers[:, :1] > np.arange(belief.shape[1]))[:, :, None]
    return Inputs(
        spots.called.transpose(0, 2, 1) @ np.concatenate([belief / 2, latest], axis=2),
        np.concatenate(
            [
                _calling(following[..., :_FACED]),
                _calling(previous[..., :_FACED]),
                1.5 * stops.reshape(rows, len(FADES) * (_STOPPED - _FACED)),
                honesty.sum(axis=1) / (spots.players[:, None] - 1).astype(np.float32),
            ],
            axis=1,
        ),
    )
