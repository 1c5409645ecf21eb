"""CPU time for a move and for a review, through the engine: `python -m tests.bench.cpu_speed`."""

import time

from games.cpu import choose_move  # First, so that NumPy starts with one thread.

# isort: split
import numpy as np

from games.cpu.match import play_game
from games.engine import PRESETS
from games.review.analysis import review


def timed(seconds, function, *arguments):
    began = time.process_time()
    result = function(*arguments)
    seconds.append(time.process_time() - began)
    return result


def measure(level, seats, games, rng):
    moves, reviews = [], []

    def bot(view, events):
        return timed(moves, choose_move, level, view, events, rng)

    for game in range(games):
        rules = list(PRESETS.values())[game % len(PRESETS)]
        timed(reviews, review, play_game([bot] * seats, rules, rng))
    median, p99 = 1000 * np.percentile(moves, [50, 99])
    print(
        f"{level:<6} {seats} seats, {len(moves):>5} moves: first {1000 * moves[0]:.1f} ms, "
        f"median {median:.1f} ms, p99 {p99:.1f} ms; slowest review {max(reviews):.2f} s",
        flush=True,
    )


def main():
    rng = np.random.default_rng(1)
    for level in ("hard", "normal"):
        measure(level, 6, 12, rng)
        measure(level, 2, 60, rng)


if __name__ == "__main__":
    main()
