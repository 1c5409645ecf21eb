import math
import random
from collections import Counter
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.tournaments.core import commands, seating
from games.tournaments.core.scoring import standings
from tests.tournaments.evenings import Evening, user


def pairs(tables):
    return [frozenset(pair) for users in tables for pair in combinations(users, 2)]


def meetings(rounds):
    return Counter(pairs(table.users for round_ in rounds for table in round_.tables))


def check_round(evening):
    state = evening.state
    *earlier, round_ = state.rounds
    active, size = state.users("active"), state.setup.seats
    sizes = [len(table.users) for table in round_.tables]
    dealt = [user for table in round_.tables for user in table.users]
    assert sorted(dealt + [round_.bye] * bool(round_.bye)) == sorted(active)
    assert 2 <= min(sizes) <= max(sizes) <= min(size, min(sizes) + 1)
    assert len(sizes) == math.ceil(len(dealt) / size)
    assert bool(round_.bye) == (size == 2 and len(active) % 2 == 1)
    byes = Counter(each.bye for each in earlier)
    assert not round_.bye or byes[round_.bye] == min(byes[user] for user in active)


def check_evening(seed, players, size, rounds):
    evening = Evening(random.Random(seed), players, size, rounds)
    while not evening.state.is_over:
        evening.deal()
        check_round(evening)
        evening.score_round()
    assert len({table.game for table in evening.state.tables()}) == len([*evening.state.tables()])
    return evening.state


@settings(max_examples=25, derandomize=True, deadline=None, database=None)
@given(st.integers(0, 1000), st.integers(2, 200), st.integers(2, 6), st.integers(1, 4))
def test_any_field_is_dealt_to_even_tables(seed, players, size, rounds):
    check_evening(seed, players, size, rounds)


@pytest.mark.slow
@pytest.mark.parametrize("size", range(2, 7))
def test_every_field_from_2_to_200_is_dealt_to_even_tables(size):
    for players in range(2, 201):
        state = check_evening(players, players, size, rounds=2)
        # With as many tables as seats, the second round has room for no repeat.
        assert players < size * size or max(meetings(state.rounds).values()) == 1


@pytest.mark.parametrize("players", [3, 5, 7])
def test_nobody_has_two_byes_before_all_have_one(players):
    byes = [round_.bye for round_ in check_evening(1, players, 2, 2 * players).rounds]
    assert len(set(byes[:players])) == len(set(byes[players:])) == players


def test_the_bye_goes_to_the_last_player_but_not_to_a_newcomer():
    evening = Evening(random.Random(1), 4, 2, 2)
    evening.deal()
    for table in evening.state.live_tables:
        evening.do(commands.Score(table.game, (1, 2)))
    evening.do(commands.Enter(user(4)))
    evening.deal()
    first, second = evening.state.rounds
    assert second.bye in [table.users[1] for table in first.tables]


def partitions(people, sizes):
    if not people:
        yield []
    for size in set(sizes):
        rest = list(sizes)
        rest.remove(size)
        for others in combinations(people[1:], size - 1):
            for later in partitions([p for p in people[1:] if p not in others], rest):
                yield [(people[0], *others), *later]


@pytest.mark.parametrize(("players", "size"), [(4, 2), (6, 2), (8, 2), (7, 3), (9, 3), (8, 4)])
def test_no_seating_of_a_small_field_has_fewer_repeats(players, size):
    for seed in range(2):
        rounds = check_evening(seed, players, size, 6).rounds
        for number, round_ in enumerate(rounds):
            met, tables = meetings(rounds[:number]), [table.users for table in round_.tables]
            everyone = [user for users in tables for user in users]
            costs = [
                sum(met[pair] ** 2 for pair in pairs(each))
                for each in [tables, *partitions(everyone, list(map(len, tables)))]
            ]
            assert costs[0] == min(costs)


@pytest.mark.parametrize(("players", "size"), [(16, 2), (16, 4), (200, 2)])
def test_equals_meet_where_no_repeat_prevents_it(players, size):
    evening = Evening(random.Random(1), players, size, 2)
    evening.deal()
    for table in evening.state.live_tables:
        evening.do(commands.Score(table.game, tuple(range(1, size + 1))))
    points = {row.user: row.points for row in standings(evening.state)}
    evening.deal()
    tables = evening.state.live_tables
    assert all(len({points[user] for user in table.users}) == 1 for table in tables)
    assert points[tables[0].users[0]] == 60
    assert max(meetings(evening.state.rounds).values()) == 1


def test_the_seed_decides_and_the_order_of_arrival_does_not():
    state = Evening(random.Random(1), 20, 4, 1).state
    backwards = state._replace(entrants=dict(reversed(state.entrants.items())))
    assert seating.deal(state) == seating.deal(backwards)
    assert seating.deal(state) != seating.deal(state._replace(seed="another"))
