"""Find the graded and the daily positions in Hard's games against itself, and write their file.

    python -m tests.coaching.make_positions [--seed 1]

Run it whenever Hard or the review changes.
"""

import argparse
from collections import Counter
from itertools import chain, zip_longest

from games.cpu import hard  # First, so that NumPy starts with one thread.

# isort: split
import msgspec
import numpy as np
from msgspec.structs import replace

from games.coaching import library, puzzles
from games.cpu.levels import policy_of
from games.cpu.match import play_game
from games.cpu.record import situations_of
from games.cpu.situations import CHALLENGE, EXACT
from games.engine import PRESETS, count_matching
from games.review.facts import played_game
from games.review.judging import judge

KINDS = ("call", "challenge", "exact")
# Each theme's preset, and its right answers, which are equally common so as to give nothing away.
THEMES = {
    "when_to_challenge": ("basic", KINDS[:2]),
    "wild_ones": ("wild_ones", KINDS[:2]),
    "exact": ("exact_call", KINDS),
    "last_die": ("basic", KINDS[:2]),
}
GRADED, DAILY, GRADES = 30, 144, 3  # For each theme. Some of the daily ones are dropped.
SURE = 0.9
MOST_CALLS, MOST_GAMES = 6, 1500


def fits(theme, puzzle):
    if not 0 < len(puzzle.calls) <= MOST_CALLS or (len(puzzle.hand) == 1) != (theme == "last_die"):
        return False
    return theme != "wild_ones" or puzzle.calls[-1].face != 1


def against_hard(puzzle):
    """The same position with the player in the first seat, as in any game against the computer."""
    first, size = puzzle.seat, len(puzzle.dice)
    return replace(
        puzzle,
        seat=0,
        levels=[None, *["hard"] * (size - 1)],
        dice=puzzle.dice[first:] + puzzle.dice[:first],
        lives=puzzle.lives[first:] + puzzle.lives[:first],
        calls=[replace(call, seat=(call.seat - first) % size) for call in puzzle.calls],
    )


def is_in_doubt(puzzle):
    """Whether the hand leaves it open if the standing call is true."""
    call = puzzle.calls[-1]
    needed = call.quantity - count_matching(puzzle.hand, call.face, puzzle.wild)
    return 0 < needed <= sum(puzzle.dice) - len(puzzle.hand)


def by_kind(shares):
    return np.array([shares[:CHALLENGE].sum(), shares[CHALLENGE], shares[EXACT]])


def clear_answer(position):
    """The kind of move that Hard is sure of, if there is a choice and all others are mistakes."""
    shares, legal = by_kind(position.shares), position.situations.legal[position.row]
    kind = KINDS[shares.argmax()]
    if shares.max() < SURE or not legal[:CHALLENGE].any():
        return None
    if judge(position, position.move_of(int(position.shares.argmax())))["judgement"] != "good":
        return None
    others = (m for m in map(position.move_of, np.flatnonzero(legal).tolist()) if m["move"] != kind)
    return kind if all(judge(position, m)["judgement"] == "mistake" for m in others) else None


def ease(position):
    """How often Easy and Normal find a good move."""
    chances = sum(policy_of(level)(position.situations)[0] for level in ("easy", "normal")) / 2
    return sum(
        float(chances[action])
        for action in np.flatnonzero(chances > 0.01).tolist()
        if judge(position, position.move_of(action))["judgement"] == "good"
    )


def search(theme, rng):
    """By right answer, equally many clear positions, easiest first."""
    preset, kinds = THEMES[theme]
    wanted, found, seen = (GRADED + DAILY) // len(kinds), {kind: [] for kind in kinds}, set()
    for _ in range(MOST_GAMES):
        seats, dice = rng.choice([2, 2, 2, 3]), rng.integers(2, 4 if theme == "last_die" else 6)
        game = played_game(play_game(["hard"] * seats, PRESETS[preset], rng, dice=int(dice)))
        decisions = [turn.decision for turn in game.turns]
        opinions = hard.load()(situations_of(decisions, game.rules, game.dice))
        for turn, shares in zip(game.turns, map(by_kind, opinions), strict=True):
            puzzle = against_hard(puzzles.puzzle_of(game, turn))
            key, kind = repr((puzzle.dice, puzzle.calls, puzzle.hand)), KINDS[shares.argmax()]
            is_wanted = shares.max() >= SURE and len(found[kind]) < wanted and key not in seen
            if is_wanted and fits(theme, puzzle):
                seen.add(key)
                if clear_answer(position := puzzles.position_of(puzzle)) == kind:
                    found[kind].append((ease(position), puzzle))
        if (fewest := min(map(len, found.values()))) == wanted:
            break
    if fewest * len(kinds) <= GRADED:
        raise SystemExit(f"Too few clear positions for {theme}.")
    by_ease = (sorted(each[:fewest], key=lambda pair: -pair[0]) for each in found.values())
    return [[puzzle for _, puzzle in each] for each in by_ease]


def entries_of(theme, rng):
    """The theme's graded positions, easiest grade first, and its daily ones."""
    graded, daily, by_answer = [], [], search(theme, rng)
    for found in by_answer:
        picks = np.linspace(0, len(found) - 1, GRADED // len(by_answer)).round().tolist()
        for number, puzzle in enumerate(found):
            grade = 1 + picks.index(number) * GRADES // len(picks) if number in picks else None
            if grade or is_in_doubt(puzzle):  # A day's only try should take some thought.
                (graded if grade else daily).append(library.Entry(theme, grade, puzzle))
    rng.shuffle(graded)
    return sorted(graded, key=lambda entry: entry.grade), daily


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    rng = np.random.default_rng(parser.parse_args().seed)
    graded, daily = zip(*(entries_of(theme, rng) for theme in library.THEMES), strict=True)
    daily = list(chain(*daily))
    rng.shuffle(daily)
    entries = [*filter(None, chain(*zip_longest(*graded))), *daily]  # The themes take turns.
    library.FILE.write_bytes(msgspec.json.Encoder().encode_lines(entries))
    print(Counter((entry.theme, entry.grade or "daily") for entry in entries))


if __name__ == "__main__":
    main()
