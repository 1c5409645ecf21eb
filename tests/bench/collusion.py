"""How often colluding and honest pairs are flagged: `python -m tests.bench.collusion`.

Each pair plays GAMES two-seat games over all presets. Careers are drawn from those at random.
"""

from games.cpu.situations import CHALLENGE  # First, so that NumPy starts with one thread.

# isort: split
import numpy as np

from games.engine import PRESETS
from games.review.collusion import Pairing
from tests.bench.cpu_strength import player
from tests.support.contest import contest, read_by_hard

GAMES, CAREERS = 1200, 10_000
# An honest pair's risk peaks where the rule starts, and wherever it allows one more loss.
LENGTHS = (12, 20, 40, 100)
HONEST = [
    ("normal", "normal"),
    ("hard", "normal"),
    ("normal", "easy"),
    ("hard", "binomial"),
    ("hard", "easy"),
]
THROWN = (1.0, 0.9, 0.75, 0.5)  # The share of games that the second player throws.


def throw(tables, situations, movers, actions):
    """The second player challenges whatever is called."""
    actions[(movers == 1) & situations.legal[:, CHALLENGE]] = CHALLENGE


def win_rate(names, rng, watch=None):
    players, share = [player(name) for name in names], GAMES // len(PRESETS)
    read = read_by_hard(names)
    return np.mean([contest(players, r, share, rng, watch, read) == 0 for r in PRESETS.values()])


def report(who, rate, rng, together=1.0):
    """`together` is the chance that each one's next game is with the other."""
    flagged = []
    for length in LENGTHS:
        met = rng.binomial(length, together, CAREERS).tolist()
        won = rng.binomial(met, rate).tolist()
        pairings = (Pairing(n, w, n - w, length, length) for n, w in zip(met, won, strict=True))
        flagged.append(np.mean([pairing.flagged for pairing in pairings]))
    print(
        f"{who}, {together:.0%} of games together: wins {rate:.1%}; flagged in {LENGTHS} games: "
        + ", ".join(f"{share:.2%}" for share in flagged),
        flush=True,
    )


def main():
    rng = np.random.default_rng(1)
    rates = {names: win_rate(names, rng) for names in HONEST}
    for names, rate in rates.items():
        report(" v ".join(names), rate, rng)
    report("hard v easy", rates["hard", "easy"], rng, together=0.3)
    fair, thrown = rates["normal", "normal"], win_rate(("normal", "normal"), rng, throw)
    for share in THROWN:
        report(f"throws {share:.0%}", share * thrown + (1 - share) * fair, rng)
    for together in (0.7, 0.3):
        report("throws 100%", thrown, rng, together)


if __name__ == "__main__":
    main()
