"""How often cheats and honest players are flagged: `python -m tests.bench.review_evidence`.

Each kind of player plays GAMES games, over the presets named as arguments, or else all. Careers are
drawn from those games at random.
"""

import random
import sys

from games.cpu.situations import CHALLENGE, EXACT  # First, so that NumPy starts with one thread.

# isort: split
import numpy as np

from games.engine import PRESETS
from games.review.evidence import assess, chances_of_being_right
from tests.bench.cpu_strength import player
from tests.support.contest import contest, read_by_hard

GAMES, CAREERS = 1200, 1000
HONEST = [
    ("hard", "binomial"),
    ("hard", "easy"),
    ("hard", "normal"),
    ("hard", "hard"),
    ("hard", "normal", "easy", "binomial"),
    ("normal", "binomial"),
    ("normal", "hard"),
    ("easy", "normal"),
    ("binomial", "normal"),
    ("binomial", "wild_bluffer"),
]
# Each with how often it takes a chance to challenge a call that it can see is false.
CHEATS = [
    (("normal", "hard"), 1.0),
    (("normal", "normal"), 1.0),
    (("normal", "binomial"), 1.0),
    (("normal", "normal", "easy", "hard"), 1.0),
    (("normal", "hard"), 0.6),
]


def cheat(tables, situations, mine, actions, greed):
    """Challenge only false calls; raise as planned if that is true, else to any true call."""
    counts = tables.hands.sum(axis=1)
    false = situations.on_call(situations.toward(counts)) < situations.quantities[:, 0]
    true_raises = (situations.menu <= situations.toward_menu(counts)).reshape(len(situations), -1)
    legal_raises = situations.legal[:, :CHALLENGE]
    planned = np.arange(CHALLENGE) == actions[:, None]
    liking = (
        4 * true_raises
        + 2 * planned
        + situations.menu_chances(situations.grades).reshape(planned.shape)
    )
    raises = np.where(legal_raises, liking, -1).argmax(axis=1)
    pounces = false & ((actions == CHALLENGE) | (tables.rng.random(len(situations)) < greed))
    actions[mine] = np.where(pounces | ~legal_raises.any(axis=1), CHALLENGE, raises)[mine]


def games_of(names, rules, count, rng, greed=None):
    """The first player's challenges in each of `count` games."""
    games = [[] for _ in range(count)]

    def watch(tables, situations, movers, actions):
        if greed:
            cheat(tables, situations, movers == 0, actions, greed)
        exact = actions == EXACT
        counts = situations.toward(tables.hands.sum(axis=1))
        spare = situations.on_call(counts) - situations.quantities[:, 0]
        right = np.where(exact, spare == 0, spare < 0)
        chances = chances_of_being_right(situations, exact)
        for row in np.flatnonzero((movers == 0) & (actions >= CHALLENGE)):
            games[row].append({"chance": float(chances[row]), "right": bool(right[row])})

    contest([player(name) for name in names], rules, count, rng, watch, read_by_hard(names))
    return games


def report(names, rng, greed=None):
    presets = [PRESETS[name] for name in sys.argv[1:] or PRESETS]
    share = GAMES // len(presets)
    games = [g for rules in presets for g in games_of(names, rules, share, rng, greed)]
    whole = assess(games)
    flagged = [
        np.mean([assess(random.choices(games, k=length))["flagged"] for _ in range(CAREERS)])
        for length in (10, 20, 100)
    ]
    who = f"cheat ({greed:.0%})" if greed else names[0]
    print(
        f"{who} v {', '.join(names[1:])}: right {whole['right'] / whole['challenges']:.0%}, "
        f"expected {whole['expected'] / whole['challenges']:.0%}; flagged in 10, 20, 100 games: "
        + ", ".join(f"{rate:.2%}" for rate in flagged),
        flush=True,
    )


def main():
    random.seed(1)
    rng = np.random.default_rng(1)
    for names in HONEST:
        report(names, rng)
    for names, greed in CHEATS:
        report(names, rng, greed)


if __name__ == "__main__":
    main()
