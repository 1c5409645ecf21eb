"""The batch simulator that training and the benchmarks use is the engine's game."""

from dataclasses import fields

import numpy as np
import pytest

from games.cpu.match import play_game
from games.cpu.record import move_of, situations_of, slots_like, turns_of
from games.cpu.situations import (
    CHALLENGE,
    EXACT,
    EXACT_RULES,
    PENALTY_RULES,
    RANK_RULES,
    WILD_RULES,
    Situations,
)
from games.cpu.tells import notes_before
from games.cpu.training.notebook import Notebook
from games.cpu.training.selfplay import valid_rules
from games.cpu.training.tables import Setup, Tables
from games.engine import OPTIONS, PRESETS, make_call, min_quantities, move_from_dict
from tests.cpu.positions import random_bot, sampled_rules


def action_of(situations, row, move):
    if move["move"] == "call":
        return slots_like(situations, row, move)[move["quantity"]]
    return CHALLENGE if move["move"] == "challenge" else EXACT


@pytest.mark.slow
def test_a_sample_of_rule_sets_replays_move_for_move_with_the_same_notes():
    rng = np.random.default_rng(1)
    setups = [
        Setup(rules, 2 + n % 5, 1 + n % 3, 1 + n % 4)
        for n, rules in enumerate(sampled_rules(rng, 200))
    ]
    setups += [Setup(PRESETS[name], seats) for name in ("bluff", "chui_niu") for seats in (2, 3, 4)]
    for option, values in OPTIONS.items():
        assert {getattr(setup.rules, option) for setup in setups} == set(values)
    games, winners, expected, notes = [], [], [], []
    for rules, seats, dice, lives in setups:
        events = play_game([random_bot(rng)] * seats, rules, rng, dice=dice, lives=lives)
        turns = turns_of(event.as_dict() for event in events)
        moments = [(turn.round, turn.decision.seat, turn.decision.dice) for turn in turns]
        games.append(turns)
        winners.append(events[-1].data["winner"])
        expected.append(situations_of([turn.decision for turn in turns], rules.as_dict(), dice))
        notes.append(notes_before(turns, moments, rules.as_dict(), dice))

    tables = Tables(setups, rng)
    notebook = Notebook(tables)
    tables.turn[:] = tables.opener[:] = [turns[0].decision.seat for turns in games]
    tables.locked[:] = [turns[0].decision.locked for turns in games]
    tables.wild[:] = [turns[0].decision.wild for turns in games]
    for index in range(max(map(len, games))):
        live = [row for row, turns in enumerate(games) if index < len(turns)]
        for row in live:
            for seat, hand in enumerate(games[row][index].hands):
                tables.hands[row, seat] = [hand.count(face) for face in range(1, 7)]
        situations, movers = tables.situations(), tables.turn.copy()
        for field in fields(Situations):
            wanted = [getattr(expected[row], field.name)[index] for row in live]
            assert np.array_equal(getattr(situations, field.name)[live], wanted), field.name
        wanted = [notes[row][index] for row in live]
        assert np.allclose(notebook.notes(np.array(live)), wanted, atol=1e-4)

        actions = situations.sensible.argmax(axis=1)
        actions[live] = [action_of(situations, row, games[row][index].move) for row in live]
        step = tables.step(situations, actions)
        notebook.observe(situations, movers, actions, step)
        finished = dict(zip(step.finished, step.winners, strict=True))
        for row in live:
            assert finished.get(row) == (winners[row] if index == len(games[row]) - 1 else None)


def test_the_menu_is_legal_and_has_the_engines_least_raises_in_every_rule_set():
    rng = np.random.default_rng(2)
    setups = [Setup(rules, 2 + n % 5, 1 + n % 4) for n, rules in enumerate(valid_rules())]
    assert len(setups) == 1032
    tables = Tables(setups, rng)
    for _ in range(10):
        situations = tables.situations()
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
                if rules.wild_ones == "declared":
                    above = [(q + 1, f) for f, q in lowest.items() if q < total]
                    assert {make_call(*call, pure) for call in above} <= set(menu)
        tables.step(
            situations, (rng.random(situations.sensible.shape) * situations.sensible).argmax(axis=1)
        )


def test_dice_are_fair_and_as_many_as_each_seat_has():
    tables = Tables([Setup(PRESETS["basic"], 4, 3)] * 5000, np.random.default_rng(3))
    assert np.array_equal(tables.hands.sum(axis=2), tables.dice)
    assert np.allclose(tables.hands.sum(axis=(0, 1)) / 60_000, 1 / 6, atol=0.006)


def test_the_cpus_know_every_value_of_the_options_that_they_read():
    known = {
        "wild_ones": WILD_RULES,
        "ones_rank": RANK_RULES,
        "exact": EXACT_RULES,
        "penalty": PENALTY_RULES,
    }
    for option, values in known.items():
        assert set(values) == set(OPTIONS[option])
