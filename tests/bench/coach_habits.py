"""Whether the coach names a planted habit first, and tells Hard of none.

    python -m tests.bench.coach_habits [--games 60] [--often 0.5] [--seed 1]

Each player plays `--games` five-dice games against Normal, and 1,000 careers are drawn from them
with replacement. A planted player is Hard, but gives in to its habit on `--often` of its occasions.
"""

import argparse
from collections import Counter

from tests.coaching import careers  # First, so that NumPy starts with one thread.

# isort: split
import numpy as np

from games.coaching.findings import findings

CAREERS = 1000
LENGTHS = (5, 10, 20)


def report(name, pool, expected, rng, field="habits", key="reason"):
    shares, wrong = [], Counter()
    for length in LENGTHS:
        firsts = Counter()
        for picks in rng.integers(len(pool), size=(CAREERS, length)):
            found = findings([(str(n), pool[pick]) for n, pick in enumerate(picks)])[field]
            firsts[found[0][key] if found else None] += 1
        shares.append(f"{firsts.pop(expected, 0) / CAREERS:8.1%}")
        wrong = firsts
    print(f"{name:<24}{''.join(shares)}   otherwise: {dict(wrong)}", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=60)
    parser.add_argument("--often", type=float, default=0.5)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    rng = np.random.default_rng(options.seed)

    def pool(habit, presets, often, games=options.games):
        played = (careers.game_of(habit, presets[n % 2], rng, often=often) for n in range(games))
        return [careers.notes_on(events) for events in played]

    print(f"{'Right after':<24}{''.join(f'{length:8}' for length in LENGTHS)} games")
    for reason, (habit, presets) in careers.PLANTED.items():
        report(reason, pool(habit, presets, options.often), reason, rng)
    usual = ("basic", "wild_ones")
    honest = pool(careers.opens_honestly, usual, 1.0, options.games // 2)
    report("Tell: opens_best_face", honest, "opens_best_face", rng, "tells", "tell")
    hard = pool(None, usual, 0)
    report("Hard: no habit", hard, None, rng)
    report("Hard: no tell", hard, None, rng, "tells", "tell")


if __name__ == "__main__":
    main()
