"""Games won by each level, with five dice and seats rotated.

    python -m tests.bench.cpu_strength [--games N] [--presets NAME ...] [--opponents NAME ...]

The games run in the batch simulator, which tests/cpu/test_simulator.py holds to the engine.
"""

import argparse
import random

from games.cpu.arena import wilson_interval  # First, so that NumPy starts with one thread.

# isort: split
import numpy as np

from games.cpu.levels import policy_of
from games.cpu.record import move_of, slots_like
from games.cpu.situations import ACTIONS, CHALLENGE, LIFE, WILD_RULES
from games.engine import PRESETS
from tests.bench import cpu_bots
from tests.support.contest import contest, read_by_hard


def scripted(bot):
    """An arena bot as a batch policy. It gets the parts of a view that cpu_bots.py reads."""

    def policy(situations):
        chances = np.zeros((len(situations), ACTIONS), dtype=np.float32)
        for row in situations.rows:
            move = bot(_view(situations, row))
            action = CHALLENGE
            if move["move"] == "call":
                slots = slots_like(situations, row, move)
                # With many dice the menu skips from the least raise to a believable one.
                action = slots[min(slots, key=lambda each: abs(each - move["quantity"]))]
            chances[row, action] = 1
        return chances

    return policy


def _view(situations, row):
    seats = int(situations.players[row])
    recalled = (
        part[row].tolist()
        for part in (situations.callers, situations.quantities, situations.faces, situations.pures)
    )
    calls = [
        {"seat": seat, "quantity": quantity, "face": face + 1}
        | ({"pure": pure} if situations.declared[row] else {})
        for seat, quantity, face, pure in zip(*recalled, strict=True)
    ]
    legal = {
        "min_quantity": {},
        "min_pure_quantity": {},
        "max_quantity": int(situations.total[row]),
    }
    least = situations.legal[row, :CHALLENGE] & (situations.menu_steps[row].ravel() == 0)
    for action in np.flatnonzero(least).tolist():
        call = move_of(situations, row, action)
        kind = "min_pure_quantity" if call.get("pure") else "min_quantity"
        legal[kind][str(call["face"])] = call["quantity"]
    has_lives = situations.penalty_rule[row] == LIFE
    return {
        "turn": 0,
        "dice": 5,
        "lives": 3,
        "rules": {"wild_ones": WILD_RULES[situations.wild_rule[row]]},
        "seats": [
            {
                "dice": situations.dice[row, n],
                "lives": situations.lives[row, n] if has_lives else None,
            }
            for n in range(seats)
        ],
        "hand": [face for face, n in enumerate(situations.hand[row].tolist(), 1) for _ in range(n)],
        "round": {
            "wild": bool(situations.wild[row]),
            "calls": calls[: situations.calls[row]][::-1],
        },
        "legal": legal,
    }


def player(name):
    return scripted(getattr(cpu_bots, name)) if hasattr(cpu_bots, name) else policy_of(name)


LARGER = ("basic", "wild_ones", "perudo", "bluff", "chui_niu")
# With two seats, locked_face is wild_ones.
HEADS_UP = [preset for preset in PRESETS if preset != "locked_face"]
MATCHES = [
    ("hard", "binomial", 1, HEADS_UP),
    ("hard", "normal", 1, HEADS_UP),
    ("normal", "binomial", 1, HEADS_UP),
    ("normal", "easy", 1, HEADS_UP),
    ("easy", "binomial", 1, HEADS_UP),
    *(("hard", bot.__name__, 1, HEADS_UP) for bot in cpu_bots.HELD_OUT),
    ("hard", "one_above", 1, HEADS_UP),
    ("hard", "binomial", 3, PRESETS),
    ("hard", "normal", 3, LARGER),
    ("hard", "normal", 5, LARGER),
]


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--presets", nargs="+", choices=PRESETS, default=list(PRESETS))
    parser.add_argument("--opponents", nargs="+", default=[match[1] for match in MATCHES])
    parser.add_argument("--seats", nargs="+", type=int, default=[2, 4, 6])
    options = parser.parse_args()
    random.seed(1)
    rng, games = np.random.default_rng(1), options.games
    for name, opponent, copies, presets in MATCHES:
        if opponent not in options.opponents or 1 + copies not in options.seats:
            continue
        names = [name, *[opponent] * copies]
        players, read = list(map(player, names)), read_by_hard(names)
        print(f"{name} v {copies} {opponent}")
        for preset in [each for each in presets if each in options.presets]:
            wins = int(np.sum(contest(players, PRESETS[preset], games, rng, read=read) == 0))
            low, high = wilson_interval(wins, games)
            print(f"  {preset:<12} {wins / games:6.1%}  ({low:.1%} to {high:.1%})", flush=True)


if __name__ == "__main__":
    main()
