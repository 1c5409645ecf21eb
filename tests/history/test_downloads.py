"""The review, the export and the CSV."""

import json
import uuid

import jsonschema
import pytest

from accounts import services as accounts
from accounts.models import User
from games import store
from games.engine import OPTIONS, commands
from games.history import exports
from games.review.verify import verify
from tests.engine.table import USERS
from tests.history.games import beat, keep, online, sheet, won_by
from tests.store.database import sql
from tests.support.openapi import Route, schema
from tests.support.players import outcome, room


@pytest.fixture
def finished(ann):
    return ann.finish(ann.started("pass_and_play", dice=2))


@pytest.mark.parametrize("route", ["review", "review/5", "export"])
def test_nothing_is_served_while_a_game_is_live(ann, bob, route):
    for game in (ann.create(), ann.started()):
        for reader in (ann, bob):
            assert outcome(reader.send("GET", f"/games/{game['id']}/{route}")) == "409 wrong_phase"
    assert outcome(ann.send("GET", f"/games/{uuid.uuid4()}/{route}")) == "404 not_found"


def test_an_export_holds_the_events_as_stored_and_verifies(ann, bob, finished):
    response = bob.send("GET", f"/games/{finished['id']}/export")
    name = f"liarsdice-{finished['id']}.json"
    assert response["Content-Disposition"] == f'attachment; filename="{name}"'
    assert response.json() == {
        "format": "liarsdice-game",
        "format_version": 1,
        "game": finished["id"],
        "players": [{"seat": 0, "name": "Ann"}, {"seat": 1, "name": "Ann"}],
        "events": ann.events(finished),
    }
    assert verify(response.content).head == store.load(finished["id"]).state.head


def test_games_cut_short_have_a_review_and_an_export(ann):
    in_lobby = ann.do(ann.create(), "leave")
    in_play = ann.do(ann.call(ann.started(), 1, 2), "leave")
    for game, moves in ((in_lobby, 0), (in_play, 1)):
        assert len(ann.get(f"/games/{game['id']}/review")["moves"]) == moves
        assert verify(ann.send("GET", f"/games/{game['id']}/export").content).status == "abandoned"


def test_an_export_names_those_who_started_unless_erased(ann, members):
    table = online(3, seats=4)
    table.do(commands.Leave(USERS[0]))
    keep(beat(table, 0, 1, 2))
    accounts.erase(members[1])
    names = [player["name"] for player in ann.get(f"/games/{table.state.id}/export")["players"]]
    assert names == ["Member 0", "Former player", "Member 2", "CPU 3"]


def test_the_csv_does_not_call_a_voided_game_rated(member):
    table = won_by(0)
    keep(table)
    assert sheet(member)[0]["rated"] == "true"
    store.execute(table.state.id, commands.Void())
    (row,) = sheet(member)
    assert (row["status"], row["rated"], row["rating"]) == ("voided", "false", "")


def test_the_csv_has_a_row_for_each_game(member, monkeypatch):
    monkeypatch.setattr(exports, "ROWS_AT_ONCE", 2)
    User.objects.filter(id=USERS[1]).update(name='さいころ, "名人"')
    first = won_by(0, minute=90)
    keep(first, *(won_by(1, hints=True) for _ in range(3)))
    member.create()
    rows = sheet(member)
    assert [row["game"] for row in rows] == [g["id"] for g in member.get("/games")["results"]]
    assert (len(rows), rows[0]["status"], rows[0]["finished_utc"]) == (5, "lobby", "")
    (won,) = sheet(member, "?result=won&mode=online&since=2026-01-01")
    assert {name: value for name, value in won.items() if value} == {
        "game": first.state.id,
        "created_utc": "2026-01-01 00:00:00",
        "finished_utc": "2026-01-01 01:30:00",
        "mode": "online",
        "preset": "custom",
        "status": "finished",
        "result": "won",
        "rated": "true",
        "rating": "1027",
        "rating_change": "27",
        "seats": "2",
        "dice": "1",
        "my_seat": "0",
        "winner_seat": "0",
        "seat_0": "Member 0",
        "seat_1": 'さいころ, "名人"',
        **first.state.rules.as_dict(),
    }


def test_a_game_from_before_an_option_existed_shows_its_default(member):
    keep(won_by(0))
    sql("UPDATE games_game SET rules = rules - 'next_opener'")
    (row,), (listed,) = sheet(member), member.get("/games")["results"]
    assert (row["next_opener"], row["first_opener"]) == ("loser", "host")
    assert listed["rules"] == {option: row[option] for option in OPTIONS}


def test_the_csv_is_the_callers_alone_and_refuses_bad_filters(ann, bob):
    ann.create()
    assert sheet(bob) == []
    assert outcome(ann.send("GET", "/games/export?result=drawn")) == "400 invalid"


def test_names_stay_text_in_the_csv(ann, bob):
    room(ann, bob)
    cells = {
        **{name: f"'{name}" for name in ("=1+1", "+1", "-A1", "@SUM(A1)", "＝1+1", '"=1')},
        **{name: f"'{name}" for name in ("007", "1/2", "1e5", "１２")},
        "x;=1+1": "x;'=1+1",
        **{name: name for name in ("Ann-Marie", "a=b", "3 fours", "O'Hara")},
    }
    for name, cell in cells.items():
        assert outcome(bob.send("PATCH", "/me", {"name": name})) == "200"
        assert sheet(ann)[0]["seat_1"] == cell


@pytest.mark.parametrize(
    "path", ["/games/{id}/review", "/games/{id}/export", "/users/{id}", "/leaderboard"]
)
def test_answers_have_exactly_their_published_shapes(member, path):
    table = beat(online(dice=2), 0, 1, 0)
    keep(table)
    answer = member.get(path.format(id=USERS[0] if "users" in path else table.state.id))
    shape = Route("GET", path).operation["responses"]["200"]["content"]["application/json"]
    document = json.dumps({**shape["schema"], "components": schema()["components"]})
    jsonschema.validate(answer, json.loads(document, object_hook=closed))


def closed(node):
    """An OpenAPI 3.0 schema as a JSON Schema that allows no unlisted field."""
    if node.pop("nullable", False):
        return {"anyOf": [node, {"type": "null"}]}
    return node | {"additionalProperties": False} if "properties" in node else node
