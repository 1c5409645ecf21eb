"""The short run: every kind of fault once. Times are left to `python -m tests.faults`."""

import copy

import pytest

from tests.faults import harness, injection
from tests.faults.clients import TABLES
from tests.faults.ledger import discrepancies

pytestmark = pytest.mark.slow

SEED = 1


@pytest.fixture(scope="module")
def stack():
    with harness.full_stack(LIARSDICE_QUERY_SECONDS="3") as stack:
        yield stack


@pytest.fixture(scope="module")
def outcome(stack):
    plan = injection.plan(SEED, len(injection.FAULTS), longest=0.8)
    return harness.run(stack, plan, seed=SEED, tables=len(TABLES), dice=1, think_seconds=0.3)


@pytest.fixture
def books(outcome):
    """A copy of both sides to tamper with, and a game in which people moved."""
    ledger, stored = copy.deepcopy((outcome.ledger, outcome.stored))
    return ledger, stored, next(game for game, moves in ledger.moves.items() if moves)


def complains(ledger, stored, words):
    return any(words in complaint for complaint in discrepancies(ledger, stored))


def test_nothing_is_lost_repeated_or_left_unfinished(stack, outcome):
    assert outcome.failures == []
    assert {outage.fault for outage in outcome.outages} == set(injection.FAULTS)
    assert {attempt.status for attempt in outcome.ledger.attempts} >= {200, 201, None}


def test_a_lost_move_would_be_noticed(books):
    ledger, stored, game = books
    stored[game].remove(next(filter(ledger.moves[game][0].made, stored[game])))
    assert complains(ledger, stored, "an acknowledged move is missing")
    assert complains(ledger, stored, "a streamed event is missing")


def test_a_move_applied_twice_would_be_noticed(books):
    ledger, stored, game = books
    stored[game].append(next(filter(ledger.moves[game][0].made, stored[game])))
    assert complains(ledger, stored, "applied twice")


def test_a_game_made_twice_would_be_noticed(books):
    ledger, stored, game = books
    stored["its twin"] = stored[game]
    assert complains(ledger, stored, "never acknowledged")


def test_a_rewritten_event_would_be_noticed(books):
    ledger, stored, game = books
    stored[game][-1]["data"]["winner"] += 1
    assert complains(ledger, stored, "a streamed event is missing")


def test_a_gap_in_a_stream_would_be_noticed(books):
    ledger, stored, _ = books
    del next(iter(ledger.streams.values()))[2]
    assert complains(ledger, stored, "skipped or repeated")


def test_an_unfinished_game_would_be_noticed(books):
    ledger, stored, game = books
    stored[game].pop()
    assert complains(ledger, stored, "did not finish")


def test_a_false_or_older_turn_in_an_inbox_would_be_noticed(books):
    ledger, stored, _ = books
    (game, seat), versions = next(iter(ledger.turns.items()))
    ledger.turns[game, seat + 1] = [versions[0], 0]
    assert complains(ledger, stored, "a false turn")
    assert complains(ledger, stored, "went back")


def test_a_table_made_twice_or_a_lost_result_would_be_noticed(books):
    ledger, stored, _ = books
    tournament = next(iter(ledger.tournaments.values()))
    stored["its twin"] = stored[tournament["tables"][0]["game"]]
    tournament["standings"][0]["points"] -= 30
    assert complains(ledger, stored, "a table was made twice")
    assert complains(ledger, stored, "a result was lost")
