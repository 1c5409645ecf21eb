"""Whether reviews tell the truth: `python -m tests.bench.review_truth PART [--games N]`.

luck    The mean luck of six styles of play, over 2,000 games for each pair.
moves   Over 100 games for each table: how well `read_probability` is calibrated, each player's
        accuracy, what its losses are put down to, and whether a verdict and its figures disagree.
long    The time and memory that the longest game's review takes.
"""

import argparse
import random
import resource
import time
from collections import Counter
from dataclasses import replace
from itertools import cycle, islice

from games.cpu import choose_move  # First, so that NumPy starts with one thread.

# isort: split
import numpy as np

from games.cpu.match import play_game
from games.engine import LEVELS, PRESETS
from games.review.analysis import review
from games.review.facts import played_game
from games.review.luck import luck_of
from tests.bench import cpu_bots
from tests.review.agreement import disagreements

# `binomial` is the beginner who always makes the safest lowest raise.
PAIRS = [("binomial", "hard"), ("wild_bluffer", "timid_caller"), ("reader", "decoy")]
SCRIPTS = ["binomial", *(bot.__name__ for bot in cpu_bots.HELD_OUT)]
# The first seat is recorded as a person's, whoever plays it, and the others as CPUs of their level.
TABLES = [
    *((name, "hard") for name in (*SCRIPTS, *LEVELS)),
    ("binomial", "easy"),
    ("binomial", "normal"),
    ("normal", "hard", "hard", "hard"),
]
PARTS = ("decisions", "gifts", "outplay", "luck")
USER = "00000000-0000-4000-8000-000000000001"


def bot_of(name, rng, adapts):
    if name not in LEVELS:
        return lambda view, events: getattr(cpu_bots, name)(view)
    memory = {}
    return lambda view, events: choose_move(name, view, events if adapts else [], rng, memory)


def games_of(names, presets, count, rng, *, adapts=True):
    seats = {"users": [USER], "cpu_level": names[1]} if names[1] in LEVELS else {}
    for preset in islice(cycle(presets), count):
        bots = [bot_of(name, rng, adapts) for name in names]
        yield PRESETS[preset], play_game(bots, PRESETS[preset], rng, **seats)


def row(*cells):
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def luck(games, rng):
    row("Style", "Against", "Won", "Mean luck", "Standard error", "Correlation with the result")
    for pair in PAIRS:
        played = games_of(pair, ("basic", "wild_ones"), games or 2000, rng, adapts=False)
        results = [
            (events[-1].data["winner"], *luck_of(played_game(events))) for _, events in played
        ]
        winners, *by_seat = np.array(results).T
        for seat, lucks in enumerate(by_seat):
            won, error = winners == seat, lucks.std() / len(lucks) ** 0.5
            figures = f"{won.mean():.0%}", f"{lucks.mean():+.3f}", f"{error:.3f}"
            row(pair[seat], pair[1 - seat], *figures, f"{np.corrcoef(won, lucks)[0, 1]:.2f}")


def calibration_error(said, happened):
    """The mean gap between forecast and result, within each tenth of the range."""
    bands = np.minimum(said * 10, 9).astype(int)
    return np.abs(np.bincount(bands, said - happened)).sum() / len(said)


def calibration(reviews, seat, rng):
    """Of a seat's forecasts that its own dice did not settle."""
    forecasts = [
        (move["probability"], move["read_probability"], move["true"])
        for result in reviews
        for move in result["moves"]
        if move["seat"] == seat and 0 < move["probability"] < 1
    ]
    own, read, true = np.array(forecasts).T
    noise = np.mean([calibration_error(read, rng.random(len(read)) < read) for _ in range(50)])
    errors = calibration_error(read, true), noise, calibration_error(own, true)
    return len(read), *(f"{100 * error:.1f}" for error in errors)


def verdicts(reviews):
    seats = [result["seats"][0] for result in reviews if result["seats"][0]["moves"]]
    mean = {name: np.mean([seat[name] for seat in seats]) for name in (*PARTS, "good", "moves")}
    losses = Counter(seat["decided_by"] for seat in seats if not seat["end_chance"])
    lost = [move for result in reviews for move in result["moves"] if move["loss"]]
    fortunes = Counter(move["fortune"] for move in lost if move["seat"] == 0)
    return (
        f"{1 - losses.total() / len(seats):.0%}",
        f"{np.mean([seat['accuracy'] for seat in seats]):.0%}",
        f"{1 - mean['good'] / mean['moves']:.1%}",
        *(f"{mean[part]:+.2f}" for part in PARTS),
        ", ".join(f"{part} {count}" for part, count in losses.most_common()),
        ", ".join(f"{fortune} {count}" for fortune, count in fortunes.most_common()),
    )


def moves(games, rng):
    tally, readings, summaries = Counter(), [], []
    for names in TABLES:
        reviews = []
        for rules, events in games_of(names, PRESETS, (games or 100) // (len(names) // 2), rng):
            reviews.append(review(events))
            tally["moves"] += len(reviews[-1]["moves"])
            tally.update(f"wrong {what}" for what, _ in disagreements(reviews[-1], rules))
        person, cpus = names[0], ", ".join(names[1:])
        summaries.append((person, cpus, *verdicts(reviews)))
        readings.append((f"CPU: {cpus}", person, *calibration(reviews, 0, rng)))
        if len(names) == 2:
            readings.append((f"Person: {person}", cpus, *calibration(reviews, 1, rng)))
    row("Read", "By", "Forecasts", "Error", "Error by chance alone", "Error of `probability`")
    for cells in sorted(readings):
        row(*cells)
    row("Player", "Against", "Won", "Accuracy", "Faulted", *PARTS, "Lost games", "Lost rounds")
    for cells in summaries:
        row(*cells)
    print(f"{tally.pop('moves')} moves; disagreements: {dict(tally) or 'none'}")


def long(games, rng):
    def lowest_raise(view, events):
        raises = [(least, int(face)) for face, least in view["legal"]["min_quantity"].items()]
        if not raises:
            return {"move": "challenge"}
        return dict(zip(("move", "quantity", "face"), ("call", *min(raises)), strict=True))

    events = play_game([lowest_raise] * 6, replace(PRESETS["basic"], penalty="life"), rng, lives=9)
    began = time.process_time()
    review(events)
    megabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024
    print(f"{len(events)} events: {time.process_time() - began:.1f} s; at most {megabytes} MB")


if __name__ == "__main__":
    parts = {part.__name__: part for part in (luck, moves, long)}
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("part", choices=parts)
    parser.add_argument("--games", type=int, help="for each row")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    random.seed(options.seed)
    parts[options.part](options.games, np.random.default_rng(options.seed))
    print(f"{time.process_time():.0f} s of CPU")
