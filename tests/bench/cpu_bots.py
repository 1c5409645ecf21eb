"""Scripted opponents for the arena, as in `--players hard,tests/bench/cpu_bots.py:binomial`.

`binomial` is the baseline, and the league that Hard trains against holds players like it. The four
in HELD_OUT share no code with that league and play no part in training or tuning.
"""

import random
from functools import cache
from math import comb

CHALLENGE = {"move": "challenge"}


@cache
def _at_least(needed, dice, chance):
    hits = range(max(needed, 0), dice + 1)
    return sum(comb(dice, k) * chance**k * (1 - chance) ** (dice - k) for k in hits)


def _held(view, face):
    return sum(die == face or (die == 1 and view["round"]["wild"]) for die in view["hand"])


def _chance(view, quantity, face, assumed=0):
    """The chance that a call is true, taking `assumed` of the unseen dice to match."""
    unseen = view["legal"]["max_quantity"] - len(view["hand"])
    assumed = min(assumed, unseen)
    each = 1 / 3 if view["round"]["wild"] and face != 1 else 1 / 6
    return round(_at_least(quantity - _held(view, face) - assumed, unseen - assumed, each), 12)


def _raises(view):
    """The least raise on each face, lowest first."""
    return sorted((least, int(face)) for face, least in view["legal"]["min_quantity"].items())


def _standing(view):
    calls = view["round"]["calls"]
    return (calls[-1]["quantity"], calls[-1]["face"]) if calls else None


def _call(quantity, face):
    return {"move": "call", "quantity": quantity, "face": face}


def _doubts(view, line):
    standing = _standing(view)
    return standing and (not _raises(view) or _chance(view, *standing) < line)


def binomial(view):
    """Challenges a call under 15% likely on its own dice; otherwise makes its likeliest raise."""
    if _doubts(view, 0.15):
        return CHALLENGE
    return _call(*max(_raises(view), key=lambda call: _chance(view, *call)))


def wild_bluffer(view):
    """Six times in ten calls any face at all, often jumping a quantity."""
    if _doubts(view, 0.25):
        return CHALLENGE
    if random.random() < 0.6:
        quantity, face = random.choice(_raises(view))
        return _call(min(quantity + (random.random() < 0.4), view["legal"]["max_quantity"]), face)
    return binomial(view)


def timid_caller(view):
    """Calls only what is at least 55% likely, on the face it holds most of, or else challenges."""
    safe = [call for call in _raises(view) if _chance(view, *call) >= 0.55]
    if safe:
        return _call(*max(safe, key=lambda call: _held(view, call[1])))
    standing = _standing(view)
    if standing and _chance(view, *standing) < 1:
        return CHALLENGE
    return binomial(view)


def reader(view):
    """Credits each seat with one die of every face it has called, then takes the best odds."""

    def chance(quantity, face):
        callers = {call["seat"] for call in view["round"]["calls"] if call["face"] == face}
        return _chance(view, quantity, face, len(callers - {view["turn"]}))

    best = max(_raises(view), key=lambda call: chance(*call), default=None)
    standing = _standing(view)
    if standing and (best is None or 1 - chance(*standing) > chance(*best)):
        return CHALLENGE
    return _call(*best)


def turncoat(view):
    """Calls its best believable face until three dice are gone, then the one it most lacks."""
    if _doubts(view, 0.3):
        return CHALLENGE
    believable = [call for call in _raises(view) if _chance(view, *call) >= 0.3]
    if not believable:
        return binomial(view)
    gone = view["dice"] * len(view["seats"]) - view["legal"]["max_quantity"]
    pick = max if gone < 3 else min
    return _call(*pick(believable, key=lambda call: _held(view, call[1])))


def one_above(view):
    """Never bluffs, but opens one above its longest face. Then plays as `reader` does."""
    if _standing(view):
        return reader(view)
    face = max((face for _, face in _raises(view)), key=lambda face: (_held(view, face), face))
    return _call(_held(view, face) + 1, face)


HELD_OUT = (wild_bluffer, timid_caller, reader, turncoat)
