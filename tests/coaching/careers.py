"""Simulated players: Hard, and Hard with one bad habit. No database."""

from games import cpu
from games.coaching.notes import study
from games.cpu import odds
from games.cpu.match import play_game
from games.engine import PRESETS, count_matching
from games.review.facts import played_game

SOMEONE = "00000000-0000-4000-8000-000000000001"
CHALLENGE = {"move": "challenge"}


def _held(view, face):
    return count_matching(view["hand"], face, view["round"]["wild"])


def _chance(view, call):
    unseen = view["legal"]["max_quantity"] - len(view["hand"])
    sides = odds.counts_toward(call["face"], view["round"]["wild"])
    return odds.at_least(call["quantity"] - _held(view, call["face"]), unseen, sides)


def _raises(view):
    """The least raise on each face, the likeliest first."""
    calls = [
        {"move": "call", "quantity": least, "face": int(face)}
        for face, least in view["legal"]["min_quantity"].items()
    ]
    return sorted(calls, key=lambda call: -_chance(view, call))


# Each is given the view and Hard's move, and returns its own where the habit has an occasion.


def challenges_early(view, sound):
    calls = view["round"]["calls"]
    return CHALLENGE if calls and _chance(view, calls[-1]) < 0.9 else None


def challenges_late(view, sound):
    return next(iter(_raises(view)), None) if sound == CHALLENGE else None


def overbids(view, sound):
    """Two more than Hard, on a face that it holds."""
    if sound["move"] == "call" and _held(view, sound["face"]):
        higher = {**sound, "quantity": sound["quantity"] + 2}
        return higher if _chance(view, higher) else None
    return None


def bluffs_wildly(view, sound):
    """A long shot on a face that it lacks, where Hard would raise."""
    for call in _raises(view) if sound["move"] == "call" else ():
        bluff = {**call, "quantity": max(call["quantity"], 2)}
        if not _held(view, call["face"]) and _chance(view, bluff):
            return bluff
    return None


def says_exact(view, sound):
    calls = view["round"]["calls"]
    could_be = calls and 0 < _chance(view, calls[-1]) < 1
    return {"move": "exact"} if could_be and view["legal"]["exact"] else None


def opens_honestly(view, sound):
    if view["round"]["calls"]:
        return None
    return max(_raises(view), key=lambda call: _held(view, call["face"]))


# By the reason that the coach should name: the habit, and the presets in which it is tried.
PLANTED = {
    "hasty_challenge": (challenges_early, ("basic", "wild_ones")),
    "missed_challenge": (challenges_late, ("basic", "wild_ones")),
    "overbid": (overbids, ("basic", "wild_ones")),
    "reckless_bluff": (bluffs_wildly, ("basic", "wild_ones")),
    "long_shot_exact": (says_exact, ("exact_call", "perudo")),
}


def game_of(habit, preset, rng, *, often=1.0, user=SOMEONE, **options):
    """Against Normal, by a player who gives in to `habit` this `often`, and is otherwise Hard."""

    def player(view, events):
        sound = cpu.choose_move("hard", view, events, rng)
        return (habit and rng.random() < often and habit(view, sound)) or sound

    return play_game([player, "normal"], PRESETS[preset], rng, users=[user], **options)


def notes_on(events):
    return study(played_game(events), [0])[0].notes
