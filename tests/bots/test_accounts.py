"""Making and managing bots, and what their tokens can do."""

from datetime import timedelta
from uuid import uuid4

import pytest
from django.db.models import F

from accounts import services
from accounts.models import Token, User
from games.moderation import actions, names
from tests.admin.support import operator, words_on
from tests.bots.support import bot_of
from tests.support.openapi import routes
from tests.support.players import Player, outcome, room

# Every other route that takes a token must refuse a bot's.
PLAYING = ("/games", "/rooms", "/users", "/bots", "/leaderboard", "/me/inbox", "/me/stream")
ENTERING = ("GET /tournaments", "POST /tournaments/{id}/join", "POST /tournaments/{id}/leave")
NOT_PLAYING = (
    "POST /rooms/quick",
    "POST /games/{id}/reports",
    "POST /games/{id}/invitations",
    "POST /games/{id}/review/{version}/retry",
)


def online(player):
    return [bot["name"] for bot in player.get("/bots")["results"]]


def test_only_a_registered_player_makes_bots_and_at_most_ten(ann):
    assert outcome(Player().send("POST", "/me/bots", {"name": "Robo"})) == "403 forbidden"
    assert outcome(ann.send("POST", "/me/bots", {"name": " "})) == "400 invalid"
    bots = [bot_of(ann, f"Robo {n}") for n in range(10)]
    assert outcome(ann.send("POST", "/me/bots", {"name": "One more"})) == "403 forbidden"
    assert outcome(ann.send("DELETE", f"/me/bots/{bots[0].id}")) == "204"
    assert bot_of(ann, " Ｒ2 ").get("/me")["bot"] is True
    assert len(ann.get("/me/bots")["results"]) == 10


def test_a_repeat_after_a_lost_answer_makes_no_second_bot(ann):
    def make(name):
        return ann.send("POST", "/me/bots", {"name": name}, {"Idempotency-Key": "k"})

    first, second = make("Robo").json(), make("Robo").json()
    assert first["user"] == second["user"]
    assert outcome(make("Other")) == "422 idempotency_mismatch"
    assert len(ann.get("/me/bots")["results"]) == 1
    ann.token = second["token"]
    assert ann.get("/me") == first["user"]


def test_an_owner_renames_a_bot_and_replaces_its_token(ann):
    bot = bot_of(ann)
    assert ann.send("PATCH", f"/me/bots/{bot.id}", {"name": "Mk II"}).json()["name"] == "Mk II"
    token = ann.post(f"/me/bots/{bot.id}/token")["token"]
    assert outcome(bot.send("GET", "/me")) == "401 not_authenticated"
    bot.token = token
    profile = bot.get(f"/users/{bot.id}")
    assert (profile["name"], profile["bot"], profile["owner"]) == ("Mk II", True, ann.id)


def test_a_bots_token_can_only_play(ann):
    bot = bot_of(ann)
    for route in routes():
        if route.operation.get("security", [{}]) == [{}] or route.path == "/auth/register":
            continue
        plays = route.path.startswith(PLAYING) and str(route) not in NOT_PLAYING
        plays |= str(route).startswith(ENTERING)
        path = route.path.format(id=uuid4(), user=uuid4(), code="BCDF", version=1)
        is_refused = b"can only play" in getattr(bot.send(route.method, path), "content", b"")
        assert is_refused != (plays or str(route) == "GET /me"), route
    credentials = {"username": "robo", "password": "three fours, honestly"}
    assert outcome(bot.send("POST", "/auth/register", credentials)) == "403 forbidden"


def test_a_bot_is_online_from_its_first_request_until_it_falls_silent(ann, bob):
    bot = bot_of(ann)
    assert online(bob) == []
    bot.get("/me")
    assert online(bob) == ["Robo"]
    Token.objects.update(last_used_at=F("last_used_at") - timedelta(seconds=91))
    assert online(bob) == []


def test_whoever_finds_a_bot_is_told_whether_it_would_answer(ann, bob):
    bot_of(ann, "Ann's idle bot")
    bot_of(ann, "Ann's busy bot").get("/me")
    found = {each["name"]: each["online"] for each in bob.get("/users?search=ann")["results"]}
    assert found == {"Ann": None, "Ann's idle bot": False, "Ann's busy bot": True}


def test_bots_share_their_owners_ban(ann, bob):
    bot, moderator = bot_of(ann), operator("Moderator")
    game = room(bob, bot, seats=2, start=True)
    owner = User.objects.get(id=ann.id)
    actions.ban(moderator, owner, "Rude")
    assert outcome(bot.send("GET", "/me")) == "403 banned"
    assert (bob.view(game)["seats"][1]["left"], online(bob)) == ("banned", [])
    page = words_on(moderator.browser.get(f"/admin/accounts/user/{bot.id}/change/"))
    assert all(words in page for words in ("Bot", "Banned", "Owner", "Ann"))
    actions.unban(moderator, owner, "Appeal")
    assert outcome(bot.send("GET", "/me")) == "200"


def test_a_banned_bot_cannot_be_swapped_for_a_new_one(ann):
    bot = bot_of(ann)
    services.ban(User.objects.get(id=bot.id), "Spam")
    assert outcome(ann.send("DELETE", f"/me/bots/{bot.id}")) == "403 forbidden"
    assert outcome(ann.send("POST", "/me/bots", {"name": "Robo 2"})) == "403 forbidden"
    # Not `banned`, which would tell the owner's client that they are.
    assert outcome(ann.send("POST", f"/me/bots/{bot.id}/token")) == "201"


@pytest.mark.parametrize("path", ["/me", "/me/bots/{bot}"])
def test_a_bot_is_erased_alone_or_with_its_owner(ann, bob, path):
    bot = bot_of(ann)
    game = room(bob, bot, seats=2, start=True)
    assert outcome(ann.send("DELETE", path.format(bot=bot.id))) == "204"
    assert outcome(bot.send("GET", "/me")) == "401 not_authenticated"
    seat = bob.view(game)["seats"][1]
    assert (seat["left"], seat["former_name"], seat["bot"]) == ("erased", "Former player", True)


def test_a_name_on_the_word_list_is_hidden_from_all_but_the_owner(ann, bob):
    names.replace_list(["drat"])
    bot_of(ann, "Drat").get("/me")
    for path in ("/bots", "/users?search=drat"):
        assert [each["name"] for each in bob.get(path)["results"]] == ["Hidden name"]
    assert [each["name"] for each in ann.get("/me/bots")["results"]] == ["Drat"]
