"""Stored data is parsed: damage is reported as damage, and a bug as a bug."""

import copy
import random

import pytest

from games.engine import Event, initial_state, outcomes_of, replay
from games.engine.events import DEFINITIONS, BadEvent, read
from games.engine.events.play import CallMade
from games.engine.integrity import check_history
from games.store import DamagedGame, Log
from tests.engine.table import dealt
from tests.histories.test_frozen import HISTORIES

NONSENSE = [None, True, -1, 0, 5, 10**12, 0.5, "", "zz", [], [None], [[]], [-1, 7], {}, {"a": 1}]


def events_of(name):
    return [Event.from_dict(event) for event in copy.deepcopy(HISTORIES[name]["events"])]


def places(value):
    """Every value inside `value`, as its container and its key."""
    for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
        yield value, key
        if isinstance(inner, dict | list):
            yield from places(inner)


def first_of_each_type():
    """The state before an event, the event, and the two after it."""
    found = {}
    for name, history in HISTORIES.items():
        state, events = initial_state(history["game"]), events_of(name)
        for index, event in enumerate(events):
            found.setdefault(event.type, (state, events[index : index + 3]))
            state = replay(state, [event])
    return found


@pytest.mark.parametrize(
    ("state", "events"), first_of_each_type().values(), ids=first_of_each_type()
)
def test_nonsense_in_any_field_is_replayed_or_called_a_bad_event(state, events):
    for container, key in list(places(events[0].data)):
        was, refused = container[key], 0
        for container[key] in NONSENSE:
            try:
                replay(state, events)
            except BadEvent:
                refused += 1
        container[key] = was
        assert refused >= 7, key
    with pytest.raises(BadEvent, match="must be an object"):
        replay(state, [events[0]._replace(data=[])])


def test_events_in_any_order_are_replayed_or_called_bad():
    rng, refused = random.Random(1), 0
    events = [event for name in ("lobby", "absence", "perudo") for event in events_of(name)]
    for _ in range(300):
        try:
            replay(initial_state("game"), [*events[: rng.randrange(12)], *rng.sample(events, 6)])
        except BadEvent:
            refused += 1
    assert 0 < refused < 300


def test_the_store_tells_damage_from_a_bug(monkeypatch):
    blank, events = Log(initial_state(HISTORIES["basic"]["game"]), ()), events_of("basic")
    with pytest.raises(DamagedGame):
        blank.extended([*events[:4], events[4]._replace(data={"seat": 0})])

    monkeypatch.setattr(CallMade, "apply", lambda self, state, at: {}["a slip"])
    with pytest.raises(KeyError, match="a slip"):
        blank.extended(events)
    with pytest.raises(KeyError, match="a slip"):
        check_history(blank.state.id, events)


def test_neither_a_complaint_nor_a_repr_quotes_dice():
    deal = next(event for event in events_of("basic") if event.type == "round_started")
    assert repr(read(deal)) == "<round_started>"
    deal.data["hands"][0][0] = "5"
    with pytest.raises(BadEvent) as caught:
        read(deal)
    assert not any(character.isdigit() for character in str(caught.value))


def test_only_the_secret_the_code_and_the_hands_in_play_are_hidden():
    hidden = {
        (name, field)
        for name, definition in DEFINITIONS.items()
        for field in definition.__match_args__
        if field not in definition.public_fields
    }
    assert hidden == {
        ("game_created", "secret"),
        ("game_created", "code"),
        ("round_started", "hands"),
    }


@pytest.mark.parametrize(
    ("preset", "call", "move", "verdict", "losers", "out"),
    [
        ("basic", (2, 4), "challenge", "call_held", [1], [1]),
        ("basic", (3, 4), "challenge", "call_failed", [0], []),
        ("exact_call", (2, 4), "exact", "exact_won", [0, 2], [2]),
        ("exact_call", (1, 4), "exact", "exact_lost", [1], [1]),
        ("perudo", (2, 4), "exact", "exact_won", [], []),
    ],
)
def test_a_reveal_says_what_it_did(preset, call, move, verdict, losers, out):
    table = dealt(preset, (4, 5), (4,), (6,)).moves(call, move)
    losses = [{"seat": seat, "dice": 1, "lives": 0} for seat in losers]
    expected = {"round": 1, "verdict": verdict, "losses": losses, "out": out}
    expected |= {"counted_faces": [1, 4] if preset == "perudo" else [4], "counts": [1, 1, 0]}
    assert table.view()["last_outcome"] == expected
    assert outcomes_of(table.events) == [expected]
