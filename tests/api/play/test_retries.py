"""The errors of game routes, `expected_version` and `Idempotency-Key`."""

import uuid
from collections import Counter
from functools import partial

import pytest

from tests.store.database import everything
from tests.support.players import outcome, room, together

COMMANDS = (
    "challenge",
    "exact",
    "continue",
    "join",
    "start",
    "pause",
    "resume",
    "leave",
    "rematch",
)


def test_a_move_meets_the_errors_in_their_order(ann, bob):
    def illegal_call(**body):
        before = everything()
        answer = ann.attempt(game, "call", quantity=30, face=2, **body)
        assert everything() == before
        return outcome(answer)

    game = room(bob, ann, seats=2)
    assert illegal_call() == "409 wrong_phase"
    bob.do(game, "start")
    assert illegal_call() == "409 not_your_turn"
    bob.call(game, 1, 2)
    assert illegal_call() == "422 illegal_call"

    game = ann.call(ann.started("pass_and_play"), 1, 2)
    ann.do(game, "challenge")
    assert illegal_call() == "409 wrong_phase"
    ann.do(game, "pause")
    assert illegal_call() == "409 paused"
    ann.do(game, "leave")
    assert illegal_call() == "409 game_over"
    assert illegal_call(expected_version=game["version"]) == "409 stale_version"


def test_every_command_checks_its_game_its_caller_and_its_version(ann, cat):
    game = ann.started()
    before = everything()
    bodies = {"call": {"quantity": 1, "face": 2}, "kick": {"seat": 1}}
    for command in (*COMMANDS, *bodies):
        body = bodies.get(command, {})
        assert outcome(ann.attempt({"id": uuid.uuid4()}, command, **body)) == "404 not_found"
        assert outcome(cat.attempt(game, command, **body)) == "403 not_seated"
        assert outcome(ann.attempt(game, command, **body, extra=1)) == "400 invalid"
        assert (
            outcome(ann.send("GET", f"/games/{game['id']}/{command}")) == "405 method_not_allowed"
        )
        for version in (1, game["version"] + 1):
            stale = ann.attempt(game, command, **body, expected_version=version)
            assert (outcome(stale), stale.json()["version"]) == (
                "409 stale_version",
                game["version"],
            )
    assert everything() == before


def test_the_other_refusals_of_play(ann):
    game, online = ann.started(), room(ann, start=True)
    assert outcome(ann.attempt(game, "challenge")) == "422 no_call"
    assert outcome(ann.attempt(game, "exact")) == "422 exact_not_allowed"
    assert outcome(ann.attempt(game, "start")) == "409 already_started"
    assert outcome(ann.attempt(online, "pause")) == "403 forbidden"
    assert outcome(ann.send("GET", "/games/not-an-id")) == "404 not_found"
    ann.token = None
    for tail in ("", "/events", "/stream", "/hand", "/hint"):
        assert outcome(ann.send("GET", f"/games/{game['id']}{tail}")) == "401 not_authenticated"


def test_a_value_outside_its_fixed_range_is_invalid_and_not_an_illegal_call(ann):
    game = ann.started()
    for field, value in [("face", 7), ("face", 0), *[("quantity", n) for n in (0, 31, True, 2.5)]]:
        answer = ann.attempt(game, "call", **{"quantity": 1, "face": 2, field: value})
        assert (outcome(answer), list(answer.json()["errors"])) == ("400 invalid", [field])
    assert list(ann.attempt(game, "call", face=2).json()["errors"]) == ["quantity"]
    assert outcome(ann.attempt(game, "call", quantity=11, face=2)) == "422 illegal_call"


def test_an_illegal_call_is_explained_in_the_callers_language(ann):
    game = ann.call(ann.started("pass_and_play"), 3, 4)
    call = partial(ann.send, "POST", f"/games/{game['id']}/call", {"quantity": 3, "face": 2})
    english = "After three fours, call at least three fives, or four of any face."
    assert call().json()["detail"] == english
    japanese = call({"Accept-Language": "ja"}).json()["detail"]
    assert "4が3個" in japanese
    assert "5が3個" in japanese


def test_someone_else_getting_ready_or_leaving_makes_no_version_stale(ann, bob, cat):
    game = ann.call(room(ann, bob, cat, start=True), 1, 2)
    cat.do(game, "leave")
    game = bob.do(game, "challenge", expected_version=game["version"])
    bob.do(game, "continue", expected_version=game["version"])
    assert ann.do(game, "continue", expected_version=game["version"])["phase"] == "calling"


def test_a_repeat_writes_nothing_and_gets_the_first_status_with_the_current_view(ann):
    create = partial(
        ann.send, "POST", "/games", {"mode": "pass_and_play"}, {"Idempotency-Key": "a"}
    )
    game = ann.do(create().json(), "start")
    call = partial(ann.call, game, 1, 2, key="k" * 128, expected_version=game["version"])
    call()
    current, before = ann.call(game, 2, 2), everything()
    again = create()
    assert outcome(again) == "201"
    for view in (again.json(), call()):
        assert (view["id"], view["version"]) == (game["id"], current["version"])
    assert everything() == before


def test_a_key_belongs_to_one_request_of_one_caller(ann, bob):
    game, other = room(ann, bob, start=True), ann.started()
    ann.call(game, 1, 2, key="k")
    before = everything()
    for answer in (
        ann.attempt(game, "call", "k", quantity=1, face=3),
        ann.attempt(other, "call", "k", quantity=1, face=2),
        ann.attempt(game, "leave", "k"),
        ann.send("POST", "/games", {}, {"Idempotency-Key": "k"}),
    ):
        assert outcome(answer) == "422 idempotency_mismatch"
    assert outcome(ann.attempt(game, "leave", "k" * 129)) == "400 invalid"
    assert everything() == before
    assert len(bob.call(game, 1, 3, key="k")["round"]["calls"]) == 2


def test_a_refused_request_does_not_use_up_its_key(ann):
    game = ann.started("pass_and_play")
    assert outcome(ann.attempt(game, "challenge", "k")) == "422 no_call"
    ann.call(game, 1, 2)
    assert ann.do(game, "challenge", "k")["phase"] == "reveal"


def test_a_repeat_finds_the_game_that_the_first_answer_showed(ann, bob):
    game = ann.create("online")
    join = partial(bob.send, "POST", f"/rooms/{game['code']}/join", {}, {"Idempotency-Key": "j"})
    join()
    bob.do(game, "leave")
    ann.do(game, "leave")
    assert (join().json()["id"], join().json()["status"]) == (game["id"], "abandoned")

    old = ann.do(ann.started(), "leave")
    assert ann.do(old, "rematch", "r")["id"] == ann.do(old, "rematch", "r")["id"] != old["id"]


def test_a_key_knows_its_room_however_the_code_is_typed(ann, bob):
    first, second = (ann.create("online")["code"] for _ in range(2))
    answers = [
        outcome(bob.send("POST", f"/rooms/{code}/join", {}, {"Idempotency-Key": "j"}))
        for code in (first, first.lower(), second)
    ]
    assert answers == ["200", "200", "422 idempotency_mismatch"]


def test_a_version_in_the_query_guards_a_command_too(ann):
    game = ann.call(ann.started("pass_and_play"), 1, 2)
    path = f"/games/{game['id']}/challenge?expected_version="
    assert outcome(ann.send("POST", f"{path}{game['version'] - 1}")) == "409 stale_version"
    assert outcome(ann.send("POST", f"{path}x", {})) == "400 invalid"
    assert outcome(ann.send("POST", f"{path}{game['version']}")) == "200"


@pytest.mark.django_db(transaction=True)
def test_concurrent_repeats_run_once(ann):
    body, key = {"mode": "pass_and_play"}, {"Idempotency-Key": "make"}
    answers = together([partial(ann.send, "POST", "/games", body, key)] * 6)
    (game,) = ann.get("/games")["results"]
    assert {(outcome(answer), answer.json()["id"]) for answer in answers} == {("201", game["id"])}

    version = ann.do(game, "start")["version"]
    call = partial(ann.call, game, 1, 2, key="call", expected_version=version)
    assert {view["version"] for view in together([call] * 6)} == {version + 1}

    rivals = [partial(ann.attempt, game, "call", "next", quantity=n, face=2) for n in (2, 3, 4)]
    assert Counter(map(outcome, together(rivals))) == {"200": 1, "422 idempotency_mismatch": 2}
    assert ann.view(game)["version"] == version + 2
