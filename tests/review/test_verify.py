"""Tampering. Hashes are recomputed here from the published recipe, as a forger would."""

import copy
import hashlib
import json
import random

import pytest

from games.engine import PRESETS, commands
from games.engine.integrity import BadHistory
from games.review import export
from games.review.verify import verify
from tests.engine.random_play import play_out, random_table
from tests.engine.table import USERS
from tests.histories.add import FOLDER
from tests.history.games import beat, online

RULINGS = ("opener_rolled", "round_started", "dice_revealed", "game_finished")


def exported(table):
    return json.loads(json.dumps(export.write(table.state, table.events, {})))


def frozen(name):
    history = json.loads((FOLDER / f"{name}.json").read_text())
    return {"format": "liarsdice-game", "format_version": 1, **history}


def rehashed(document):
    previous = document["game"]
    for version, event in enumerate(document["events"], 1):
        event["version"] = version
        body = {name: value for name, value in event.items() if name != "hash"}
        text = json.dumps(body, sort_keys=True, separators=(",", ":"), ensure_ascii=False)
        previous = event["hash"] = hashlib.sha256(f"{previous}\n{text}".encode()).hexdigest()
    return document


def check(document):
    return verify(json.dumps(document).encode())


def fault(document):
    with pytest.raises(BadHistory) as caught:
        check(document)
    return caught.value


def first(document, event_type):
    return next(event for event in document["events"] if event["type"] == event_type)


def leaves(value):
    """Every plain value inside `value`, as its container and its key."""
    for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
        yield from leaves(inner) if isinstance(inner, dict | list) else [(value, key)]


def another(value):
    if isinstance(value, bool):
        return not value
    return {"challenge": "exact", "exact": "challenge", None: 3}.get(value) or value % 6 + 1


@pytest.fixture
def game():
    """Seat 0 calls one 1, seat 1 calls all the dice, and so on."""
    return exported(beat(online(2, seats=3, dice=2), 1, 1, 2, 2))


def test_an_untouched_game_verifies_with_the_published_hash_recipe(game):
    assert check(rehashed(copy.deepcopy(game))).head == game["events"][-1]["hash"]


@pytest.mark.parametrize("preset", PRESETS)
def test_every_changed_die_and_ruling_is_named(preset):
    rng = random.Random(preset)
    table = random_table(rng, "pass_and_play", preset=preset, seats=3, dice=2, pace="instant")
    document = exported(play_out(table, rng))
    rulings = [event for event in document["events"] if event["type"] in RULINGS]
    assert len(rulings) > 6
    for event in rulings:
        # Nothing after the bad event matters, and leaving it out keeps this quick.
        part = document | {"events": document["events"][: event["version"]]}
        for container, key in list(leaves(event["data"])):
            was, container[key] = container[key], another(container[key])
            assert fault(rehashed(part)).version == event["version"], (event["type"], key)
            container[key] = was


def test_a_die_changed_in_both_the_deal_and_the_reveal_is_named(game):
    deal = first(game, "round_started")
    for event in (deal, first(game, "dice_revealed")):
        event["data"]["hands"][0][0] = another(event["data"]["hands"][0][0])
    found = fault(rehashed(game))
    assert found.version == deal["version"]
    assert "not those that the secret and the seeds roll" in found.reason


def test_any_change_without_new_hashes_is_named(game):
    for event in game["events"]:
        was, event["at"] = event["at"], "2027-01-01T00:00:00.000Z"
        assert str(fault(game)).startswith(f"event {event['version']}: its hash does not match")
        event["at"] = was


CHANGES = [
    ("game_created", {"secret": "00" * 32}, "does not match the commitment"),
    ("game_created", {"commitment": "0" * 64}, "does not match the commitment"),
    ("game_created", {"mode": "solitaire"}, "mode must be one of"),
    ("player_joined", {"seat": 0}, "impossible"),
    ("player_joined", {"seat": -1}, "impossible"),
    ("player_joined", {"user": USERS[0]}, "impossible"),
    ("player_joined", {"seed": "a,b"}, "impossible"),
    ("game_started", {"seeds": ["chosen", None, None]}, "differs from the lobby in seeds"),
    ("game_started", {"dice": 3}, "differs from the lobby in dice"),
    ("game_started", {"rules": PRESETS["perudo"].as_dict()}, "differs from the lobby in rules"),
    ("game_started", {"rules_version": 99}, "rules version 99 is unknown"),
    ("game_started", {"rated": False}, "impossible"),
    ("game_started", {"rated_seats": [0, 2]}, "impossible"),
    ("call_made", {"seat": 1}, "out of turn"),
    ("call_made", {"seat": False}, "seat must be a whole number"),
    ("call_made", {"quantity": 7}, "only 6 dice"),
    ("call_made", {"quantity": 0}, "at least 1"),
    ("call_made", {"quantity": 1.5}, "quantity must be a whole number"),
    ("call_made", {"face": 7}, "from 1 to 6"),
    ("call_made", {"wild": True}, "wrong wild"),
    ("call_made", {"auto": None}, "auto must be true or false"),
    ("challenge_made", {"seat": 0}, "out of turn"),
    ("challenge_made", {"auto": True}, "wrong auto"),
]


@pytest.mark.parametrize(("event_type", "change", "reason"), CHANGES)
def test_a_changed_event_is_named_with_the_reason(game, event_type, change, reason):
    event = first(game, event_type)
    event["data"].update(change)
    found = fault(rehashed(game))
    assert found.version == event["version"]
    assert reason in found.reason


@pytest.mark.parametrize(
    ("old", "new", "reason"),
    [
        ("call_made", "challenge_made", "Nobody has called yet"),
        ("challenge_made", "exact_called", "without exact"),
        ("dice_revealed", "game_abandoned", "dice_revealed must come here"),
        ("call_made", "dice_revealed", "out of place"),
        ("call_made", "dice_rerolled", "unknown event type"),
    ],
)
def test_an_event_of_the_wrong_type_is_named(game, old, new, reason):
    event = first(game, old)
    others = {
        "game_abandoned": {"reason": "left"},
        "dice_revealed": first(game, "dice_revealed")["data"],
    }
    event.update(type=new, data=others.get(new, {"seat": event["data"].get("seat"), "auto": False}))
    found = fault(rehashed(game))
    assert found.version == event["version"]
    assert reason in found.reason


def test_a_call_that_is_no_raise_is_named(game):
    raised = game["events"][first(game, "call_made")["version"]]
    raised["data"].update(quantity=1, face=1)
    assert f"event {raised['version']}: call_made is not allowed: After 1 × 1" in str(
        fault(rehashed(game))
    )


def test_an_opening_call_of_wild_ones_is_named():
    document = frozen("wild_ones")
    first(document, "call_made")["data"]["face"] = 1
    assert "cannot be ones" in fault(rehashed(document)).reason


def test_another_secret_with_its_own_commitment_rolls_other_dice(game):
    secret = b"another secret, 32 bytes long..."
    first(game, "game_created")["data"].update(
        secret=secret.hex(), commitment=hashlib.sha256(secret).hexdigest()
    )
    assert fault(rehashed(game)).version == first(game, "round_started")["version"]


def test_no_event_can_be_left_out_or_repeated(game):
    for index in range(len(game["events"])):
        shorter, longer = copy.deepcopy(game), copy.deepcopy(game)
        del shorter["events"][index]
        longer["events"].insert(index, copy.deepcopy(game["events"][index]))
        assert fault(shorter).version == index + 1
        assert fault(rehashed(shorter)).version == index + 1
        assert fault(rehashed(longer)).version == index + 2


def test_events_that_stop_before_the_end_do_not_verify(game):
    for length in range(len(game["events"])):
        assert fault(game | {"events": game["events"][:length]}).version == length + 1


def test_a_game_cut_short_cannot_be_given_a_winner():
    table = online()
    table.do(commands.Void())
    document = exported(table)
    document["events"][-1]["data"]["winner"] = 0
    assert fault(rehashed(document)).version == table.state.version


def test_one_legal_call_for_another_shows_only_in_the_last_hash(game):
    honest = check(game).head
    first(game, "call_made")["data"]["face"] = 2
    assert check(rehashed(game)).head != honest


@pytest.mark.parametrize("name", ["lobby", "absence", "moderation", "pauses", "perudo"])
def test_nonsense_anywhere_gives_a_verdict_and_never_a_crash(name):
    rng, document = random.Random(name), frozen(name)
    nonsense = [None, True, -1, 10**12, 0.5, "", "\x1b", [], [[]], {}, {"a": None}]
    places = [(e, key) for event in document["events"] for e in [event["data"]] for key in e]
    places += [leaf for event in document["events"] for leaf in leaves(event["data"])]
    refused = 0
    for container, key in rng.sample(places, 60):
        was, container[key] = container[key], rng.choice(nonsense)
        try:
            check(rehashed(document))
        except BadHistory:
            refused += 1
        container[key] = was
    assert refused > 40


def test_text_that_cannot_be_hashed_is_named(game):
    first(game, "game_created")["data"]["creator"] = "\ud800"
    assert str(fault(game)).startswith("event 1: it cannot be hashed")


def test_a_table_of_a_trillion_seats_is_refused_before_it_is_built(game):
    first(game, "game_created")["data"]["setup"]["seats"] = 10**12
    assert fault(rehashed(game)).version == 1


@pytest.mark.parametrize(
    ("event_type", "change", "reason"),
    [
        ("game_started", {"lives": 9}, "differs from the lobby in lives"),
        ("call_made", {"pure": None}, "pure"),
        ("call_made", {"pure": "yes"}, "pure must be true or false"),
        ("call_made", {"quantity": 1}, "Open with at least"),
        ("dice_revealed", {"life_changes": None}, "life_changes"),
    ],
)
def test_a_changed_event_under_house_rules_is_named(event_type, change, reason):
    game = frozen("chui_niu")
    assert check(game).is_over
    event = first(game, event_type)
    event["data"].update(change)
    found = fault(rehashed(game))
    assert found.version == event["version"]
    assert reason in found.reason
