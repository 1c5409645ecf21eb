"""Making games and changing their setup."""

import itertools
import uuid

import pytest

from games.engine import Rules
from tests.engine.table import PRESETS
from tests.store.database import everything
from tests.support.players import outcome, room, succeeded

FORM = {"Content-Type": "application/x-www-form-urlencoded"}


def test_presets_need_no_token(client, db):
    results = client.get("/api/v1/presets?rules_version=2").json()["results"]
    assert results == [{"name": name, "rules": rules} for name, rules in PRESETS.items()]


@pytest.mark.slow
@pytest.mark.parametrize("version", [1, 2])
def test_the_options_and_conflicts_tell_a_form_which_rules_are_taken(ann, version):
    answer = ann.get(f"/presets?rules_version={version}")
    values = {option["name"]: option["values"] for option in answer["options"]}
    defaults = {option["name"]: option["default"] for option in answer["options"]}
    assert defaults.items() <= PRESETS["basic"].items()
    tangled = sorted({name for conflict in answer["conflicts"] for name in conflict["when"]})
    assert tangled
    game = ann.create()
    for chosen in itertools.product(*map(values.get, tangled)):
        rules = defaults | dict(zip(tangled, chosen, strict=True))
        is_refused = any(
            all(rules[name] in listed for name, listed in conflict["when"].items())
            for conflict in answer["conflicts"]
        )
        said = outcome(ann.send("PATCH", f"/games/{game['id']}", {"rules": rules}))
        assert said == ("400 invalid" if is_refused else "200"), rules


@pytest.mark.parametrize(
    ("body", "kinds", "expected"),
    [
        (b"", ["human", "empty"], {"mode": "computer"}),
        ({"mode": "pass_and_play"}, ["human", "human"], {"my_seats": [0, 1]}),
        (
            {"mode": "online"},
            ["human", "empty", "empty", "empty"],
            {"preset": "big_talk", "pace": "auto", "turn_seconds": 45, "hints": False},
        ),
    ],
)
def test_a_new_game_waits_in_the_lobby_with_its_modes_defaults(ann, body, kinds, expected):
    answer = ann.send("POST", "/games", body)
    assert outcome(answer) == "201"
    game = answer.json()
    usual = {"status": "lobby", "version": 1, "host": 0, "my_seats": [0], "dice": 5}
    usual |= {"preset": "basic", "cpu_level": "normal", "pace": "step", "listed": False}
    usual |= {"hints": True, "can_continue": False}
    usual |= dict.fromkeys(("phase", "turn", "hand", "legal", "round", "winner", "turn_seconds"))
    expected = usual | expected
    assert {name: game[name] for name in expected} == expected
    assert [seat["kind"] for seat in game["seats"]] == kinds
    assert (game["seats"][0]["user"], game["seats"][0]["name"]) == (ann.id, "Ann")
    assert uuid.UUID(game["id"]).version == 4


def test_cpus_fill_the_empty_seats_at_the_start(ann):
    game = ann.started(seats=3, dice=2, cpu_level="hard")
    seats = [(seat["kind"], seat["level"], seat["dice"]) for seat in game["seats"]]
    assert seats == [("human", None, 2), ("cpu", "hard", 2), ("cpu", "hard", 2)]
    (started,) = ann.events(game, "game_started")
    expected = {"players": [ann.id, "hard", "hard"], "seeds": [None] * 3, "seats": 3, "dice": 2}
    expected |= {"rules_version": 1, "host": 0, "rated": False}
    assert Rules(**started["data"]["rules"]).as_dict() == game["rules"]
    assert {name: started["data"][name] for name in expected} == expected


def test_a_preset_resets_the_rules_and_rules_merge_into_them(ann):
    game = ann.create(preset="perudo", rules={"exact": "off"})
    assert (game["preset"], game["rules"]) == ("custom", {**PRESETS["perudo"], "exact": "off"})
    assert ann.patch(game, rules={"exact": "regain"})["preset"] == "perudo"
    assert ann.patch(game, dice=3)["preset"] == "perudo"
    assert ann.patch(game, preset="custom", rules={"wild_ones": "on"})["preset"] == "wild_ones"


def test_after_the_start_only_the_pace_changes_and_not_online(ann):
    game = ann.started("pass_and_play")
    ann.call(game, 1, 2)
    ann.do(game, "challenge")
    assert outcome(ann.send("PATCH", f"/games/{game['id']}", {"dice": 2})) == "409 already_started"
    assert ann.patch(game, pace="instant")["round"]["number"] == 2
    online = room(ann, start=True)
    answer = ann.send("PATCH", f"/games/{online['id']}", {"pace": "instant"})
    assert outcome(answer) == "409 already_started"


def test_a_bad_setup_names_its_field_and_writes_nothing(ann):
    game = ann.create()
    before = everything()
    for field, body in [
        ("mode", {"mode": "solo"}),
        ("colour", {"colour": "red"}),
        *[("seats", {"seats": seats}) for seats in (1, 7, True, 2.5, None, "two", [2])],
        *[("dice", {"dice": dice}) for dice in (0, 6)],
        *[("preset", {"preset": preset}) for preset in ("poker", None, {})],
        ("cpu_level", {"cpu_level": "expert"}),
        *[("rules", {"rules": rules}) for rules in ("wild", None, [], {"jokers": "on"})],
        ("rules", {"rules": {"locked_face": "one_die"}}),
        ("rules", {"preset": "big_talk", "rules": {"ones_rank": "halving"}}),
        ("turn_seconds", {"turn_seconds": 30}),
        ("hints", {"hints": "perhaps"}),
    ]:
        for method, path in [("POST", "/games"), ("PATCH", f"/games/{game['id']}")]:
            answer = ann.send(method, path, body)
            assert outcome(answer) == "400 invalid", body
            assert list(answer.json()["errors"]) == [field]
    for field, value in [("pace", "step"), *[("turn_seconds", n) for n in (4, 604_801, None)]]:
        answer = ann.send("POST", "/games", {"mode": "online", field: value})
        assert list(answer.json()["errors"]) == [field]
    assert outcome(ann.send("PATCH", f"/games/{game['id']}", {"mode": "online"})) == "400 invalid"
    assert everything() == before


@pytest.mark.parametrize(
    ("body", "headers"),
    [
        ({"preset": "Wild Ones", "seats": "3"}, None),
        ({"preset": "wild-ones", "seats": "３"}, None),
        ('\ufeff{"preset": "wild_ones", "seats": 3}'.encode(), None),
        (b"preset=Wild+Ones&seats=3", FORM),
    ],
)
def test_a_setup_is_read_as_people_type_it(ann, body, headers):
    game = succeeded(ann.send("POST", "/games/", body, headers))
    assert (game["preset"], len(game["seats"])) == ("wild_ones", 3)


def test_moves_are_read_as_people_type_them(ann):
    game = ann.started("pass_and_play")
    path = f"/games/{game['id'].upper()}"
    ann.call(game, "３", " 4 ", expected_version=str(game["version"]))
    succeeded(ann.send("POST", f"{path}/call/", b"quantity=4&face=2", FORM))
    calls = succeeded(ann.send("POST", f"{path}/challenge", b""))["round"]["calls"]
    assert calls == [{"seat": 0, "quantity": 3, "face": 4}, {"seat": 1, "quantity": 4, "face": 2}]


def test_a_seed_is_1_to_64_plain_characters(ann):
    game = ann.create()
    for seed in ("a,b", "a:b", "x" * 65, "さいころ", "a\nb", "a\0", 7):
        assert outcome(ann.attempt(game, "start", client_seed=seed)) == "400 invalid"
    seed = "Az09_-" + "x" * 58
    ann.do(game, "start", client_seed=seed)
    assert ann.events(game, "game_started")[0]["data"]["seeds"] == [seed, None]


def test_an_options_name_may_be_typed_freely_but_only_once(ann):
    rules = ann.create(rules={"Wild Ones": "On", "next-opener": "rotate"})["rules"]
    assert (rules["wild_ones"], rules["next_opener"]) == ("on", "rotate")
    for given in ({"Wild Ones": "on", "wild_ones": "off"}, {"wild": "on"}):
        assert outcome(ann.send("POST", "/games", {"rules": given})) == "400 invalid"


def test_a_caller_who_does_not_ask_is_offered_only_the_first_rules(ann):
    answer = ann.get("/presets?cache=1")
    assert [preset["name"] for preset in answer["results"]] == list(PRESETS)[:6]
    offered = str([answer["options"], answer["conflicts"]])
    newer = ("penalty", "min_opening", "declared", "doubled", "winner")
    assert [word for word in newer if word in offered] == []
    assert ann.get("/presets?rules_version=9") == ann.get("/presets?rules_version=2")
    assert outcome(ann.send("GET", "/presets?rules_version=new")) == "400 invalid"


def test_lives_and_pure_calls_go_through_the_api(ann):
    for lives in (0, 10):
        assert outcome(ann.send("POST", "/games", {"lives": lives})) == "400 invalid"
    game = ann.started("pass_and_play", preset="Chui niu", lives="９")
    assert [seat["lives"] for seat in game["seats"]] == [9, 9]
    ann.call(game, 2, 3, pure="yes")
    ann.call(game, 2, 1, pure=False)
    assert [call["pure"] for call in ann.call(game, 4, 2)["round"]["calls"]] == [True, True, False]
    basic = ann.started("pass_and_play")
    assert outcome(ann.attempt(basic, "call", quantity=1, face=2, pure=True)) == "422 illegal_call"
