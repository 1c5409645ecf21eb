"""Version 2 of the rules: its worked cases, and each option by itself."""

from itertools import filterfalse, product

import pytest

from games.engine import Call, PureCall, commands, move_from_dict
from tests.engine.table import USERS, Table, dealt
from tests.engine.test_rules import FIVE, in_english

PURE = True


def seats(table, field):
    return [seat[field] for seat in table.view()["seats"]]


@pytest.mark.parametrize(
    ("preset", "calls", "legal", "illegal"),
    [
        ("bluff", [], [(1, 1), (1, 2)], [(1, 2, PURE), (1, 1, PURE)]),
        ("bluff", [(7, 6)], [(4, 1), (8, 2)], [(3, 1)]),
        ("bluff", [(8, 2)], [(5, 1), (8, 3)], [(4, 1)]),
        ("bluff", [(4, 1)], [(5, 1), (8, 2), (8, 6)], [(4, 1), (7, 6)]),
        ("chui_niu", [], [(4, 1), (4, 2), (4, 2, PURE)], [(3, 1), (3, 6), (3, 6, PURE)]),
        ("chui_niu", [(6, 3)], [(6, 2, PURE), (6, 3, PURE), (6, 4), (6, 1)], [(6, 2), (5, 1)]),
        ("chui_niu", [(4, 3, PURE)], [(4, 4, PURE), (4, 1), (8, 2)], [(7, 6), (4, 2, PURE)]),
        ("chui_niu", [(4, 1)], [(5, 2, PURE), (8, 2)], [(4, 6, PURE), (5, 2)]),
        ("chui_niu", [(20, 6)], [(20, 2, PURE), "challenge"], [(20, 6), "exact"]),
    ],
)
def test_what_may_follow(preset, calls, legal, illegal):
    table = dealt(preset, *[FIVE] * 4).moves(*calls)
    assert [move for move in legal + illegal if table.allows(move)] == legal


@pytest.mark.parametrize(
    ("count", "changes"),
    [(6, [-2, 0, 0]), (7, [-1, 0, 0]), (8, [0, -1, 0]), (10, [0, -2, 0]), (0, [-5, 0, 0])],
)
def test_under_difference_the_loser_pays_for_the_distance(count, changes):
    dice = [5] * count + [2] * (15 - count)
    table = dealt("bluff", dice[:5], dice[5:10], dice[10:]).moves((8, 5), "challenge")
    assert (table.reveal["count"], table.reveal["changes"]) == (count, changes)
    assert "life_changes" not in table.reveal
    assert table.view()["last_outcome"]["out"] == ([0] if count == 0 else [])
    assert (table.view()["lives"], seats(table, "lives")) == (None, [None] * 3)


@pytest.mark.parametrize(
    ("call", "counted_faces", "count"),
    [((2, 3), [1, 3], 4), ((2, 3, PURE), [3], 2), ((2, 1), [1], 2)],
)
def test_ones_count_toward_a_call_unless_it_is_pure(call, counted_faces, count):
    table = dealt("chui_niu", [1, 1, 3, 3, 5], [2] * 5).moves(call, "challenge")
    outcome = table.view()["last_outcome"]
    assert (outcome["counted_faces"], outcome["counts"]) == (counted_faces, [count, 0])
    assert table.reveal["count"] == count


def test_wild_follows_the_standing_call_and_a_call_of_ones_is_always_pure():
    table = dealt("chui_niu", FIVE, FIVE)
    assert table.round["wild"] is True
    wild = [table.moves(call).round["wild"] for call in [(2, 3), (2, 1), (4, 2), (4, 2, PURE)]]
    assert wild == [True, False, True, False]
    assert [call["pure"] for call in table.round["calls"]] == [False, True, False, True]


def test_legal_lists_pure_calls_apart():
    legal = dealt("chui_niu", FIVE, FIVE).moves((4, 3, PURE)).view()["legal"]
    assert legal["min_quantity"] == dict.fromkeys("23456", 8)
    assert legal["min_pure_quantity"] == {"1": 4, "2": 5, "3": 5, "4": 4, "5": 4, "6": 4}
    assert dealt("bluff", FIVE, FIVE).view()["legal"]["min_pure_quantity"] == {}


def test_lives_go_one_at_a_time_and_the_dice_with_the_last():
    table = Table(seats=3, preset="chui_niu", lives=2)
    assert (table.view()["lives"], seats(table, "lives")) == (2, [2, 2, 2])
    table.start().deal(FIVE, FIVE, FIVE).moves((15, 6), "challenge")
    assert (table.reveal["changes"], table.reveal["life_changes"]) == ([0, 0, 0], [-1, 0, 0])
    outcome = table.view()["last_outcome"]
    assert (outcome["losses"], outcome["out"]) == ([{"seat": 0, "dice": 0, "lives": 1}], [])

    table.next_round().deal(FIVE, FIVE, FIVE).moves((15, 6), "challenge")
    assert (table.reveal["changes"], table.reveal["life_changes"]) == ([-5, 0, 0], [-1, 0, 0])
    assert (seats(table, "dice"), seats(table, "lives")) == ([0, 5, 5], [0, 2, 2])
    assert table.view()["last_outcome"]["out"] == [0]
    assert set(table.next_round().view()["legal"]["min_quantity"].values()) == {2}


@pytest.mark.parametrize(
    ("exact", "quantity", "move", "opener"),
    [
        ("off", 2, "challenge", 0),
        ("off", 3, "challenge", 1),
        ("others_lose", 2, "exact", 1),
        ("regain", 2, "exact", 1),
        ("regain", 3, "exact", 0),
    ],
)
def test_the_winner_opens(exact, quantity, move, opener):
    table = dealt("basic", [4, 4], [2, 2], [3, 3], next_opener="winner", exact=exact)
    assert table.moves((quantity, 4), move).next_round().round["opener"] == opener


@pytest.mark.parametrize(
    ("preset", "calls", "move", "message"),
    [
        ("bluff", [(8, 2)], (4, 1), "After eight twos, call at least five ones."),
        ("bluff", [(4, 1)], (7, 6), "After four ones, call at least eight sixes."),
        ("bluff", [], (2, 3, PURE), "This game is played without pure calls."),
        ("chui_niu", [], (2, 1), "Open with at least three: one for each player who is still in."),
        (
            "chui_niu",
            [(6, 3)],
            (6, 2),
            "After six threes, call at least seven twos, or six twos pure.",
        ),
        ("chui_niu", [(6, 3)], (5, 2, PURE), "After six threes, call at least six twos pure."),
        (
            "chui_niu",
            [(4, 3, PURE)],
            (7, 6),
            "After four threes pure, a call that is not pure must double the quantity: "
            "call at least eight sixes, or four sixes pure.",
        ),
        (
            "chui_niu",
            [(8, 1)],
            (9, 2),
            "After eight ones, there are too few dice to double the quantity, "
            "so the call must be pure: call at least nine twos pure.",
        ),
        ("chui_niu", [(15, 6)], (15, 2), "After fifteen sixes, call at least fifteen twos pure."),
        ("chui_niu", [(15, 1)], (15, 2), "No raise is left after fifteen ones."),
    ],
)
def test_a_refused_call_says_what_would_do(preset, calls, move, message):
    table = dealt(preset, FIVE, FIVE, FIVE).moves(*calls)
    assert in_english(table.refusal(table.play(move))) == message


@pytest.mark.parametrize("preset", ["bluff", "chui_niu"])
def test_every_call_that_a_refusal_suggests_is_legal(preset):
    calls = list(product(range(1, 5), range(1, 7), (False, PURE)))
    opening, checked = dealt(preset, [2, 3], [4, 5]), 0
    for standing in filter(opening.allows, calls):
        table = dealt(preset, [2, 3], [4, 5]).moves(standing)
        for call in filterfalse(table.allows, calls):
            named = []
            table.refusal(table.play(call)).explain(str, named.append)
            _, *suggested = [each for each in named if isinstance(each, Call)]
            assert all(table.allows((*each, each.pure)) for each in suggested), (standing, call)
            checked += len(suggested)
    assert checked > 100


def test_a_pure_call_unpacks_as_any_call_but_equals_only_a_pure_one():
    pure = move_from_dict({"move": "call", "quantity": 2, "face": 3, "pure": True})
    assert [*pure] == [2, 3]
    assert pure == PureCall(2, 3) != Call(2, 3) != pure
    assert len({pure, PureCall(2, 3), Call(2, 3)}) == 2


def test_a_game_of_version_1_stores_nothing_of_version_2():
    table = Table(preset="chui_niu")
    assert table.view()["rules_version"] == 2
    table.do(commands.ChangeSetup(USERS[0], {"preset": "perudo"}))
    table.start().moves((1, 2), "challenge")
    assert table.view()["rules_version"] == 1
    stored = str([event.data for event in table.events[1:]])
    assert [word for word in ("pure", "live", "life", "penalty", "min_") if word in stored] == []
