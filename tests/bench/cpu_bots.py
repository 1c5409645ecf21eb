"""Scripted opponents for the arena, as in `--players hard,tests/bench/cpu_bots.py:binomial`.

`binomial` is the baseline, and the habits that Hard trains against include players like it. Those
in HELD_OUT share no code with those habits and play no part in training or tuning.
"""

import random
from functools import cache
from math import comb

CHALLENGE = {"move": "challenge"}


@cache
def _at_least(needed, dice, chance):
    hits = range(max(needed, 0), dice + 1)
    return sum(comb(dice, k) * chance**k * (1 - chance) ** (dice - k) for k in hits)


def _wild(view, pure):
    """Whether ones count toward a call. `pure` is None unless calls are declared."""
    return view["round"]["wild"] if pure is None else not pure


def _held(view, face, pure):
    return sum(die == face or (die == 1 and _wild(view, pure)) for die in view["hand"])


def _chance(view, quantity, face, pure, assumed=0):
    """The chance that a call is true, taking `assumed` of the unseen dice to match."""
    unseen = view["legal"]["max_quantity"] - len(view["hand"])
    assumed = min(assumed, unseen)
    each = 1 / 3 if _wild(view, pure) and face != 1 else 1 / 6
    needed = quantity - _held(view, face, pure) - assumed
    return round(_at_least(needed, unseen - assumed, each), 12)


def _raises(view):
    """The least raise on each face, of each kind, as (quantity, face, pure), lowest first."""
    legal = view["legal"]
    kinds = {None: legal["min_quantity"]}
    if view["rules"]["wild_ones"] == "declared":
        kinds = {False: legal["min_quantity"], True: legal["min_pure_quantity"]}
    return sorted(
        (least, int(face), pure) for pure, lowest in kinds.items() for face, least in lowest.items()
    )


def _standing(view):
    calls = view["round"]["calls"]
    return (calls[-1]["quantity"], calls[-1]["face"], calls[-1].get("pure")) if calls else None


def _call(quantity, face, pure):
    return {"move": "call", "quantity": quantity, "face": face, "pure": bool(pure)}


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
        quantity, *kind = random.choice(_raises(view))
        return _call(min(quantity + (random.random() < 0.4), view["legal"]["max_quantity"]), *kind)
    return binomial(view)


def timid_caller(view):
    """Calls only what is at least 55% likely, on the face it holds most of, or else challenges."""
    safe = [call for call in _raises(view) if _chance(view, *call) >= 0.55]
    if safe:
        return _call(*max(safe, key=lambda call: _held(view, *call[1:])))
    standing = _standing(view)
    if standing and _chance(view, *standing) < 1:
        return CHALLENGE
    return binomial(view)


def reader(view):
    """Credits each seat with one die of every face it has called, then takes the best odds."""

    def chance(quantity, face, pure):
        callers = {call["seat"] for call in view["round"]["calls"] if call["face"] == face}
        return _chance(view, quantity, face, pure, len(callers - {view["turn"]}))

    best = max(_raises(view), key=lambda call: chance(*call), default=None)
    standing = _standing(view)
    if standing and (best is None or 1 - chance(*standing) > chance(*best)):
        return CHALLENGE
    return _call(*best)


def turncoat(view):
    """Calls its best believable face until three dice or lives are gone, then its worst."""
    if _doubts(view, 0.3):
        return CHALLENGE
    believable = [call for call in _raises(view) if _chance(view, *call) >= 0.3]
    if not believable:
        return binomial(view)
    gone = view["dice"] * len(view["seats"]) - view["legal"]["max_quantity"]
    gone += sum(view["lives"] - s["lives"] for s in view["seats"] if s["lives"] is not None)
    pick = max if gone < 3 else min
    return _call(*pick(believable, key=lambda call: _held(view, *call[1:])))


def one_above(view):
    """Never bluffs, but opens one above its longest face. Then plays as `reader` does."""
    if _standing(view):
        return reader(view)
    least, face, pure = max(_raises(view), key=lambda call: (_held(view, *call[1:]), call[1]))
    return _call(max(least, _held(view, face, pure) + 1), face, pure)


def _expected(view, face, pure):
    """Its own dice, and a third or a sixth of the rest."""
    unseen = view["legal"]["max_quantity"] - len(view["hand"])
    return _held(view, face, pure) + unseen / (3 if _wild(view, pure) and face != 1 else 6)


def rule_of_thumb(view):
    """Jumps straight to the count that it expects, and challenges a call over one above that."""
    standing = _standing(view)
    best = max(_raises(view), key=lambda call: _expected(view, *call[1:]) - call[0], default=None)
    if standing and (best is None or standing[0] > _expected(view, *standing[1:]) + 1):
        return CHALLENGE
    least, *kind = best
    return _call(max(least, int(_expected(view, *kind))), *kind)


def copycat(view):
    """Trusts the caller and raises the same face if it can help. If not, doubts by the odds."""
    standing = _standing(view)
    if not standing:
        return binomial(view)
    same = next((call for call in _raises(view) if call[1:] == standing[1:]), None)
    if same and _held(view, *same[1:]) and _chance(view, *same, assumed=1) >= 0.3:
        return _call(*same)
    if random.random() > _chance(view, *standing, assumed=1):
        return CHALLENGE
    return binomial(view)


def decoy(view):
    """Starts each round on its shortest face while that is cheap, then turns to its longest."""
    if _doubts(view, 0.35):
        return CHALLENGE
    has_called = any(call["seat"] == view["turn"] for call in view["round"]["calls"])
    cheap = [call for call in _raises(view) if _chance(view, *call, assumed=1) >= 0.5]
    if cheap and not has_called:
        return _call(*min(cheap, key=lambda call: (_held(view, *call[1:]), random.random())))
    return _call(*max(_raises(view), key=lambda call: _held(view, *call[1:]) - call[0]))


HELD_OUT = (wild_bluffer, timid_caller, reader, turncoat, rule_of_thumb, copycat, decoy)
