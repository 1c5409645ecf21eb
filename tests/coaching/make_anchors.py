"""Measure the levels against each other, and write the anchors of the solo rating.

    python -m tests.coaching.make_anchors [--games 500] [--seed 1]

Run it whenever a level's play changes. The arena's games run in the batch simulator, which
tests/cpu/test_simulator.py holds to the engine.
"""

import argparse
import json
from math import log

from games.cpu.levels import policy_of  # First, so that NumPy starts with one thread.

# isort: split
import numpy as np

from games.engine import PRESETS
from games.standings import solo_skill
from tests.support.contest import contest, read_by_hard

PAIRS = (("normal", "easy"), ("hard", "normal"))
# The effects of dice and seats are measured on these, and taken to hold for the others.
COMMON = ("basic", "wild_ones")
# The model needs the levels in their order, even where a sample is too small to show it.
LEAST_GAP = 0.1


def wins(level, others, rules, games, rng, *, seats=2, dice=5):
    """Whether `level` wins each game at a table of `others`."""
    levels = [level, *[others] * (seats - 1)]
    read = read_by_hard(levels)
    return contest(list(map(policy_of, levels)), rules, games, rng, read=read, dice=dice) == 0


def gap(strong, weak, preset, games, rng, *, seats=2, dice=5):
    """The log-odds by which one `strong` seat does better than each `weak` one."""
    won = int(wins(strong, weak, PRESETS[preset], games, rng, seats=seats, dice=dice).sum())
    return max(log((won + 0.5) * (seats - 1) / (games - won + 0.5)), LEAST_GAP)


def measure(games, rng):
    presets = {name: [round(gap(*pair, name, games, rng), 3) for pair in PAIRS] for name in PRESETS}
    usual = sum(sum(presets[name]) for name in COMMON)

    def share(**table):
        gaps = (gap(*pair, name, games // 2, rng, **table) for name in COMMON for pair in PAIRS)
        return round(sum(gaps) / usual, 2)

    return {
        "presets": presets,
        "dice": {dice: share(dice=dice) for dice in range(1, 5)} | {5: 1.0},
        "seats": {2: 1.0} | {seats: share(seats=seats) for seats in range(3, 7)},
    }


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=500, help="for each preset and pair")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    measured = measure(options.games, np.random.default_rng(options.seed))
    solo_skill.ANCHORS_FILE.write_text(json.dumps(measured, indent=2) + "\n")
    print(measured, solo_skill.anchors(), sep="\n")


if __name__ == "__main__":
    main()
