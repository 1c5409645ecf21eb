"""What reveals have shown about how each seat plays."""

from collections.abc import Sequence

import numpy as np

from games.cpu.arrays import Bools, Floats
from games.cpu.features import gather
from games.cpu.network import Inputs
from games.cpu.odds import GRADES, tail
from games.cpu.record import Json, Turn, calls_of, situations_of, turn_order
from games.cpu.situations import SEATS, Calls, Situations

# What is left of a round's evidence one round later: a long memory, and a short one that
# notices a change of style.
FADES = np.array([0.93, 0.45], dtype=np.float32)[:, None]
# Challenges are counted apart by how likely the call looked on the seat's own dice.
_BANDS = np.array([0.07, 0.15, 0.23, 0.32, 0.45, 0.62])

# The channels, in the order in which `evidence` lists them. Openings and raises each have a
# count, followed by sums of what those calls showed, with the sum of their honesty first.
_COUNT, _HONESTY = 0, 1
_OPENING_SUMS, _RAISE_SUMS = 8, 13
_OPENINGS = 0
_RAISES = _OPENINGS + 1 + _OPENING_SUMS
# Then, for each band: the calls faced, and the calls stopped less those let pass.
_BAND_COUNT = len(_BANDS) + 1
_FACED = _RAISES + 1 + _RAISE_SUMS
_STOPPED = _FACED + _BAND_COUNT
CHANNELS = _STOPPED + _BAND_COUNT

# Seats in a set of notes run in turn order. Memories are in the order of FADES.
_MOVER, _NEXT_SEAT = 0, 1
_LONG_MEMORY = 0


def evidence(situations: Situations, moves: Calls) -> Floats:
    """(rows, CHANNELS): what each move shows, once its hand is known."""
    quantity, face, _ = moves
    chosen = situations.rows, face
    held, sides = situations.counted(moves)
    chance = sides / 6
    spread = np.sqrt(chance * (1 - chance))
    callable_ = situations.lowest <= situations.total[:, None]
    surplus = np.clip(
        (held - situations.dice[:, _MOVER] * chance)
        / (np.sqrt(situations.dice[:, _MOVER]) * spread),
        -2,
        2,
    )
    honesty = [
        surplus,
        np.where(held >= (situations.held * callable_).max(axis=1), 1, -1),
        np.where(held == 0, 2, -0.5),
    ]
    height = (quantity - situations.total * chance) / (np.sqrt(situations.total) * spread)
    true = tail(quantity - held, situations.unseen, sides * (GRADES // 6))
    forgone = situations.menu_chances(situations.grades)[:, :, 0].max(axis=1) - true
    beyond_hand = quantity - held
    stretch = [
        2 * true - 1,
        np.clip(beyond_hand - situations.unseen * chance, -2, 2),
        np.where(beyond_hand > 0, 1, -1),
    ]
    opening = [np.clip(height, -3, 2), situations.ranks[chosen] / 2.5 - 1]
    jumps, follows = quantity > situations.lowest_for(moves), face == situations.faces[:, 0]
    manner = [
        4 * forgone,
        np.where(forgone > 0.005, 1, -1),
        2 * jumps,
        2 * jumps * surplus,
        np.where(follows, 1, -1),
        follows * surplus,
        2 * situations.called_by_mover[chosen],
    ]
    opens, raises = situations.calls == 0, (situations.calls > 0) & (quantity > 0)
    band = np.searchsorted(_BANDS, situations.call_chances(situations.grades)[0])
    free = (
        (situations.needed > 0) & (situations.needed <= situations.unseen) & callable_.any(axis=1)
    )
    faced = [free & (band == index) for index in range(_BAND_COUNT)]
    return gather(
        (len(situations),),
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
    situations = situations_of([turn.decision for turn in turns], rules, dice)
    moves = calls_of([turn.move for turn in turns])
    by_round = np.zeros((rounds, SEATS, CHANNELS), dtype=np.float32)
    for turn, shown in zip(turns, evidence(situations, moves), strict=True):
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
    known: Bools = (notes[:, _NEXT_SEAT:, _LONG_MEMORY] != 0).any(axis=(1, 2))
    return known


def _calling(notes: Floats) -> Floats:
    parts = []
    for kind in (notes[..., _OPENINGS:_RAISES], notes[..., _RAISES:_FACED]):
        count, sums = kind[..., :_HONESTY], kind[..., _HONESTY:]
        parts += [2 * count / (count + 4), sums / (count + 1)]
    return np.concatenate(parts, axis=-1).reshape(len(notes), len(FADES) * _FACED)


def describe_tells(situations: Situations, notes: Floats) -> Inputs:
    """How the seats on either side play, and how far each face's callers can be believed."""
    rows = len(situations)
    following, previous = notes[:, _NEXT_SEAT], notes[situations.rows, situations.players - 1]
    stops = following[..., _STOPPED:] / (following[..., _FACED:_STOPPED] + 0.5)
    calls = notes[..., _OPENINGS + _COUNT] + notes[..., _RAISES + _COUNT]
    honesty = (notes[..., _OPENINGS + _HONESTY] + notes[..., _RAISES + _HONESTY]) / (calls + 1.5)
    honesty[:, _MOVER] = 0
    dice = np.take_along_axis(situations.dice, situations.callers, axis=1)
    sway = (dice / np.sqrt(5 * situations.unseen[:, None])).astype(np.float32)
    belief = honesty[situations.rows[:, None], situations.callers] * sway[:, :, None]
    latest = belief * (situations.callers[:, :1] > np.arange(belief.shape[1]))[:, :, None]
    return Inputs(
        situations.called.transpose(0, 2, 1) @ np.concatenate([belief / 2, latest], axis=2),
        np.concatenate(
            [
                _calling(following),
                _calling(previous),
                1.5 * stops.reshape(rows, len(FADES) * _BAND_COUNT),
                honesty.sum(axis=1) / (situations.players[:, None] - 1).astype(np.float32),
            ],
            axis=1,
        ),
    )
