"""Whole games between Hard and a hunter, who knows its strategy and plays the best reply to it.

python -m tests.bench.cpu_hunter --games 2000
python -m tests.bench.cpu_hunter --baits none binomial:2 reckless:alternate

A bait is a script that plays in the hunter's place, for the first rounds or for every other round,
so that Hard adapts to a habit that the hunter does not have.
"""

from games.cpu import LEVELS, choose_move, strategy  # First, so that NumPy starts with one thread.

# isort: split
import argparse
import hashlib
import random
import time
from functools import partial
from math import ceil
from typing import NamedTuple

import numpy as np

from games import engine
from games.cpu.arena import wilson_interval
from games.engine import PRESETS, Call, commands
from tests.bench import cpu_bots
from tests.bench.best_response import (
    NOW,
    USER,
    BestResponse,
    Pruning,
    after,
    calls_of,
    new_game,
    round_start,
    view_of,
)

# Where the round's search left the calls out, a short one looks a raise or two ahead.
SHORT_SEARCH = Pruning(threshold=0.2)
HEADER = """\
| Preset | Bait | Games | Won by the hunter | 95% interval | New searches | Seconds |
|---|---|--:|--:|--:|--:|--:|"""


def reckless(view):
    """Plainly bad: calls the face that it holds least of, and challenges only when it must."""
    legal = view["legal"]
    if not (lowest := legal["min_quantity"]):
        return cpu_bots.binomial(view)
    face = min(lowest, key=lambda face: (view["hand"].count(int(face)), lowest[face]))
    return {"move": "call", "quantity": lowest[face], "face": int(face)}


SCRIPTS = {
    bot.__name__: bot
    for bot in (cpu_bots.binomial, cpu_bots.one_above, *cpu_bots.HELD_OUT, reckless)
}
BAITS = [
    "none",
    *(
        f"{script}:{rounds}"
        for script in ("binomial", "wild_bluffer", "timid_caller", "reckless")
        for rounds in (1, 2, 3, "alternate")
    ),
]


class Bait(NamedTuple):
    name: str
    script: object = None
    rounds: range = range(0)


def bait_of(text):
    script, _, rounds = text.partition(":")
    if text == "none":
        return Bait(text)
    if script in SCRIPTS and rounds == "alternate":
        return Bait(text, SCRIPTS[script], range(1, 10**6, 2))
    if script in SCRIPTS and rounds.isdecimal():
        return Bait(text, SCRIPTS[script], range(1, int(rounds) + 1))
    raise argparse.ArgumentTypeError(
        f"give none, SCRIPT:ROUNDS or SCRIPT:alternate, with one of {', '.join(SCRIPTS)}"
    )


class Hunter:
    """Knows `strategy(view, events)`, and sees only its own hand.

    A search is slow, so replies are kept between rounds and games. Two strategies that agree on
    every hand in a few positions are taken to be the same.
    """

    def __init__(self, strategy, pruning):
        self.strategy, self.pruning = strategy, pruning
        self.replies = {}
        self._short_replies = {}

    def for_round(self, state, seat, events):
        """A bot for the round that `state` is in. `events` are the public ones up to its deal."""
        start = round_start(state, state.round.opener)
        fingerprint = self._fingerprint(start, seat, events)
        dice = start.seats[seat].dice, start.seats[1 - seat].dice
        key = start.rules, start.setup.dice, dice, start.turn == seat, fingerprint
        if key not in self.replies:
            # The strategy reads its events at every call, so give it the fewest that lead to it.
            reveals = [n + 1 for n, event in enumerate(events) if event["type"] == "dice_revealed"]
            starts = (events[:end] for end in (0, *reveals[:-1]))
            same = (each for each in starts if self._fingerprint(start, seat, each) == fingerprint)
            self.replies[key] = self._search(start, seat, next(same, events), self.pruning)

        def bot(view):
            now, hand = start, tuple(view["hand"])
            for call in view["round"]["calls"]:
                now = after(now, engine.make_call(call["quantity"], call["face"], call.get("pure")))
            if move := self.replies[key].move(now, hand):
                return move
            place = key, calls_of(now)
            if place not in self._short_replies:
                self._short_replies[place] = self._search(now, seat, events, SHORT_SEARCH)
            return self._short_replies[place].move(now, hand)

        return bot

    def _search(self, state, seat, events, pruning):
        reply = BestResponse(partial(self.strategy, events=events), seat, pruning)
        reply.search(state)
        return reply

    def _fingerprint(self, start, seat, events):
        opening, answering = round_start(start, 1 - seat), round_start(start, seat)
        least = opening.min_quantities()[2]
        low, high = (max(least, ceil(start.dice_in_play / part)) for part in (4, 2))
        probes = (
            opening,
            after(answering, Call(low, 4)),
            after(answering, Call(high, 5)),
            after(after(opening, Call(least, 3)), Call(low, 6)),
        )
        digest = hashlib.sha256()
        for probe in probes:
            _, moves, chances = self.strategy(view_of(probe), events)
            digest.update(repr(moves).encode() + chances.round(6).tobytes())
        return digest.digest()


def hunter_wins(hunter, seat, opponent, bait, rules, dice, secret):
    """Play one game through the engine. `opponent` takes a view and the public events."""
    state, events = new_game(rules, secret, dice)
    public, hunted = engine.public_events(state, events), None
    dealt = list(public)
    while state.turn is not None:
        view, number = view_of(state), state.round.number
        if state.turn != seat:
            move = engine.move_from_dict(opponent(view, public))
        elif number in bait.rounds:
            move = engine.move_from_dict(bait.script(view))
        else:
            hunted = hunted or hunter.for_round(state, seat, dealt)
            move = hunted(view)
        batch = engine.outcome(state, commands.Play(USER, move), NOW)
        state = batch.state
        public += engine.public_events(state, batch.events)
        if state.round.number != number:
            dealt, hunted = list(public), None
    return state.winner == seat


def row(hunter, preset, bait, options):
    random.seed(options.seed)  # The scripts draw from it.
    deals, draws = np.random.default_rng(options.seed).spawn(2)
    opponent = partial(choose_move, options.level, rng=draws, memory={})
    start, known, games = time.process_time(), len(hunter.replies), options.games
    wins = sum(
        hunter_wins(hunter, n % 2, opponent, bait, PRESETS[preset], options.dice, deals.bytes(32))
        for n in range(games)
    )
    low, high = wilson_interval(wins, games)
    return (
        f"| `{preset}` | {bait.name} | {games} | {wins / games:.1%} | {low:.1%} to {high:.1%} "
        f"| {len(hunter.replies) - known} | {time.process_time() - start:.0f} |"
    )


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--level", choices=LEVELS, default="hard")
    parser.add_argument("--presets", nargs="+", choices=PRESETS, default=["basic"])
    parser.add_argument("--baits", nargs="+", type=bait_of, default=list(map(bait_of, BAITS)))
    parser.add_argument("--games", type=int, default=2000, help="for each preset and bait")
    parser.add_argument("--dice", type=int, choices=range(1, 6), default=5)
    parser.add_argument("--threshold", "-t", type=float, default=Pruning().threshold)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    if options.games < 1:
        parser.error("--games must be at least 1")

    print(HEADER, flush=True)
    for preset in options.presets:
        hunter = Hunter(partial(strategy, options.level), Pruning(options.threshold))
        for bait in options.baits:
            print(row(hunter, preset, bait, options), flush=True)


if __name__ == "__main__":
    main()
