"""The worked cases, and each option by itself."""

import itertools

import pytest
from django.utils import translation
from django.utils.translation import gettext

from games import engine
from games.api.wording import in_words
from games.engine import Refusal, Rules, make_call, min_quantities
from tests.engine import referee
from tests.engine.table import COMBINATIONS, PRESETS, VALID_RULES, Table, dealt, types

FIVE = [2, 3, 4, 5, 6]


@pytest.mark.parametrize(
    ("preset", "calls", "legal", "illegal"),
    [
        ("basic", [(2, 3)], [(2, 4)], []),
        ("basic", [(2, 5)], [(3, 2)], [(2, 5), (2, 4), (1, 6)]),
        ("basic", [], [(1, 1), (15, 6)], [(0, 3), (16, 2), "challenge"]),
        ("basic", [(15, 6)], ["challenge"], [(15, 6), (15, 1), (16, 1), "exact"]),
        ("exact_call", [(15, 6)], ["challenge", "exact"], [(16, 1)]),
        ("exact_call", [], [], ["exact"]),
        ("wild_ones", [], [(1, 2)], [(1, 1), (5, 1)]),
        ("wild_ones", [(2, 6)], [(3, 1)], [(2, 1)]),
        ("big_talk", [], [(1, 1)], []),
        ("big_talk", [(2, 1)], [(3, 2)], [(2, 6)]),
        ("perudo", [(9, 4)], [(5, 1), (6, 1), (9, 5)], [(4, 1), (9, 3)]),
        ("perudo", [(9, 4), (5, 1)], [(6, 1), (11, 2), (11, 6)], [(5, 1), (10, 6)]),
    ],
)
def test_what_may_follow(preset, calls, legal, illegal):
    table = dealt(preset, FIVE, FIVE, FIVE).moves(*calls)
    assert [move for move in legal + illegal if table.allows(move)] == legal


@pytest.mark.parametrize(
    ("wild_ones", "ones_rank", "locked"),
    [
        *itertools.product(["on"], ["low", "high", "halving", "doubled"], [False, True]),
        *itertools.product(["declared"], ["low", "high"], [False]),
    ],
)
def test_every_pair_of_calls(wild_ones, ones_rank, locked):
    rules = {**PRESETS["basic"], "wild_ones": wild_ones, "ones_rank": ones_rank}
    calls = list(itertools.product(range(1, 31), range(1, 7), (False, True)))
    for standing in calls:
        if standing[2] != (wild_ones == "declared" and (standing[1] == 1 or standing[2])):
            continue  # Never stored.
        lowest = {
            pure: min_quantities(Rules(**rules), make_call(*standing), locked, 30, pure=pure)
            for pure in (False, True)
        }
        allowed = [call for call in calls if call[0] >= lowest[call[2]].get(call[1], 31)]
        assert allowed == [c for c in calls if referee.may_call(rules, standing, c, locked, 30, 6)]


@pytest.mark.parametrize(("quantity", "changes"), [(2, [0, -1]), (3, [0, -1]), (4, [-1, 0])])
def test_a_challenge_costs_the_challenger_unless_the_count_is_below(quantity, changes):
    table = dealt("basic", [1, 4, 4], [1, 2, 4]).moves((quantity, 4), "challenge")
    assert (table.reveal["count"], table.reveal["changes"]) == (3, changes)
    assert table.next_round().round["opener"] == changes.index(-1)


@pytest.mark.parametrize(
    ("preset", "calls", "count"),
    [
        ("basic", [(1, 4)], 2),
        ("wild_ones", [(1, 4)], 3),
        ("wild_ones", [(1, 4), (2, 1)], 1),
        ("wild_ones", [(1, 4), (2, 1), (2, 4)], 3),
        ("big_talk", [(1, 4)], 3),
        ("big_talk", [(1, 1)], 1),
        ("big_talk", [(1, 1), (2, 4)], 2),
    ],
)
def test_what_four_four_one_counts_toward(preset, calls, count):
    assert dealt(preset, [1, 4, 4], [2, 3]).moves(*calls, "challenge").reveal["count"] == count


def test_big_talk_counts_only_real_fives_after_ones_were_called():
    table = dealt("big_talk", [1, 1, 5], [1, 5, 6]).moves((2, 6))
    assert table.round["wild"] is True
    assert table.moves((2, 1)).round["wild"] is False
    table.moves((3, 5), "challenge")
    assert (table.reveal["count"], table.reveal["changes"]) == (2, [-1, 0])
    assert table.next_round().round["wild"] is True


def lose_a_die(table):
    """The opener calls every die a six, where none is, and is challenged."""
    hands = [[2] * seat["dice"] for seat in table.view()["seats"]]
    return table.deal(*hands).moves((sum(map(len, hands)), 6), "challenge").next_round()


def test_a_locked_round_keeps_its_face_and_has_no_wilds():
    table = lose_a_die(dealt("locked_face", [2, 2], [2, 2], [2, 2])).deal([3], [1, 1], [1, 4])
    assert (table.round["locked"], table.round["wild"]) == (True, False)
    assert table.allows((1, 1))
    table.moves((1, 3))
    assert not table.allows((2, 4))
    assert not table.allows((1, 4))
    assert table.moves((2, 3), "challenge").reveal["count"] == 1


@pytest.mark.parametrize("preset", ["locked_face", "perudo"])
def test_no_round_is_locked_with_two_seats_in(preset):
    table = lose_a_die(dealt(preset, [2, 2], [2, 2], []))
    assert table.view()["seats"][table.round["opener"]]["dice"] == 1
    assert (table.round["locked"], table.round["wild"]) == (False, True)


@pytest.mark.parametrize(("option", "locked"), [("one_die", True), ("palifico", False)])
def test_starting_with_one_die_locks_only_under_one_die(option, locked):
    table = Table(seats=3, dice=1, preset="wild_ones", rules={"locked_face": option}).start()
    assert table.round["locked"] is locked


def test_palifico_comes_once_for_a_seat_and_allows_no_exact():
    table = lose_a_die(dealt("perudo", [2, 2], [2] * 3, [2] * 3))
    assert table.round["locked"]
    table.deal([2], [2] * 3, [2] * 3).moves((1, 6))
    assert table.refusal(table.play("exact")).code == "exact_not_allowed"
    table.moves((2, 6), "challenge").next_round()
    table.deal([2], [3, 3], [4] * 3).moves((1, 3), (2, 3), "exact").next_round()
    assert table.reveal["changes"] == [1, 0, 0]
    lose_a_die(table)
    assert (table.round["opener"], table.view()["seats"][0]["dice"]) == (0, 1)
    assert not table.round["locked"]


def test_a_correct_exact_puts_two_seats_out_together():
    table = dealt("exact_call", [2], [5], [2, 3, 4]).moves((1, 2), (2, 2), "exact")
    assert table.reveal["changes"] == [-1, -1, 0]
    assert table.events[-1].type == "game_finished"
    assert table.events[-1].data == {"winner": 2, "places": [2, 2, 1]}


@pytest.mark.parametrize(
    ("exact", "held", "quantity", "changes", "opener"),
    [
        ("others_lose", 2, 2, [-1, 0, -1], 0),
        ("others_lose", 2, 1, [0, -1, 0], 1),
        ("others_lose", 2, 3, [0, -1, 0], 1),
        ("regain", 2, 2, [0, 1, 0], 1),
        ("regain", 5, 2, [0, 0, 0], 1),
        ("regain", 2, 1, [0, -1, 0], 1),
        ("regain", 1, 3, [0, -1, 0], 2),
    ],
)
def test_exact(exact, held, quantity, changes, opener):
    table = dealt("wild_ones", [1, 4], [2] * held, [3, 3], exact=exact)
    table.moves((quantity, 4), "exact")
    assert (table.reveal["count"], table.reveal["changes"]) == (2, changes)
    assert table.next_round().round["opener"] == opener


def test_rotate_passes_the_opening_to_the_next_seat_with_dice():
    table = dealt("basic", [2, 2], [], [2, 2], [2, 2], next_opener="rotate")
    assert [lose_a_die(table).round["opener"] for _ in range(3)] == [2, 3, 0]


def test_turns_skip_seats_that_are_out_and_wrap_round():
    table = dealt("basic", [2, 2], [], [2, 2], []).moves((1, 2), (1, 3), (1, 4))
    assert [call["seat"] for call in table.round["calls"]] == [0, 2, 0]


def test_only_those_tied_for_highest_roll_again():
    games = (Table(seats=6, secret=bytes([n] * 32)).start() for n in range(50))
    table = next(game for game in games if types(game.events).count("opener_rolled") == 2)
    first, second = (e.data["rolls"] for e in table.events if e.type == "opener_rolled")
    assert [die is not None for die in second] == [die == max(first) for die in first]
    assert second[table.round["opener"]] == max(filter(None, second))


def test_the_dice_test_vector():
    table = Table("computer").start("hello")
    assert table.view()["commitment"].startswith("630dcd2966c43366")
    assert table.view()["seeds"] == ["hello", None]
    assert table.events[-1].data["hands"] == [[3, 5, 5, 6, 6], [1, 1, 4, 5, 6]]


def test_presets():
    assert {name: rules.as_dict() for name, rules in engine.PRESETS.items()} == PRESETS
    names = {tuple(rules.values()): name for name, rules in PRESETS.items()}
    for rules in VALID_RULES:
        assert Table(rules=rules).view()["preset"] == names.get(tuple(rules.values()), "custom")


def test_refused_combinations_name_their_cause():
    valid = {tuple(rules.values()) for rules in VALID_RULES}
    for rules in COMBINATIONS:
        if tuple(rules.values()) in valid:
            continue
        locks, costs_one_die = rules["locked_face"] != "off", rules["penalty"] == "one_die"
        causes = {
            "locked_face.*wild_ones": locks and rules["wild_ones"] == "off",
            "locked_face.*declared": locks and rules["wild_ones"] == "declared",
            "locked_face.*penalty": locks and not costs_one_die,
            "exact.*penalty": rules["exact"] != "off" and not costs_one_die,
            f"{rules['ones_rank']}.*wild_ones": rules["wild_ones"] != "on",
        }
        pattern = "|".join(cause for cause, applies in causes.items() if applies)
        with pytest.raises(Refusal, match=pattern) as caught:
            Rules(**rules)
        assert (caught.value.code, caught.value.field) == ("invalid", "rules")


def in_english(refusal):
    with translation.override("en"):
        return refusal.explain(gettext, in_words)


@pytest.mark.parametrize(
    ("preset", "calls", "move", "message"),
    [
        (
            "basic",
            [(3, 4)],
            (3, 2),
            "After three fours, call at least three fives, or four of any face.",
        ),
        ("basic", [(1, 6)], (1, 2), "After one six, call at least two of any face."),
        (
            "big_talk",
            [(2, 6)],
            (2, 5),
            "After two sixes, call at least two ones, or three of any face.",
        ),
        ("basic", [(15, 4)], (15, 2), "After fifteen fours, call at least fifteen fives."),
        ("basic", [(15, 6)], (15, 2), "No raise is left after fifteen sixes."),
        ("basic", [], (16, 2), "There are only 15 dice in play."),
        ("wild_ones", [], (2, 1), "Ones are wild, so the opening call cannot be ones."),
        ("perudo", [(9, 4)], (4, 1), "After nine fours, call at least five ones."),
        ("perudo", [(9, 4), (5, 1)], (10, 3), "After five ones, call at least eleven threes."),
        ("basic", [], "challenge", "Nobody has called yet. The opener must call."),
        ("basic", [(1, 2)], "exact", "This game is played without exact."),
    ],
)
def test_a_refused_move_says_what_would_do(preset, calls, move, message):
    table = dealt(preset, FIVE, FIVE, FIVE).moves(*calls)
    assert in_english(table.refusal(table.play(move))) == message


def test_a_locked_round_says_so():
    table = Table(seats=3, dice=1, preset="locked_face").start().moves((1, 3))
    message = "The face is locked this round: call at least two threes."
    assert in_english(table.refusal(table.play((2, 4)))) == message


@pytest.mark.parametrize("preset", ["basic", "big_talk", "perudo"])
def test_every_call_at_the_largest_table_can_be_put_into_words(preset):
    for standing in itertools.product(range(1, 31), range(2, 7)):
        table = dealt(preset, *[FIVE] * 6).moves(standing)
        refusal = table.refusal(table.play(standing))
        assert refusal.code == "illegal_call"
        assert not any(character.isdigit() for character in in_english(refusal))
        with translation.override("ja"):
            assert f"{standing[1]}が{standing[0]}個" in refusal.explain(gettext, in_words)


def test_with_no_catalogue_a_refusal_gives_figures():
    table = dealt("basic", FIVE, FIVE).moves((3, 4))
    message = "After 3 × 4, call at least 3 × 5, or 4 of any face."
    assert str(table.refusal(table.play((3, 2)))) == message
