"""Habits: broad ways of playing by rule of thumb, which Hard can recognise and punish.

A habit is a range of styles. Its code is its place in HABITS plus one; NO_HABIT is a seat about
which Hard assumes nothing.
"""

from functools import cache

import numpy as np

from games.cpu.arrays import Floats, Ints
from games.cpu.styles import Style

NO_HABIT = 0

# Each trait is drawn evenly from its list. A trait that a habit does not list comes from _ANYONE,
# or else is Style's default.
_ANYONE = {
    "exact": [2, 2, 0.3, 0.4],
    "noise": [1e-5, 1e-5, 0.03, 0.08],
    "high": [-1e-4, 1e-4],
    "bold": [-7e-4, -7e-4, -0.03],
    "own": [0, 0, 0.04],
    "floor": [0, 0.02],
}
HABITS: dict[str, dict[str, list[float]]] = {
    # Makes its likeliest raise, and challenges only what its own dice make unlikely.
    "by_odds": {
        "doubt": [0.1, 0.15, 0.15, 0.15, 0.2, 0.25],
        "waver": [1e-4, 1e-4, 1e-4, 0.05],
        "noise": [1e-5, 1e-5, 1e-5, 0.08],
        "comfort": [1, 1, 1, 0.85],
    },
    # Calls what it holds, and challenges sooner than take a risk.
    "timid": {
        "doubt": [0.35, 0.45, 0.55, 0.65],
        "cornered": [0, 0.6, 1.2],
        "floor": [0, 0.3, 0.45, 0.6],
        "own": [0, 0.05, 0.15],
        "aim": [0, 0, 0.6, 0.9],
        "lead": [0.3],
    },
    # Calls what it holds, and believes that others do too.
    "trusting": {
        "trust": [0.1, 0.2, 0.3],
        "doubt": [0.25, 0.3, 0.4, 0.5],
        "cornered": [0.5, 1],
        "waver": [1e-4, 0.03],
        "comfort": [1, 0.8],
        "bluff": [0, 0, 0.1],
        "aim": [0, 0, 0.6, 0.9],
        "lead": [0.3],
    },
    # Often calls with no regard to its dice, and seldom challenges.
    "reckless": {
        "doubt": [0.1, 0.2, 0.3],
        "bluff": [0.4, 0.6, 0.8, 1],
        "leap": [-3, -1, 0.5, 1.5],
    },
    # Often calls with no regard to its dice, and believes that others do too.
    "suspicious": {
        "doubt": [0.4, 0.5, 0.65],
        "cornered": [0, 0.5],
        "bluff": [0.4, 0.6, 0.8, 1],
        "leap": [-3, -1, 0.5, 1.5],
    },
    # Calls the faces that it lacks.
    "contrary": {
        "doubt": [0.15, 0.25, 0.35, 0.45],
        "bluff": [0.7, 1],
        "hollow": [2, 4],
        "leap": [-3, -1],
    },
}
_EXAMPLES = 12


def draw_styles(habits: Ints, rng: np.random.Generator) -> Floats:
    """(len(habits), traits): a random style with each of these habits."""
    styles = np.tile(np.array(Style(), dtype=np.float32), (len(habits), 1))
    for code, traits in enumerate(HABITS.values(), start=1):
        rows = np.flatnonzero(habits == code)
        for name, values in (_ANYONE | traits).items():
            styles[rows, Style._fields.index(name)] = rng.choice(values, len(rows))
    return styles


@cache
def examples() -> Floats:
    """(habits, examples, traits): fixed styles that stand for each habit."""
    codes = np.repeat(np.arange(1, len(HABITS) + 1), _EXAMPLES)
    return draw_styles(codes, np.random.default_rng(0)).reshape(len(HABITS), _EXAMPLES, -1)
