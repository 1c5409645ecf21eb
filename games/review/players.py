"""How each seat seems to play, going by its level and by the moves that reveals have shown.

A seat is taken to be one of a few model players, and Bayes' rule weighs them after each reveal.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np

from games.cpu.arrays import Floats, normalise
from games.cpu.levels import policy_of
from games.cpu.reading import habits_of, read_seats
from games.cpu.record import Decision, Json, Turn, calls_of, situations_of
from games.cpu.situations import CHALLENGE, EXACT, STEPS, Situations
from games.cpu.styles import Style, styled
from games.engine import LEVELS
from games.review.facts import PlayedGame

_ROUGH = Style(doubt=0.3, waver=0.1, noise=0.08, bold=-0.03)
_STYLES = {
    "safest": Style(bold=-7e-4, high=-1e-4, noise=2e-4, waver=0.02),
    "careful": _ROUGH._replace(own=0.5, floor=0.5, noise=0.04, doubt=0.5, cornered=1, bold=-0.05),
    "honest": _ROUGH._replace(own=0.25, doubt=0.4),
    "bold": _ROUGH._replace(own=0.25, trust=0.15, comfort=0.6, aim=0.65, lead=0.3, bold=0),
    "follower": _ROUGH._replace(trust=0.2, follow=0.2, own=0.05, doubt=0.4),
    "bluffer": _ROUGH._replace(bluff=0.6, leap=-0.5),
    "contrary": _ROUGH._replace(bluff=0.8, hollow=3),
}
# The last takes no notice of its dice.
MODELS = (*LEVELS, *_STYLES, "blind")
BLIND = len(MODELS) - 1

# How often a model calls its face at some other quantity, and how often it makes any move at all.
_STRAYS, _SLIPS = 0.05, 0.03
# How often such a move ends the round.
_ENDINGS = 0.2
# How sure it is that a CPU plays at its level, and how often a seat changes its ways in a round.
_AS_LABELLED, _CHANGES = 0.97, 0.06


@dataclass(frozen=True)
class Context:
    """What everyone at the table knows as a round begins."""

    rules: Json
    start_dice: int
    habits: Sequence[int]  # by seat, as Hard reads them
    beliefs: Floats  # (seats, MODELS): the chance that each seat plays as each model does

    def situations(self, decisions: Sequence[Decision]) -> Situations:
        labelled = [decision._replace(habits=self.habits) for decision in decisions]
        return situations_of(labelled, self.rules, self.start_dice)


def first_belief(level: str | None) -> Floats:
    """About a CPU of this level, or about a person, before any reveal."""
    anyone = normalise(np.ones(len(MODELS), dtype=np.float32))
    if level is None:
        return anyone
    return normalise((1 - _AS_LABELLED) * anyone + _AS_LABELLED * (np.array(MODELS) == level))


def rounds_of(game: PlayedGame) -> Iterator[tuple[Context, list[Turn]]]:
    """Each round's moves, with what was known before it."""
    earlier: list[Turn] = []
    learnt: dict[tuple[int, str | None], Floats] = {}
    for turns in game.rounds():
        sitting = list(enumerate(game.levels_at(turns[0].version)))
        first = np.array([first_belief(level) for _, level in sitting])
        beliefs = np.array([learnt.get(player, first[player[0]]) for player in sitting])
        habits = habits_of(read_seats(earlier, game.rules, game.dice)).tolist()
        context = Context(game.rules, game.dice, habits, beliefs)
        yield context, turns
        earlier += turns
        revised = (1 - _CHANGES) * _after_reveal(context, turns) + _CHANGES * first
        learnt.update(zip(sitting, revised, strict=True))


def _after_reveal(context: Context, turns: Sequence[Turn]) -> Floats:
    situations = context.situations([turn.decision for turn in turns])
    moves = [turn.move for turn in turns]
    shown = np.log(likelihoods(range(len(MODELS)), situations, moves, situations)[:, :, 0])
    logs = np.log(context.beliefs)
    for turn, evidence in zip(turns, shown.T, strict=True):
        logs[turn.decision.seat] += evidence * (not turn.auto)
    return normalise(np.exp(logs - logs.max(axis=1, keepdims=True)))


def likelihoods(
    models: Sequence[int], positions: Situations, moves: Sequence[Json], with_hands: Situations
) -> Floats:
    """(models, positions, hands): the chance that each model makes each position's move.

    `with_hands` has each position in turn, once for each hand to be tried.
    """
    counts, by_accident = _resemblance(positions, moves)
    found = np.empty((len(models), len(moves), len(with_hands) // len(moves)), dtype=np.float32)
    for row, model in enumerate(models):
        if model == BLIND:
            found[row] = by_accident[:, None]
            continue
        name = MODELS[model]
        policy = policy_of(name) if name in LEVELS else partial(styled, styles=_STYLES[name])
        chances = policy(with_hands).reshape(*found.shape[1:], -1)
        found[row] = np.einsum("pha,pa->ph", chances, counts) + _SLIPS * by_accident[:, None]
    return found


def _resemblance(positions: Situations, moves: Sequence[Json]) -> tuple[Floats, Floats]:
    """How often meaning each action comes out as the move made, and the move's chance at random."""
    calls = calls_of(moves)
    is_call = calls.quantity > 0
    # A quantity picked at random is half as likely as the one below it.
    at_random = 0.5 ** (1 + np.maximum(calls.quantity - positions.lowest_for(calls), 0))
    slots = positions.rows, calls.face
    same_kind = is_call[:, None] & (positions.menu_pure[slots] == calls.pure[:, None])
    same_call = positions.menu[slots] == calls.quantity[:, None]
    counts = np.zeros(positions.legal.shape, dtype=np.float32)
    counts[positions.rows[:, None], STEPS * calls.face[:, None] + np.arange(STEPS)] = same_kind * (
        (1 - _STRAYS - _SLIPS) * same_call + _STRAYS * at_random[:, None]
    )
    for action, kind in ((CHALLENGE, "challenge"), (EXACT, "exact")):
        counts[:, action] = [(1 - _SLIPS) * (move["move"] == kind) for move in moves]
    by_accident = np.where(is_call, (1 - _ENDINGS) * at_random / 6, _ENDINGS)
    return counts, by_accident.astype(np.float32)
