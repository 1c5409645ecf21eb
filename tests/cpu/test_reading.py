"""Hard leaves sound play only for a habit that reveals have shown."""

from functools import partial
from itertools import groupby

import numpy as np
import pytest

from games.cpu import strategy
from games.cpu.habits import HABITS, NO_HABIT, draw_styles
from games.cpu.levels import policy_of
from games.cpu.match import play_game
from games.cpu.reading import CODES, after_round, first_beliefs, habits_of, read_seats
from games.cpu.record import situations_of, turns_of
from games.cpu.styles import styled
from games.cpu.training.simulator import Setup, Simulator, Step
from games.engine import PRESETS
from tests.cpu.positions import events_of, view_of
from tests.cpu.test_simulator import action_of
from tests.support.contest import Reader, contest

CODE = {name: code for code, name in enumerate(HABITS, start=1)}
HONEST, HOLLOW = [1, 5, 5, 5, 6], [1, 1, 3, 4, 4]


def shown(hands):
    """Rounds in which seat 1 calls fives twice, holding each of these hands."""
    moves = [(1, 4), (1, 5), (2, 4), (2, 5), "challenge"]
    return [event.as_dict() for event in events_of([([[2, 2, 3, 4, 6], h], moves) for h in hands])]


def habit_after(hands):
    return habits_of(read_seats(turns_of(shown(hands)), {}, 5))[1]


def played_as(style, situations):
    return styled(situations, style)


def labels_of(player, games=120):
    """The player's label at each of its moves in the last rounds of games against Normal."""
    labels = []

    def watch(simulator, situations, movers, actions):
        labels.extend(situations.habits[(movers == 0) & (situations.total <= 6), 0])

    players = [player, policy_of("normal")]
    contest(players, PRESETS["wild_ones"], games, np.random.default_rng(1), watch, read=[0])
    return np.array(labels)


@pytest.mark.slow
@pytest.mark.parametrize("habit", HABITS)
def test_styles_that_it_has_never_seen_are_mostly_given_their_habit(habit):
    styles = draw_styles(np.full(10, CODE[habit]), np.random.default_rng(CODE[habit]))
    labels = np.concatenate([labels_of(partial(played_as, style), games=10) for style in styles])
    assert np.bincount(labels[labels != NO_HABIT]).argmax() == CODE[habit]
    assert np.mean(labels != NO_HABIT) > 0.5


def test_sound_play_is_seldom_taken_for_a_habit():
    assert np.mean(labels_of(policy_of("hard")) != NO_HABIT) < 0.08


def test_a_seat_that_shows_nothing_is_never_given_a_habit():
    beliefs = first_beliefs()
    for _ in range(50):
        assert habits_of(beliefs) == NO_HABIT
        beliefs = after_round(beliefs, np.zeros(CODES))


def test_a_habit_is_dropped_when_the_seat_changes():
    honest = habit_after([HONEST] * 6)
    assert honest != NO_HABIT
    assert habit_after([HOLLOW] * 6) not in (NO_HABIT, honest)
    assert habit_after([HONEST] * 6 + [HOLLOW]) != honest


def test_hard_believes_an_honest_seat_and_doubts_a_hollow_one():
    def challenges(hands):
        view = view_of([1] * 5, [5], [(1, 6), (3, 5)])
        view["round"]["number"] = len(hands) + 1
        return strategy("hard", view, shown(hands)).chances[:, -1].mean()

    assert challenges([HOLLOW] * 6) > challenges([HONEST] * 6) + 0.1


def test_the_simulators_reader_agrees_with_the_one_in_play():
    rules, rng = PRESETS["wild_ones"], np.random.default_rng(1)
    events = play_game(["easy", "normal", "easy"], rules, rng, dice=2)
    turns = turns_of(event.as_dict() for event in events)
    simulator = Simulator([Setup(rules, 3)], rng)
    reader, none = Reader(simulator), np.zeros(0, dtype=int)
    for _, moves in groupby(turns, key=lambda turn: turn.round):
        for turn in moves:
            simulator.turn[0] = turn.decision.seat
            position = situations_of([turn.decision], rules.as_dict(), 2)
            reader.before(position, np.array([action_of(position, 0, turn.move)]), np.array([True]))
        reader.after(Step(np.array([0]), none, none, none))
    assert reader.beliefs[0] == pytest.approx(read_seats(turns, rules.as_dict(), 2), abs=1e-4)
