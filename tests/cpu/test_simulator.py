"""The batch simulator that training and the benchmarks use is the engine's game."""

from dataclasses import fields

import numpy as np
import pytest

from games.cpu.match import play_game
from games.cpu.record import Decision, move_of, situations_of, slots_like, turns_of
from games.cpu.situations import (
    CHALLENGE,
    EXACT,
    EXACT_RULES,
    PENALTY_RULES,
    RANK_RULES,
    WILD_RULES,
    Situations,
)
from games.cpu.training.selfplay import valid_rules
from games.cpu.training.simulator import Setup, Simulator
from games.engine import OPTIONS, PRESETS, make_call, min_quantities, move_from_dict
from tests.cpu.positions import random_bot, sampled_rules


def action_of(situations, row, move):
    if move["move"] == "call":
        return slots_like(situations, row, move)[move["quantity"]]
    return CHALLENGE if move["move"] == "challenge" else EXACT


def test_a_sample_of_rule_sets_replays_move_for_move():
    rng = np.random.default_rng(1)
    setups = [
        Setup(rules, 2 + n % 5, 1 + n % 3, 1 + n % 4)
        for n, rules in enumerate(sampled_rules(rng, 200))
    ]
    setups += [Setup(PRESETS[name], seats) for name in ("bluff", "chui_niu") for seats in (2, 3, 4)]
    for option, values in OPTIONS.items():
        assert {getattr(setup.rules, option) for setup in setups} == set(values)
    games, winners, expected = [], [], []
    for rules, seats, dice, lives in setups:
        events = play_game([random_bot(rng)] * seats, rules, rng, dice=dice, lives=lives)
        turns = turns_of(event.as_dict() for event in events)
        games.append(turns)
        winners.append(events[-1].data["winner"])
        expected.append(situations_of([turn.decision for turn in turns], rules.as_dict(), dice))

    simulator = Simulator(setups, rng)
    simulator.turn[:] = simulator.opener[:] = [turns[0].decision.seat for turns in games]
    simulator.locked[:] = [turns[0].decision.locked for turns in games]
    simulator.wild[:] = [turns[0].decision.wild for turns in games]
    for index in range(max(map(len, games))):
        live = [row for row, turns in enumerate(games) if index < len(turns)]
        for row in live:
            for seat, hand in enumerate(games[row][index].hands):
                simulator.hands[row, seat] = [hand.count(face) for face in range(1, 7)]
        situations = simulator.situations()
        for field in fields(Situations):
            wanted = [getattr(expected[row], field.name)[index] for row in live]
            assert np.array_equal(getattr(situations, field.name)[live], wanted), field.name

        actions = situations.sensible.argmax(axis=1)
        actions[live] = [action_of(situations, row, games[row][index].move) for row in live]
        step = simulator.step(situations, actions)
        finished = dict(zip(step.finished, step.winners, strict=True))
        for row in live:
            assert finished.get(row) == (winners[row] if index == len(games[row]) - 1 else None)


def test_the_menu_is_legal_and_has_the_two_least_raises_in_every_rule_set():
    rng = np.random.default_rng(2)
    setups = [Setup(rules, 2 + n % 5, 1 + n % 4) for n, rules in enumerate(valid_rules())]
    assert len(setups) == 1032
    simulator = Simulator(setups, rng)
    for _ in range(10):
        situations = simulator.situations()
        for row, (rules, *_) in enumerate(setups):
            quantity, face = situations.quantities[row, 0], situations.faces[row, 0] + 1
            standing = make_call(quantity, face, situations.pures[row, 0]) if quantity else None
            total, seats = situations.total[row], situations.players[row]
            actions = np.flatnonzero(situations.legal[row, :CHALLENGE]).tolist()
            menu = [move_from_dict(move_of(situations, row, action)) for action in actions]
            assert len(set(menu)) == len(menu)
            for pure in (False, True):
                lowest = {c.face: c.quantity for c in sorted(menu, reverse=True) if c.pure == pure}
                locked = situations.locked[row]
                assert lowest == min_quantities(rules, standing, locked, total, seats, pure)
                above = [(q + 1, f) for f, q in lowest.items() if q < total]
                assert {make_call(*call, pure) for call in above} <= set(menu)
        simulator.step(
            situations, (rng.random(situations.sensible.shape) * situations.sensible).argmax(axis=1)
        )


def test_habits_run_in_turn_order_over_the_seats_still_in():
    dice, habits = [2, 0, 1, 3], [1, 2, 3, 4]
    simulator = Simulator([Setup(PRESETS["basic"], 4)], np.random.default_rng(1))
    simulator.dice[0, :4], simulator.habits[0, :4], simulator.turn[0] = dice, habits, 2
    decision = Decision(2, [6], dice, False, False, [], habits=habits)
    for situations in (simulator.situations(), situations_of([decision], {}, 5)):
        assert situations.habits.tolist() == [[3, 4, 1, 0, 0, 0]]


@pytest.mark.parametrize(
    ("wild_ones", "calls", "sides"),
    [
        ("off", [(1, 3), (2, 1), (3, 4)], [1, 1, 1]),
        ("on", [(1, 3), (2, 1), (3, 4)], [2, 1, 2]),
        ("until_called", [(1, 3), (2, 1), (2, 4), (3, 1), (3, 2)], [2, 1, 1, 1, 1]),
        ("declared", [(1, 3), (2, 4, True), (4, 5), (4, 1)], [2, 1, 2, 1]),
    ],
)
def test_each_call_is_read_as_it_counted_when_made(wild_ones, calls, sides):
    made = [dict(zip(("quantity", "face", "pure"), call, strict=False)) for call in calls]
    decision = Decision(0, [2] * 5, [5, 5], wild_ones == "on", False, made)
    situations = situations_of([decision], {"wild_ones": wild_ones}, 5)
    assert situations.called_sides[0, : len(calls)].tolist() == sides[::-1]


def test_dice_are_fair_and_as_many_as_each_seat_has():
    simulator = Simulator([Setup(PRESETS["basic"], 4, 3)] * 5000, np.random.default_rng(3))
    assert np.array_equal(simulator.hands.sum(axis=2), simulator.dice)
    assert np.allclose(simulator.hands.sum(axis=(0, 1)) / 60_000, 1 / 6, atol=0.006)


def test_the_cpus_know_every_value_of_the_options_that_they_read():
    known = {
        "wild_ones": WILD_RULES,
        "ones_rank": RANK_RULES,
        "exact": EXACT_RULES,
        "penalty": PENALTY_RULES,
    }
    for option, values in known.items():
        assert set(values) == set(OPTIONS[option])
