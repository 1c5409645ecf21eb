"""Whether a player's challenges are right more often than honest play can explain.

This flags a run for a moderator to look at. It proves nothing and punishes nobody.
"""

from collections.abc import Iterable, Sequence
from math import log10
from typing import TypedDict

import numpy as np

from games.cpu.arrays import Bools, Floats
from games.cpu.record import situations_of
from games.cpu.situations import Situations
from games.cpu.styles import read_calls
from games.engine import Event
from games.engine.rules.moves import Showdown
from games.review.facts import facts_of, played_game

# A run is flagged when seeing the dice explains it 10 ** THRESHOLD times better than skill does.
THRESHOLD = 4.0
# Skill multiplies the odds of being right by up to this; a cheat is wrong only this often.
_SKILL = 1.6
_CHEAT_MISSES = 0.01
# How strongly a call is taken to suggest that its caller holds that face.
_TRUST = np.array([0.16], dtype=np.float32)


class Challenge(TypedDict):
    round: int
    version: int
    kind: Showdown
    quantity: int
    face: int
    pure: bool
    held: int
    count: int
    chance: float  # of being right, from the seat's own dice and the calls
    right: bool


class Assessment(TypedDict):
    games: int
    challenges: int
    right: int
    expected: float
    surprise: float
    threshold: float
    flagged: bool


def chances_of_being_right(situations: Situations, exact: Bools) -> Floats:
    true, spot_on = situations.call_chances(read_calls(situations, _TRUST))
    return np.where(exact, spot_on, 1 - true)


def challenges_of(events: Sequence[Event], seat: int) -> list[Challenge]:
    """The challenges and exacts that a seat's own player made in a game that is over."""
    game = played_game(events)
    if game is None:
        return []
    turns = [
        turn
        for turn in game.turns
        if turn.decision.seat == seat and turn.move["move"] != "call" and not turn.auto
    ]
    situations = situations_of([turn.decision for turn in turns], game.rules, game.dice)
    exact = np.array([turn.move["move"] == "exact" for turn in turns], dtype=np.bool_)
    chances = chances_of_being_right(situations, exact).tolist()
    all_facts = [facts_of(game, turn) for turn in turns]
    return [
        {
            "round": turn.round,
            "version": turn.version,
            "kind": "exact" if turn.move["move"] == "exact" else "challenge",
            "quantity": facts.quantity,
            "face": facts.face,
            "pure": bool(facts.pure),
            "held": facts.held,
            "count": facts.count,
            "chance": round(chance, 4),
            "right": bool(facts.won),
        }
        for turn, facts, chance in zip(turns, all_facts, chances, strict=True)
    ]


def weight(chance: float, right: bool) -> float:
    """log10 of how much better cheating explains one result than the most skilful honest play."""
    honest = _SKILL * chance / (_SKILL * chance + 1 - chance)
    # The floor stops one lucky long shot from deciding the matter.
    honest = min(max(honest, 0.2), 1 - _CHEAT_MISSES)
    return log10((1 - _CHEAT_MISSES) / honest if right else _CHEAT_MISSES / (1 - honest))


def assess(games: Iterable[Sequence[Challenge]]) -> Assessment:
    """Weigh the most suspect stretch of these games, which come oldest first (a CUSUM test)."""
    history = list(games)
    challenges = [challenge for game in history for challenge in game]
    run = surprise = 0.0
    for challenge in challenges:
        run = max(0.0, run + weight(challenge["chance"], challenge["right"]))
        surprise = max(surprise, run)
    return {
        "games": len(history),
        "challenges": len(challenges),
        "right": sum(challenge["right"] for challenge in challenges),
        "expected": round(sum((challenge["chance"] for challenge in challenges), 0.0), 2),
        "surprise": round(surprise, 2),
        "threshold": THRESHOLD,
        "flagged": surprise >= THRESHOLD,
    }
