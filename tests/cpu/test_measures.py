"""The benchmarks that measure Hard, tried on strategies whose answers are known."""

import random
from functools import partial
from itertools import product

import numpy as np
import pytest

from games import engine
from games.cpu import Strategy, strategy
from games.cpu.arena import wilson_interval
from games.cpu.match import play_game
from games.engine import PRESETS, commands
from tests.bench.best_response import (
    EXACT,
    NOW,
    USER,
    BestResponse,
    Pruning,
    after,
    best_responses,
    deal_chances,
    hands_of,
    position,
    view_of,
    wide,
)
from tests.bench.cpu_exploitability import exploitability
from tests.bench.cpu_hunter import SCRIPTS, Hunter, bait_of, hunter_wins

BASIC = PRESETS["basic"]
CHALLENGE, SAY_EXACT = {"move": "challenge"}, {"move": "exact"}


def call(quantity, face, pure=False):
    return {"move": "call", "quantity": quantity, "face": face, "pure": pure}


def scripted(choose):
    """The strategy that picks evenly among the moves that `choose(view, hand)` lists."""

    def policy(view, events=()):
        hands = hands_of(view["seats"][view["turn"]]["dice"])
        chosen = [choose(view, hand) for hand in hands]
        moves = list({str(move): move for each in chosen for move in each}.values())
        chances = [[each.count(move) / len(each) for move in moves] for each in chosen]
        return Strategy(hands, moves, np.array(chances))

    return policy


def opens(opening, answer=CHALLENGE):
    return scripted(lambda view, hand: [answer if view["round"]["calls"] else opening(hand)])


@scripted
def mixed(view, hand):
    """Ends the round, or early in it makes a least raise on its highest die."""
    legal, face = view["legal"], hand[-1]
    moves = [{"move": move} for move in ("challenge", "exact") if legal[move]]
    for pure, kind in ((False, "min_quantity"), (True, "min_pure_quantity")):
        if str(face) in legal[kind] and len(view["round"]["calls"]) < 2:
            moves.append(call(legal[kind][str(face)], face, pure))
    return moves or [call(2, 2)]


def test_a_blind_opener_loses_what_can_be_worked_out_on_paper():
    # Without a six, a challenge wins 5 times in 6. With one, two sixes wins 1 time in 6.
    blind = opens(lambda hand: call(1, 6))
    assert best_responses(blind, BASIC, 1, 1, EXACT) == pytest.approx((1, 4 / 9))


def test_an_honest_opener_is_read():
    # The responder wins with the same die or a higher one, in 21 of 36 deals.
    honest = opens(lambda hand: call(1, hand[0]))
    assert best_responses(honest, BASIC, 1, 1, EXACT) == pytest.approx((1, 1 / 6))


@pytest.mark.parametrize(("preset", "value"), [("basic", -1 / 9), ("wild_ones", -7 / 327)])
def test_at_one_die_each_the_best_response_to_hard_gets_the_value_of_the_game(preset, value):
    opening, answering = best_responses(partial(strategy, "hard"), PRESETS[preset], 1, 1, EXACT)
    assert -1e-6 < opening - value < 0.005
    assert -1e-6 < answering + value < 0.005


def test_unequal_hands_are_measured_from_both_sides():
    whole, parts = exploitability(mixed, BASIC, (1, 2), EXACT)
    assert parts == {n: best_responses(mixed, BASIC, n, 3 - n, EXACT) for n in (1, 2)}
    assert whole == pytest.approx(np.mean([parts[1], parts[2]]))


@pytest.mark.parametrize(("dice", "expected"), [(4, -1), (5, 0)])
def test_a_right_exact_pays_only_if_it_regains_a_die(dice, expected):
    state = after(position(PRESETS["perudo"], (1, dice), opener=0), engine.Call(1, 6))
    search = BestResponse(opens(None, SAY_EXACT), 0, EXACT)
    right = (dice + 1) * (1 / 3) * (2 / 3) ** dice
    assert search.search(state) == pytest.approx(right * expected + 1 - right)


def played_out(state, reply):
    """Seat 0's mean payoff when the engine rules on every line of play with these hands."""
    if state.turn == 0:
        moves = {reply.move(state, state.round.hands[0]): 1}
    else:
        hands, listed, chances = mixed(view_of(state))
        row = chances[hands.index(state.round.hands[1])]
        moves = {engine.move_from_dict(listed[n]): row[n] for n in np.flatnonzero(row)}
    total = 0
    for move, chance in moves.items():
        onward = engine.outcome(state, commands.Play(USER, move), NOW).state
        if reveal := onward.reveal:
            own, other = reveal.life_changes or reveal.changes
            total += chance * (own - other) / (2 if state.rules.penalty == "difference" else 1)
        else:
            total += chance * played_out(onward, reply)
    return total


@pytest.mark.parametrize("preset", ["big_talk", "perudo", "bluff", "chui_niu", "exact_call"])
@pytest.mark.parametrize("opener", [0, 1])
def test_the_reply_wins_in_the_engine_what_the_search_says(preset, opener):
    start, reply = position(PRESETS[preset], (2, 1), opener), BestResponse(mixed, 0, EXACT)
    value, total = reply.search(start), 0
    for (own, chance), other in product(
        zip(hands_of(2), deal_chances(2), strict=True), hands_of(1)
    ):
        dealt = start._replace(round=start.round._replace(hands=(own, other)))
        total += chance / 6 * played_out(dealt, reply)
    assert total == pytest.approx(value)


@pytest.mark.parametrize(
    ("pruning", "reach", "made", "quantities"),
    [
        (Pruning(0.01), 0.009, 0, []),
        (Pruning(0.01), 0.01, 0, [2]),
        (Pruning(0.01), 0.04, 0, [2, 3]),
        (Pruning(0.01), 0.15, 2, []),
        (Pruning(0.01), 0.63, 2, [2]),
        (wide(0.01), 0.04, 0, [2, 3, 4, 5]),
        (EXACT, 1e-30, 9, [2, 3, 4, 5, 6]),
    ],
)
def test_the_raises_that_are_tried(pruning, reach, made, quantities):
    state = after(position(BASIC, (3, 3), opener=1), engine.Call(1, 6))
    assert set(pruning.calls(state, reach, made)) == set(product(quantities, engine.FACES))


@pytest.mark.parametrize(("pruning", "highest"), [(Pruning(), 3), (wide(0.001), 6)])
def test_the_openings_that_are_tried(pruning, highest):
    tried = pruning.calls(position(BASIC, (3, 3), opener=0), 1, 0)
    assert set(tried) == set(product(range(1, highest + 1), engine.FACES))


def test_chances_that_do_not_sum_to_one_are_refused():
    def leaky(view):
        hands, moves, chances = mixed(view)
        return Strategy(hands, moves, chances * 0.9)

    with pytest.raises(ValueError, match="sum to 1"):
        best_responses(leaky, BASIC, 1, 1, EXACT)


def hunt(policy, games, bait="none", rules=BASIC, dice=2, pruning=EXACT):
    """The hunter, and its wins against an opponent that draws its moves from `policy`."""
    rng, hunter = np.random.default_rng(0), Hunter(policy, pruning)
    bait = bait_of(bait) if isinstance(bait, str) else bait

    def opponent(view, events):
        hands, moves, chances = policy(view, events)
        return moves[rng.choice(len(moves), p=chances[hands.index(tuple(view["hand"]))])]

    return hunter, sum(
        hunter_wins(hunter, n % 2, opponent, bait, rules, dice, rng.bytes(32)) for n in range(games)
    )


def test_the_hunter_wins_as_often_as_its_search_says():
    # It wins every round that it opens, and 13 in 18 of the rest.
    hunter, wins = hunt(opens(lambda hand: call(1, 6)), 300, dice=1)
    low, high = wilson_interval(wins, 300, z=3)
    assert low < (1 + 13 / 18) / 2 < high
    assert len(hunter.replies) == 2


def test_the_hunter_follows_a_change_of_strategy():
    # Either habit gives the hand away, but each is read the opposite way.
    def fickle(view, events):
        seen = any(event["type"] == "dice_revealed" for event in events)
        return opens(lambda hand: call(1, 7 - hand[0] if seen else hand[0]))(view)

    hunter, start = Hunter(fickle, EXACT), position(BASIC, (1, 1), opener=1)
    view = view_of(after(start, engine.Call(1, 6))) | {"hand": [2]}
    reveal = {"type": "dice_revealed"}
    assert hunter.for_round(start, 0, [reveal])(view) == "challenge"
    assert hunter.for_round(start, 0, [reveal] * 3)(view) == "challenge"
    assert len(hunter.replies) == 1
    assert hunter.for_round(start, 0, [])(view | {"hand": [6]}) == engine.Call(2, 6)
    assert len(hunter.replies) == 2


@pytest.mark.parametrize(("text", "expected"), [("1", {1}), ("2", {1, 2}), ("alternate", {1, 3})])
def test_a_bait_plays_its_rounds_and_no_others(text, expected):
    bait, rounds = bait_of(f"binomial:{text}"), set()

    def script(view):
        rounds.add(view["round"]["number"])
        return bait.script(view)

    hunt(mixed, 12, bait._replace(script=script), pruning=Pruning(0.2))
    assert rounds == expected


@pytest.mark.parametrize("preset", PRESETS)
def test_the_hunter_finishes_games_even_where_its_search_was_pruned(preset):
    _, wins = hunt(mixed, 8, rules=PRESETS[preset], pruning=Pruning(2))
    assert wins >= 4


def test_the_interval_is_wilsons():
    assert wilson_interval(81, 263) == pytest.approx((0.2553, 0.3662), abs=1e-4)


@pytest.mark.parametrize("preset", PRESETS)
def test_every_script_plays_every_preset(preset):
    random.seed(0)
    bots = [lambda view, events, script=script: script(view) for script in SCRIPTS.values()]
    for table in (bots[:5], bots[5:]):
        events = play_game(table, PRESETS[preset], np.random.default_rng(0), dice=3)
        assert events[-1].type == "game_finished"
