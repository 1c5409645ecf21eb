"""Every route, as everyone who might try it."""

import json

import psycopg
import pytest

from tests.fuzz.answers import code_of, send
from tests.fuzz.scenes import Scene, scene_for, use_of

_NO_TOKEN = {"no token": "not_authenticated"}
_BAD_TOKEN = {"made-up token": "not_authenticated", "banned": "banned"}
_ANY_USER = _NO_TOKEN | _BAD_TOKEN
_SEATED = _ANY_USER | {"stranger": "not_seated", "spectator": "not_seated"}

# Who is refused, and how. Everyone else succeeds.
REFUSALS = {
    "public": {},
    "login": {"banned": "banned"},
    "token optional": _BAD_TOKEN,
    "any user": _ANY_USER,
    "member": _ANY_USER | dict.fromkeys(["stranger", "spectator", "other seat"], "forbidden"),
    "own device": _ANY_USER | dict.fromkeys(["stranger", "spectator", "other seat"], "not_found"),
    "own bot": _ANY_USER | dict.fromkeys(["stranger", "spectator", "other seat"], "not_found"),
    "organiser": _ANY_USER | dict.fromkeys(["stranger", "spectator", "other seat"], "not_host"),
    "all but the reported": _ANY_USER | {"other seat": "invalid"},
    "seated": _SEATED,
    "only player": _SEATED | {"other seat": "not_seated"},
    "host": _SEATED | {"other seat": "not_host"},
    "in turn": _SEATED | {"other seat": "not_your_turn"},
}
# "banned" is the owner, so that only the ban stands in the way.
ROLES = ("no token", "made-up token", "stranger", "spectator", "other seat", "banned", "owner")


@pytest.fixture(scope="module")
def database(live_stack):
    with psycopg.connect(live_stack.database_url, autocommit=True) as connection:
        yield connection


def ask(scene, route, role, database):
    tokenless = {"no token": {}, "made-up token": {"Authorization": f"Bearer {'x' * 43}"}}
    headers = tokenless.get(role)
    if headers is None:
        headers = scene.headers("owner" if role == "banned" else role)
    owner = [scene.user("owner")]
    if role == "banned":
        ban = "INSERT INTO accounts_ban (user_id, reason, created_at) VALUES (%s, 'Rude', now())"
        database.execute(ban, owner)
    try:
        return send(scene.http, route, scene.url(route), json=scene.body(route), headers=headers)
    finally:
        database.execute("DELETE FROM accounts_ban WHERE user_id = %s", owner)


def events_of(scene, database):
    query = "SELECT type, data, hash FROM games_event WHERE game_id = %s ORDER BY version"
    return database.execute(query, [scene.view.get("id")]).fetchall()


def assert_keeps_secrets(answer, role, events):
    hidden = [events[0][1]["secret"], '"hands"', *(hash_ for _, _, hash_ in events)]
    assert not [secret for secret in hidden if secret in answer.text]
    seat = {"owner": 0, "other seat": 1}.get(role)
    hands = next(data["hands"] for type_, data, _ in events if type_ == "round_started")
    said = json.loads(answer.text.rpartition("data: ")[2])
    view = said.get("game", said)
    if "hand" in view:
        assert view["hand"] == (None if seat is None else hands[seat])
    if seat is None and "my_seats" in view:
        assert (view["my_seats"], view["legal"], view["code"]) == ([], None, None)


def test_each_caller_gets_what_is_theirs_and_no_more(http, database, route):
    use = use_of(route)
    refusals = REFUSALS[use.who]
    scene = None
    # Hashing a password is slow, and these routes treat every good token alike.
    alike = ("spectator", "other seat") if route.path.startswith("/auth") else ()
    for role in sorted([r for r in ROLES if r not in alike], key=lambda r: r not in refusals):
        scene = scene or scene_for(http, route)
        before = events_of(scene, database)
        answer = ask(scene, route, role, database)
        assert code_of(route, answer) == refusals.get(role, "ok"), f"{role}: {answer.text}"
        if role in refusals or route.method == "GET":
            assert events_of(scene, database) == before, role
            if use.stage == "turn":
                assert_keeps_secrets(answer, role, before)
        elif route.path != "/auth/login":
            scene = None


@pytest.mark.parametrize("stage", ["turn", "reveal"])
@pytest.mark.parametrize("part", ["review", "review/7", "export"])
def test_nobody_looks_back_on_a_live_game(http, stage, part):
    scene = Scene(http, stage)
    for role in ("stranger", "spectator", "other seat", "owner"):
        answer = http.get(f"/api/v1/games/{scene.view['id']}/{part}", headers=scene.headers(role))
        assert answer.json()["code"] == "wrong_phase"
