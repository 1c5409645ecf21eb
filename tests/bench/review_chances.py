"""The review's winning chances against arena games: `python -m tests.bench.review_chances [fit]`.

`fit` prints the STRENGTH table that best explains games of Hard against itself. A penalty, such as
`life`, as the last argument keeps to its presets.
"""

import sys
from itertools import cycle, islice

from games.cpu.levels import policy_of  # First, so that NumPy starts with one thread.

# isort: split
import numpy as np

from games.cpu.match import play_game
from games.cpu.record import turns_of
from games.engine import OPTIONS, PRESETS
from games.review.chances import STRENGTH, winning_chances
from tests.support.contest import contest

ARENA = [
    ("hard", 2, 300),
    ("hard", 3, 60),
    ("normal", 2, 420),
    ("normal", 4, 150),
    ("normal", 6, 60),
]


def positions(seats, rules, games, rng):
    """The dice at the start of every round, and the seat that went on to win."""
    seen = []

    def watch(tables, situations, movers, actions):
        rows = np.flatnonzero((movers >= 0) & (situations.calls == 0))
        seen.append((rows, tables.dice[rows]))

    winners = contest([policy_of("hard")] * seats, rules, games, rng, watch)
    rows, dice = map(np.concatenate, zip(*seen, strict=True))
    return dice, (winners[rows] + rows) % seats


def presets_with(penalty):
    return [rules for rules in PRESETS.values() if rules.penalty == penalty]


def fit(penalty, rng):
    played = [
        positions(seats, rules, games // len(presets_with(penalty)), rng)
        for rules in presets_with(penalty)
        for seats, games in ((2, 3600), (4, 1200), (6, 1200))
    ]
    dice, winners = map(np.concatenate, zip(*played, strict=True))
    for seats in range(2, 7):
        rows = (dice > 0).sum(axis=1) == seats
        terms = np.stack([dice[rows], np.log(np.maximum(dice[rows], 1))], axis=2)
        strength = np.zeros(2)
        for _ in range(12):  # Newton's method on the likelihood.
            weights = np.exp(terms @ strength) * (dice[rows] > 0)
            chances = weights / weights.sum(axis=1, keepdims=True)
            centred = terms - np.einsum("rs,rsk->rk", chances, terms)[:, None]
            slope = centred[np.arange(len(terms)), winners[rows]].sum(axis=0)
            strength += np.linalg.solve(
                np.einsum("rs,rsk,rsl->kl", chances, centred, centred), slope
            )
        print(f"{seats}: ({strength[0]:.2f}, {strength[1]:.2f}),  # {rows.sum()} positions")


def forecasts(penalty, level, seats, games, rng):
    """(chance, won) for each seat still in, after each reveal but a game's last."""
    for rules in islice(cycle(presets_with(penalty)), games):
        events = play_game([level] * seats, rules, rng)
        turns = turns_of(event.as_dict() for event in events)
        rounds = {turn.round: turn.decision.lives or turn.decision.dice for turn in turns}
        for left in list(rounds.values())[1:]:
            for seat, chance in enumerate(winning_chances(left, penalty)):
                if left[seat]:
                    yield chance, seat == events[-1].data["winner"]


def check(penalty, rng):
    chances, won = np.array([pair for match in ARENA for pair in forecasts(penalty, *match, rng)]).T
    bands, error = (chances * 10).astype(int), 0.0
    for band in np.unique(bands):
        rows = bands == band
        said, happened = chances[rows].mean(), won[rows].mean()
        error += abs(said - happened) * rows.mean()
        print(f"from {band * 10:>2}%: {rows.sum():>6}, said {said:.1%}, won {happened:.1%}")
    print(f"{sum(match[2] for match in ARENA)} games; mean calibration error {error:.2%}")


if __name__ == "__main__":
    work, penalties = (fit, STRENGTH) if "fit" in sys.argv else (check, OPTIONS["penalty"])
    for name in [each for each in penalties if each in sys.argv] or penalties:
        print(name)
        work(name, np.random.default_rng(1))
