"""Invitations, and the seats that they hold."""

import uuid

import pytest

from accounts import services as accounts
from games.history import audit
from games.moderation import erasure
from games.people import invitations
from tests.people.support import account, held, invite, inviting, put, uninviting
from tests.play.test_rematches import played
from tests.support.players import Player, outcome, room, together


def test_a_seat_is_held_until_the_invited_player_joins(ann, bob, cat):
    game = invite(ann, room(ann, seats=2), bob)
    seat = game["seats"][1]
    assert (seat["kind"], seat["held_name"], seat["invited_by"]) == ("empty", "Bob", ann.id)
    assert invite(ann, game, bob)["version"] == game["version"]
    assert outcome(cat.send("POST", f"/rooms/{game['code']}/join")) == "409 room_full"
    assert inviting(ann, game, cat) == "409 room_full"
    assert (bob.view(game)["can_join"], cat.view(game)["can_join"]) == (True, False)

    joined = bob.do(game, "join")
    assert (joined["my_seats"], joined["seats"][1]["invited_by"]) == ([1], None)
    assert invite(ann, game, bob)["version"] == joined["version"]
    ann.do(game, "start")
    assert audit.audit_game(game["id"]) == []


def test_declining_frees_the_seat_but_never_one_that_was_taken(ann, bob, cat):
    game = invite(ann, room(ann, seats=2), bob)
    assert [uninviting(bob, game, bob) for _ in range(2)] == ["200", "200"]
    assert held(invite(ann, game, cat)) == [None, cat.id]
    cat.do(game, "join")
    assert uninviting(cat, game, cat) == uninviting(ann, game, cat) == "200"
    assert cat.view(game)["my_seats"] == [1]


@pytest.mark.parametrize("by_seat", [False, True])
def test_a_withdrawn_invitation_lets_nobody_in_but_is_no_kick(ann, bob, by_seat):
    game = invite(ann, room(ann), bob)
    if by_seat:
        ann.do(game, "kick", seat=1)
    else:
        assert uninviting(ann, game, bob) == "200"
    assert held(ann.view(game)) == [None] * 4
    assert outcome(bob.attempt(game, "join")) == "403 not_seated"
    assert bob.join(game)["my_seats"] == [1]
    assert audit.audit_game(game["id"]) == []


def test_inviting_someone_takes_back_their_kick(ann, bob):
    game = ann.do(room(ann, bob), "kick", seat=1)
    invite(ann, game, bob)
    assert bob.do(game, "join")["kicked"] is False
    assert audit.audit_game(game["id"]) == []


def test_a_newcomer_can_be_invited_to_a_rematch(ann, bob, cat):
    game = ann.do(played(ann, bob), "rematch")
    uninviting(bob, game, bob)
    invite(ann, game, cat)
    assert cat.do(game, "join")["my_seats"] == [1]


def test_only_the_host_of_an_online_lobby_invites_or_withdraws(ann, bob, cat):
    game, dan = invite(ann, room(ann, bob), cat), Player()
    assert inviting(bob, game, dan) == uninviting(bob, game, cat) == "403 not_host"
    assert inviting(cat, game, dan) == uninviting(dan, game, cat) == "403 not_seated"
    assert inviting(ann, game, ann) == "400 invalid"
    assert inviting(ann, ann.create(), dan) == "403 forbidden"
    assert inviting(ann, ann.post("/rooms/quick"), dan) == "403 forbidden"
    assert outcome(ann.attempt(game, "invitations", user="Dan")) == "400 invalid"
    assert outcome(ann.attempt(game, "invitations", user=str(uuid.uuid4()))) == "404 not_found"
    assert held(ann.do(game, "invitations", user=f" {dan.id.upper()} "))[3] == dan.id

    assert held(ann.do(game, "start")) == [None] * 4
    assert inviting(ann, game, cat) == outcome(cat.attempt(game, "join")) == "409 already_started"


def test_a_player_can_take_invitations_only_from_those_they_follow(ann, bob, cat):
    assert bob.get("/me/privacy") == {"only_followed_may_invite": False}
    bob.send("PATCH", "/me/privacy", {"only_followed_may_invite": "yes"})
    assert bob.send("PATCH", "/me/privacy", {}).json() == {"only_followed_may_invite": True}
    game = room(ann)
    put(ann, "following", bob)
    assert inviting(ann, game, bob) == "403 forbidden"
    assert ann.view(game)["version"] == game["version"]
    put(bob, "following", ann)
    assert inviting(ann, game, bob) == "200"
    assert held(cat.do(played(cat, bob), "rematch")) == [None, bob.id]


def test_a_block_a_ban_and_the_setting_cannot_be_told_apart(ann, bob, cat):
    dan, game = Player(), room(ann)
    put(bob, "blocks", ann)
    cat.send("PATCH", "/me/privacy", {"only_followed_may_invite": True})
    accounts.ban(account(dan), "Rude")
    answers = [ann.attempt(game, "invitations", user=each.id).json() for each in (bob, cat, dan)]
    assert {(each["code"], each["detail"]) for each in answers} == {
        ("forbidden", "This player is not taking invitations from you.")
    }


@pytest.mark.parametrize(
    ("reason", "remove"),
    [("erased", accounts.erase), ("banned", lambda user: erasure.unseat(user, "banned"))],
)
def test_a_ban_or_an_erasure_frees_a_held_seat(ann, bob, reason, remove):
    game = invite(ann, room(ann, seats=2), bob)
    remove(account(bob))
    assert held(ann.view(game)) == [None, None]
    assert ann.events(game)[-1]["data"]["reason"] == reason
    assert audit.audit_game(game["id"]) == []


def test_unanswered_invitations_are_limited_from_each_player_and_in_all(ann, bob, cat, monkeypatch):
    monkeypatch.setattr(invitations, "MAX_UNANSWERED_FROM_ONE", 2)
    monkeypatch.setattr(invitations, "MAX_UNANSWERED", 3)
    games = [room(ann) for _ in range(3)]
    assert [inviting(ann, game, bob) for game in games] == ["200", "200", "403 forbidden"]
    assert [inviting(cat, room(cat), bob) for _ in range(2)] == ["200", "403 forbidden"]
    uninviting(bob, games[0], bob)
    assert inviting(ann, games[2], bob) == "200"


def test_invitations_are_rate_limited_to_each_player_and_in_all(ann, bob, cat, settings):
    dan, game = Player(), room(ann)
    settings.THROTTLE = True
    settings.RATE_LIMITS = settings.RATE_LIMITS | {
        "invitations": (4, 600),
        "invitations_to_one": (2, 600),
    }
    for expected in ("200", "200", "429 throttled"):
        assert inviting(ann, game, bob) == expected
        assert uninviting(ann, game, bob) == "200"
    assert [inviting(ann, game, each) for each in (cat, dan)] == ["200", "429 throttled"]


def test_no_invitation_slips_past_a_block_and_crossing_ones_both_arrive(transactional_db):
    for _ in range(5):
        ann, bob, cat = Player(), Player(), Player()
        hers, his = room(ann), room(bob)
        answers = together(
            [
                lambda a=ann, b=bob, game=hers: inviting(a, game, b),
                lambda a=ann, b=bob, game=his: inviting(b, game, a),
                lambda a=ann, c=cat, game=hers: inviting(a, game, c),
                lambda a=ann, c=cat: put(c, "blocks", a),
            ]
        )
        assert answers[:2] == ["200", "200"]
        assert set(held(ann.view(hers))) == {None, bob.id}
