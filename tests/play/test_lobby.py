"""Codes, seats, the host and quick play."""

import re
from urllib.parse import quote

import pytest

from accounts.models import User
from games.history import audit
from games.play import codes
from tests.accounts.support import PASSWORD
from tests.support.players import Player, outcome, room


def joining(player, game):
    return outcome(player.send("POST", f"/rooms/{game['code']}/join"))


def seated(game):
    return [seat["name"] if seat["kind"] == "human" else seat["kind"] for seat in game["seats"]]


def test_codes_have_no_look_alikes_and_spell_nothing():
    drawn = {codes.random_code() for _ in range(3000)}
    assert len(drawn) > 2800
    assert all(re.fullmatch("[A-Z]{4}", code) for code in drawn)
    assert not set("".join(drawn)) & set("AEIOUYLQV")


def test_a_rude_code_is_drawn_again(monkeypatch):
    letters = iter("".join(["FCKS", "KKKB", "BWTF", "BCDF"]))
    monkeypatch.setattr(codes.secrets, "choice", lambda _: next(letters))
    assert codes.random_code() == "BCDF"


def test_a_code_is_unique_until_its_game_is_over(ann, monkeypatch):
    drawn = iter(["BCDF", "BCDF", "GHJK"])
    monkeypatch.setattr("games.play.lobbies.random_code", lambda: next(drawn, "BCDF"))
    first, second = room(ann, start=True), room(ann)
    assert (first["code"], second["code"]) == ("BCDF", "GHJK")
    assert outcome(ann.send("POST", "/games", {"mode": "online"})) == "503 unavailable"

    drawn = iter(["GHJK"])
    ann.do(second, "leave")
    assert outcome(ann.send("GET", "/rooms/GHJK")) == "404 not_found"
    assert room(ann)["id"] == ann.get("/rooms/GHJK")["id"] != second["id"]


def test_joining_twice_gives_the_same_seat_however_the_code_is_typed(ann, bob):
    game = room(ann)
    code = game["code"]
    full_width = "".join(chr(ord(letter) + 0xFEE0) for letter in code.lower())
    for typed in (code, code.lower(), full_width, f" {code}\u3000"):
        joined = bob.post(f"/rooms/{quote(typed)}/join")
        assert (joined["id"], joined["my_seats"], joined["version"]) == (game["id"], [1], 2)
    for wrong in ("AAAA", code[:3], code + "B", "%00%00%00%00", "%FF"):
        assert outcome(bob.send("POST", f"/rooms/{wrong}/join")) == "404 not_found"


def test_a_full_or_started_room_admits_only_its_own(ann, bob, cat):
    full, started = room(ann, bob, seats=2), room(ann, bob, start=True)
    assert joining(cat, full) == "409 room_full"
    assert joining(cat, started) == "409 already_started"
    assert joining(bob, full) == joining(bob, started) == "200"
    assert seated(started) == ["Ann", "Bob", "cpu", "cpu"]


def test_only_listed_rooms_with_a_free_seat_are_listed_and_show_their_code(ann, bob, cat):
    unlisted, listed = room(ann), room(ann, listed=True)
    room(ann, bob, seats=2, listed=True)
    room(ann, listed=True, start=True)
    assert [row["code"] for row in cat.get("/rooms")["results"]] == [listed["code"]]
    assert (cat.view(listed)["code"], cat.view(unlisted)["code"]) == (listed["code"], None)
    assert unlisted["code"] not in str(cat.events(unlisted))


def test_wrong_codes_are_limited(ann, bob, settings):
    game = room(ann)
    settings.THROTTLE = True
    settings.RATE_LIMITS = {**settings.RATE_LIMITS, "wrong_codes": (2, 600)}
    assert [joining(bob, game) for _ in range(3)] == ["200"] * 3
    assert outcome(bob.send("GET", "/rooms/AAAA")) == "404 not_found"
    assert joining(bob, {"code": "AAAE"}) == "404 not_found"
    refused = bob.send("GET", f"/rooms/{game['code']}")
    assert outcome(refused) == joining(bob, game) == "429 throttled"
    assert int(refused.headers["Retry-After"]) > 0
    assert bob.do(game, "join")["my_seats"] == [1]
    assert joining(ann, game) == "200"


def test_only_the_host_changes_the_setup_kicks_and_starts(ann, bob, cat):
    game = room(ann, bob, cat)
    path = f"/games/{game['id']}"
    assert outcome(bob.send("PATCH", path, {"dice": 2})) == "403 not_host"
    assert outcome(bob.attempt(game, "kick", seat=2)) == "403 not_host"
    assert outcome(bob.attempt(game, "start")) == "403 not_host"
    assert outcome(ann.send("PATCH", path, {"seats": 2})) == "400 invalid"
    for seat in (0, 3, 5):
        assert outcome(ann.attempt(game, "kick", seat=seat)) == "400 invalid"

    assert seated(ann.do(game, "kick", seat=1)) == ["Ann", "empty", "Cat", "empty"]
    assert joining(bob, game) == outcome(bob.attempt(game, "join")) == "403 kicked"
    assert bob.get("/games")["results"] == []
    assert seated(ann.patch(game, seats=2, dice=2)) == ["Ann", "Cat"]
    assert [seat["dice"] for seat in ann.do(game, "start")["seats"]] == [2, 2]
    assert outcome(ann.attempt(game, "kick", seat=1)) == "409 already_started"
    assert audit.audit_game(game["id"]) == []


def check_every_power(host, game, kick):
    assert host.patch(game, dice=3)["dice"] == 3
    assert host.do(game, "kick", seat=kick)["seats"][kick]["kind"] == "empty"
    started = host.do(game, "start")
    assert [started["host"]] == [started["turn"]] == started["my_seats"]


def test_when_the_host_leaves_the_next_human_has_every_power(ann, bob, cat):
    game = room(ann, bob, cat)
    assert ann.do(game, "leave")["host"] == 1
    assert (ann.join(game)["my_seats"], ann.view(game)["host"]) == ([0], 1)
    check_every_power(bob, game, kick=0)


def test_a_host_silent_for_a_minute_gives_way_to_the_next_who_waits(clock, ann, bob, cat):
    game = room(ann, bob, cat)
    clock.run(seconds=59)
    assert cat.view(game)["host"] == 0
    clock.run(seconds=1)
    assert cat.view(game)["host"] == 2
    assert outcome(ann.attempt(game, "start")) == "403 not_host"
    check_every_power(cat, game, kick=0)


def test_a_host_who_keeps_looking_stays_host(clock, ann, bob):
    game = room(ann, bob)
    for _ in range(4):
        clock.run(seconds=25)
        assert ann.view(game)["host"] == 0
        clock.run(seconds=25)
        assert bob.view(game)["host"] == 0
    clock.run(seconds=35)
    assert bob.view(game)["host"] == 1


def test_the_hosts_minute_starts_when_somebody_waits(clock, ann, bob):
    game = room(ann)
    clock.run(minutes=10)
    bob.join(game)
    clock.run(seconds=59)
    assert bob.view(game)["host"] == 0
    clock.run(seconds=1)
    assert bob.view(game)["host"] == 1


def test_a_host_is_not_blamed_for_silence_while_the_service_was_down(clock, ann, bob):
    game = room(ann, bob)
    clock.skip(seconds=1)
    bob.view(game)
    clock.run(minutes=5, web=False)
    clock.web_returns()
    clock.run(seconds=30)
    assert bob.view(game)["host"] == 0


def test_a_lobby_with_no_humans_is_abandoned(ann, bob):
    game = room(ann, bob)
    assert ann.do(game, "leave")["status"] == "lobby"
    assert bob.do(game, "leave")["status"] == "abandoned"


def test_a_lobby_idle_for_an_hour_is_abandoned(clock, ann, bob, cat):
    games = [ann.create(), room(ann), room(ann, bob), room(ann)]
    clock.run(minutes=59)
    assert [cat.view(game)["status"] for game in games] == ["lobby"] * 4
    ann.patch(games[3], dice=2)
    clock.run(minutes=1)
    assert [cat.view(game)["status"] for game in games] == ["abandoned"] * 3 + ["lobby"]


def test_a_quick_room_starts_after_twenty_seconds(clock, ann, bob):
    game = ann.post("/rooms/quick")
    assert (game["listed"], game["preset"], game["my_seats"]) == (True, "big_talk", [0])
    clock.run(seconds=19)
    assert bob.post("/rooms/quick")["id"] == ann.post("/rooms/quick")["id"] == game["id"]
    assert ann.view(game)["status"] == "lobby"
    clock.run(seconds=1)
    assert seated(ann.view(game)) == ["Ann", "Bob", "cpu", "cpu"]


def test_a_quick_room_starts_when_full(db):
    views = [Player().post("/rooms/quick") for _ in range(5)]
    assert [view["status"] for view in views] == ["lobby"] * 3 + ["playing", "lobby"]
    assert [view["id"] == views[0]["id"] for view in views] == [True] * 4 + [False]


def test_the_last_seat_of_a_quick_room_can_bring_a_seed_by_its_code(ann):
    for _ in range(3):
        Player().post("/rooms/quick")
    (listed,) = ann.get("/rooms")["results"]
    commitment = ann.get(f"/rooms/{listed['code']}")["commitment"]
    game = ann.join(listed, client_seed="mine")
    assert (game["commitment"], game["seeds"]) == (commitment, [None, None, None, "mine"])


def test_quick_play_passes_over_other_presets_and_rooms_that_wait_for_a_host(ann, bob, cat):
    room(ann, listed=True, preset="basic")
    perudo = ann.post("/rooms/quick", preset="perudo")
    basic = bob.post("/rooms/quick", preset="Basic")
    assert (basic["preset"], basic["my_seats"], basic["quick"]) == ("basic", [0], True)
    assert cat.post("/rooms/quick")["id"] == perudo["id"]


def test_in_quick_play_nobody_changes_the_setup_or_kicks(ann, bob):
    ann.post("/rooms/quick", preset="perudo")
    game = bob.post("/rooms/quick")
    for player, other in ((ann, 1), (bob, 0)):
        assert outcome(player.send("PATCH", f"/games/{game['id']}", {"dice": 1})) == "403 forbidden"
        assert outcome(player.attempt(game, "kick", seat=other)) == "403 forbidden"
    assert ann.view(game)["version"] == game["version"]


def test_the_link_of_a_listed_lobby_offers_a_seat_and_that_of_a_private_one_does_not(ann, bob, cat):
    private, listed = room(ann), room(ann, listed=True, seats=2)
    assert [bob.view(game)["can_join"] for game in (private, listed)] == [False, True]
    assert outcome(bob.attempt(private, "join")) == "403 not_seated"
    joined = bob.do(listed, "join")
    assert (joined["my_seats"], joined["can_join"]) == ([1], False)
    assert cat.view(listed)["can_join"] is False
    assert outcome(cat.attempt(listed, "join")) == "409 room_full"
    ann.do(listed, "start")
    assert outcome(cat.attempt(listed, "join")) == "403 not_seated"


def test_a_removed_player_is_told(ann, bob, cat):
    game = ann.do(room(ann, bob, listed=True), "kick", seat=1)
    told = [(view["kicked"], view["can_join"]) for view in (bob.view(game), cat.view(game))]
    assert told == [(True, False), (False, True)]


def test_names_that_look_alike_are_told_apart_and_a_rename_shows_at_once(db):
    names = ["Mika Lee", "M\u0456ka Lee", "CPU 3"]
    people = [Player() for _ in names]
    for person, name in zip(people, names, strict=True):  # An older name may be one now refused.
        User.objects.filter(id=person.id).update(name=name)
    game = room(*people, start=True)
    assert [seat["name"] for seat in game["seats"]] == [
        *("Mika Lee", "M\u0456ka Lee (2)", "CPU 3 (2)", "CPU 3")
    ]
    lobby = room(*people[:2])
    people[1].send("PATCH", "/me", {"name": "Noor"})
    assert seated(people[0].patch(lobby, dice=2))[:2] == ["Mika Lee", "Noor"]


@pytest.mark.parametrize("path", ["/rooms", "/rooms?rules_version=1"])
def test_rooms_with_newer_rules_are_listed_only_on_request(ann, path):
    old = room(ann, listed=True, preset="perudo")
    bluff = room(ann, listed=True, preset="bluff")
    custom = room(ann, listed=True, rules={"next_opener": "winner"})

    def found(path):
        return {row["id"] for row in ann.get(path)["results"]}

    assert found(path) == {old["id"]}
    assert found("/rooms?rules_version=2") == {old["id"], bluff["id"], custom["id"]}
    assert found("/rooms?preset=bluff") == {bluff["id"]}


def test_quick_play_offers_newer_rules_only_on_request(ann, bob, cat):
    bluff = ann.post("/rooms/quick", preset="bluff")
    assert bob.post("/rooms/quick")["rules_version"] == 1
    assert cat.post("/rooms/quick", rules_version=2)["id"] == bluff["id"]


@pytest.mark.parametrize(
    ("members", "setup", "may_be", "rated"),
    [
        (2, {}, True, True),
        (1, {"rated": True}, True, False),
        (2, {"hints": True}, False, False),
        (2, {"rated": False}, False, False),
    ],
)
def test_a_game_between_accounts_is_rated_unless_it_is_casual_or_has_hints(
    ann, bob, members, setup, may_be, rated
):
    for number, player in enumerate([ann, bob][:members]):
        player.post("/auth/register", username=f"member{number}", password=PASSWORD)
    game = room(ann, bob, **setup)
    assert (game["rated"], game["casual"]) == (may_be, setup == {"rated": False})
    assert ann.do(game, "start")["rated"] is rated
    assert ann.events(game, "game_started")[0]["data"]["rated"] is rated


def test_histories_still_name_someone_who_left(ann, bob):
    game = room(ann, bob, seats=3, start=True)
    bob.do(game, "leave")
    for player, own in ((ann, [0]), (bob, [])):
        [summary] = player.get("/games")["results"]
        occupants = [(seat["kind"], seat["user"]) for seat in summary["seats"]]
        assert occupants == [("human", ann.id), ("human", bob.id), ("cpu", None)]
        assert summary["my_seats"] == own
    assert bob.get("/me")["name"] in ann.send("GET", "/games/export").getvalue().decode()
