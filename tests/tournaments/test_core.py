import random
from datetime import timedelta
from itertools import product

import pytest

from games.engine import Refusal
from games.engine.integrity import BadHistory
from games.tournaments.core import commands, decide
from games.tournaments.core.clock import next_due
from games.tournaments.core.events import DEFINITIONS, replay
from games.tournaments.core.integrity import check_history
from games.tournaments.core.scoring import points_at, standings
from games.tournaments.core.state import Entrant, Round, State, Table
from tests.tournaments.evenings import ORGANISER, Evening, user


@pytest.mark.parametrize(
    ("places", "points"),
    [
        ((2, 1), [0, 60]),
        ((1, 2, 3), [60, 30, 0]),
        ((1, 2, 3, 4, 5, 6), [60, 48, 36, 24, 12, 0]),
        ((1, 2, 2, 4, 5), [60, 37.5, 37.5, 15, 0]),
        ((None, 2, 1, None), [0, 40, 60, 0]),
        ((None, None), [0, 0]),
    ],
)
def test_points_follow_from_places(places, points):
    assert points_at(places) == points


@pytest.mark.parametrize("size", range(2, 7))
def test_a_seat_is_worth_the_same_at_any_table_whatever_the_ties(size):
    for lasted in product(range(3), repeat=size):
        places = tuple(1 + sum(other > own for other in lasted) for own in lasted)
        assert sum(points_at(places)) == 30 * size


def test_ties_go_by_wins_then_opposition_and_are_otherwise_shared():
    def round_(*tables):
        return Round(tuple(Table("", tuple(t), "scored", (1, 2, 3)[: len(t)]) for t in tables))

    rounds = round_("abc", "def"), round_("dba", "ecf")
    state = State("", "", entrants=dict.fromkeys("abcdefgh", Entrant()), rounds=rounds)
    rows = [(row.user, row.rank, row.points) for row in standings(state)]
    assert rows == [
        *[("d", 1, 120), ("e", 2, 90), ("a", 3, 60), ("b", 4, 60)],
        *[("c", 5, 30), ("f", 6, 0), ("g", 7, 0), ("h", 7, 0)],
    ]


def test_random_evenings_end_and_pass_the_integrity_check():
    rng, seen = random.Random(1), set()
    for _ in range(120):
        evening = Evening(rng, rng.randint(0, 9), rng.randint(2, 4), rng.randint(1, 3)).play_out()
        state = evening.state
        assert check_history(state.id, evening.events) == state
        assert replay(State.blank(state.id), evening.events) == state
        assert not state.live_tables
        assert len(state.rounds) <= state.planned_rounds
        seen |= {event.type for event in evening.events}
    assert seen == set(DEFINITIONS)


def rechained(tournament_id, events):
    head = tournament_id
    for version, event in enumerate(events, 1):
        event = event._replace(version=version)
        head = event.hash_after(head)
        yield event._replace(hash=head)


def test_the_integrity_check_finds_a_changed_a_lost_and_a_forged_event():
    evening = Evening(random.Random(1), 4, 2, 1)
    evening.deal()
    evening.score_round()
    id_, events = evening.state.id, evening.events
    with pytest.raises(BadHistory, match="event 3: it is missing"):
        check_history(id_, events[:2] + events[3:])
    with pytest.raises(BadHistory, match="event 8: table_scored, or what came with it"):
        check_history(id_, events[:-1])

    one, other = (table["users"] for table in events[5].data["tables"])
    one[0], other[0] = other[0], one[0]
    with pytest.raises(BadHistory, match="event 6: its hash"):
        check_history(id_, events)
    with pytest.raises(BadHistory, match="event 6: round_dealt"):
        check_history(id_, list(rechained(id_, events)))


def test_it_holds_200_and_a_place_comes_free_when_one_of_them_leaves():
    evening = Evening(random.Random(1), 200, 4, 1)
    with pytest.raises(Refusal, match="is full"):
        evening.do(commands.Enter(user(200)))
    evening.do(commands.Leave(user(0)))
    evening.do(commands.Enter(user(200)))
    assert len(standings(evening.state)) == 200


def test_one_player_cannot_fill_the_log_and_a_full_log_still_plays_to_its_end(monkeypatch):
    evening = Evening(random.Random(1), 3, 2, 2)
    for _ in range(decide.MAX_ENTRIES_EACH):
        evening.do(commands.Enter(user(9)))
        evening.do(commands.Leave(user(9)))
    with pytest.raises(Refusal, match="50 times"):
        evening.do(commands.Enter(user(9)))

    monkeypatch.setattr(decide, "MAX_EVENTS", evening.state.version)
    for command in (commands.Enter(user(8)), commands.Hold(ORGANISER)):
        with pytest.raises(Refusal, match="its limit"):
            evening.do(command)
    for _ in range(2):
        evening.deal()
        evening.score_round()
    assert evening.state.end_reason == "played"


@pytest.mark.parametrize(
    ("step", "wait", "ending"),
    [
        (None, timedelta(days=30), ("cancelled", "idle")),
        ("hold", timedelta(days=7), ("finished", "idle")),
        ("absence", timedelta(minutes=10), ("finished", "too_few")),
    ],
)
def test_a_forgotten_tournament_ends_by_itself(step, wait, ending):
    evening = Evening(random.Random(1), 2, 2, 2)
    if step:
        evening.deal()
        evening.score(evening.state.live_tables[0], absence=step == "absence")
    if step == "hold":
        evening.do(commands.Hold(ORGANISER))
    assert next_due(evening.state) == (evening.now + wait, "expire")
    evening.now += wait
    evening.do(commands.Advance())
    assert (evening.state.status, evening.state.end_reason) == ending
