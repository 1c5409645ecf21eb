"""Finding players by name, and recent opponents."""

from urllib.parse import quote

from accounts import services as accounts
from games.people import directory
from tests.people.support import account, member, names, put
from tests.play.test_rematches import played
from tests.support.players import Player, room


def found(player, text):
    return names(player, f"/users?search={quote(text)}")


def test_a_name_is_found_as_people_type_it_and_the_closest_comes_first(ann):
    for name in ("San José", "Josephine", "José", "ＭＩＫＡ", "サイコロ名人", "Иван", "100%_\\"):
        member(name)
    assert found(ann, " JOSE ") == found(ann, "ｊｏｓé") == ["José", "Josephine", "San José"]
    assert (found(ann, "mika"), found(ann, "ｻｲｺﾛ")) == (["ＭＩＫＡ"], ["サイコロ名人"])
    assert found(ann, "иван") == ["Иван"]
    assert found(ann, "%") == found(ann, "_") == found(ann, "\\") == ["100%_\\"]
    assert found(ann, "") == found(ann, " ") == found(ann, ".*") == []

    first = ann.get("/users?search=jose&limit=2")
    last = ann.get(first["next"])
    assert ([each["name"] for each in last["results"]], last["next"]) == (["San José"], None)


def test_search_shows_players_and_bots_but_no_username(ann):
    owner = member("Pat one", username="pat@example.org")
    member("Pat bot", owner_id=owner.id)
    Player(name="Pat guest")
    accounts.erase(account(member("Pat gone")))
    operator = member("Pat runs it", is_staff=True)
    results = ann.get("/users?search=pat")["results"]
    assert [(each["name"], each["bot"]) for each in results] == [
        *(("Pat one", False), ("Pat bot", True))
    ]
    assert "example" not in str(results)
    assert found(ann, "example") == []

    accounts.ban(account(owner), "Rude")
    operator.create()
    assert found(ann, "pat") == ["Pat runs it"]


def test_recent_opponents_are_those_played_newest_first(ann, bob, cat, monkeypatch):
    dan, eve = Player(name="Dan"), Player(name="Eve")
    played(ann, bob, dan)
    room(ann, cat, bob, start=True)
    room(ann, eve)
    assert names(ann, "/me/opponents") == ["Cat", "Bob", "Dan"]
    put(ann, "blocks", cat)
    assert names(ann, "/me/opponents") == ["Bob", "Dan"]
    monkeypatch.setattr(directory, "RECENT_GAMES", 1)
    assert names(ann, "/me/opponents") == ["Bob"]
    accounts.erase(account(bob))
    assert names(ann, "/me/opponents") == []
