"""Where a solo rating stands after 30 games, for a player who really is one of the levels.

    python -m tests.bench.solo_rating [--games 400] [--seed 2]

Each pairing plays `--games` fresh games, and 1,000 careers draw their results from those.
"""

import argparse
from functools import cache

from tests.coaching.make_anchors import wins  # First, so that NumPy starts with one thread.

# isort: split
import numpy as np

from games.engine import LEVELS, PRESETS
from games.standings.solo_skill import Match, Skill, after, anchors

CAREERS, LENGTH, NEAR = 1000, 30, 100
# The player, the levels that they meet in turn, the preset, the seats and the dice.
CASES = [
    ("normal", LEVELS, "basic", 2, 5),
    *(("normal", [level], "basic", 2, 5) for level in LEVELS),
    ("normal", LEVELS, "wild_ones", 2, 5),
    ("normal", LEVELS, "basic", 4, 3),
    ("normal", ["hard"], "basic", 2, 1),
    ("easy", LEVELS, "basic", 2, 5),
    ("hard", LEVELS, "basic", 2, 5),
]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--seed", type=int, default=2)
    options = parser.parse_args()
    rng = np.random.default_rng(options.seed)

    @cache
    def results(player, level, preset, seats, dice):
        return wins(player, level, PRESETS[preset], options.games, rng, seats=seats, dice=dice)

    def career(player, levels, *table):
        skill = Skill()
        for number in range(LENGTH):
            level = levels[number % len(levels)]
            won = rng.choice(results(player, level, *table))
            skill = after(skill, Match(level, *table, None, won))
        return skill.rating

    print(anchors())
    for case in CASES:
        errors = np.array([career(*case) for _ in range(CAREERS)]) - anchors()[case[0]]
        near = np.mean(np.abs(errors) <= NEAR)
        print(f"{case}: {near:.0%} within {NEAR}, off by {errors.mean():+.0f} ± {errors.std():.0f}")


if __name__ == "__main__":
    main()
