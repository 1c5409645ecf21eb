import json

from games.standings import updates
from tests.accounts.support import PASSWORD
from tests.support.players import room, succeeded

LOGIN = {"username": "mia", "password": PASSWORD, "merge_guest": True}
SHORT = {"dice": 1, "preset": "basic", "rules": {"first_opener": "host"}}


def merge(guest):
    """The guest's device logs in as Mia."""
    guest.token = guest.post("/auth/login", **LOGIN)["token"]


def play_out(game, *people):
    while people[0].view(game)["status"] == "playing":
        assert any(player.move(player.view(game)) for player in people)
    updates.catch_up()
    return people[0].view(game)


def duel(host, other, **setup):
    return play_out(room(host, other, start=True, seats=2, **SHORT, **setup), host, other)


def download(player):
    answer = player.send("GET", "/me/export")
    assert answer.status_code == 200
    return json.loads(answer.getvalue())


def game_ids(player):
    return {game["id"] for game in succeeded(player.send("GET", "/games"))["results"]}
