"""What an inbox and a summary say of turns, invitations and rematches."""

import pytest

from games import store
from games.engine import commands
from games.models import Game, HeldSeat
from games.notifications import inbox
from tests.accounts.support import PASSWORD
from tests.history.games import audit
from tests.personal_data.support import merge
from tests.support.players import Player, outcome, room

HOST_OPENS = {"rules": {"first_opener": "host"}}


def ids(games):
    return [game["id"] for game in games]


def waiting(player, kind="my_turn"):
    return ids(player.get("/me/inbox")[kind])


def invite(host, guest, **setup):
    lobby = host.create("online", **setup)
    store.execute(lobby["id"], commands.Invite(host.id, guest.id))
    return lobby


def test_a_new_player_has_an_empty_inbox(ann):
    assert ann.get("/me/inbox") == {"my_turn": [], "invitations": [], "tournaments": []}


def test_summaries_and_inboxes_agree_with_the_view_all_through_a_game(ann, bob, clock):
    game = room(ann, bob, seats=3, dice=1, start=True)
    seen = set()
    while True:
        for player in (ann, bob):
            view, [summary] = player.view(game), player.get("/games")["results"]
            mine = view["legal"] is not None
            assert summary["my_turn"] is mine
            for field in ("turn", "deadline", "turn_seconds"):
                assert summary[field] == view[field]
            assert player.get("/me/inbox")["my_turn"] == [summary] * mine
            assert player.get("/games?my_turn=true")["results"] == [summary] * mine
            assert player.get("/games?my_turn=false")["results"] == [summary] * (not mine)
            seen.add(mine)
        if view["status"] != "playing":
            break
        if not any(player.move(player.view(game)) for player in (ann, bob)):
            clock.run(seconds=6)
    assert seen == {True, False}
    assert audit()[0]


def test_the_nearest_deadline_comes_first_and_games_with_no_clock_last(ann, bob, clock):
    solo = ann.started()
    later, sooner = (
        room(ann, bob, seats=2, turn_seconds=seconds, start=True, **HOST_OPENS)
        for seconds in (86400, 60)
    )
    assert waiting(ann) == ids([sooner, later, solo])


def test_a_paused_or_frozen_game_is_nobodys_turn(ann, bob):
    solo, online = ann.started(), room(ann, bob, seats=2, start=True, **HOST_OPENS)
    ann.do(solo, "pause")
    store.execute(online["id"], commands.Freeze())
    assert waiting(ann) == []
    store.execute(online["id"], commands.Unfreeze())
    assert waiting(ann) == ids([online])


def test_leaving_in_your_turn_empties_your_inbox(ann, bob):
    game = room(ann, bob, seats=3, start=True, **HOST_OPENS)
    ann.do(game, "leave")
    assert waiting(ann) == waiting(bob) == []


def test_an_invitation_names_its_sender_and_keeps_the_code_back(ann, bob):
    lobby = invite(ann, bob)
    [invitation] = bob.get("/me/inbox")["invitations"]
    assert invitation["id"] == lobby["id"]
    assert invitation["invited_by"] == {"user": ann.id, "name": "Ann"}
    assert (invitation["rematch"], invitation["code"], invitation["my_seats"]) == (False, None, [])
    assert waiting(ann, "invitations") == bob.get("/games")["results"] == []


@pytest.mark.parametrize(
    ("who", "command"), [("bob", "join"), ("bob", "leave"), ("ann", "start"), ("ann", "leave")]
)
def test_an_invitation_ends_with_its_held_seat(ann, bob, who, command):
    lobby = invite(ann, bob)
    {"ann": ann, "bob": bob}[who].do(lobby, command)
    assert waiting(bob, "invitations") == []
    assert audit()[0]


def test_a_rematch_is_offered_to_the_others(ann, bob):
    game = room(ann, bob, seats=2, dice=1, start=True, **HOST_OPENS)
    ann.call(game, 2, 6)
    bob.do(game, "challenge")
    rematch = ann.do(game, "rematch")
    [offer] = bob.get("/me/inbox")["invitations"]
    assert (offer["id"], offer["rematch"], offer["invited_by"]) == (rematch["id"], True, None)
    assert [seat["name"] for seat in offer["seats"] if seat["user"]] == ["Ann"]


def test_each_inbox_has_its_own_newest_invitations(ann, bob, cat, monkeypatch):
    monkeypatch.setattr(inbox, "MOST_INVITATIONS", 2)
    for_cat, *for_bob = (invite(ann, guest) for guest in (cat, bob, bob, bob))
    both = inbox.read([bob.id, cat.id])
    assert ids(both[bob.id]["invitations"]) == ids([for_bob[2], for_bob[1]])
    assert ids(both[cat.id]["invitations"]) == ids([for_cat])


def test_many_inboxes_take_no_more_queries_than_one(ann, bob, django_assert_num_queries):
    players = [Player() for _ in range(3)]
    for player in players:
        invite(ann, player)
        room(player, bob, seats=2, start=True, **HOST_OPENS)
    for some in (players[:1], players):
        with django_assert_num_queries(6):
            inbox.read([player.id for player in some])


def test_the_audit_finds_and_mends_a_wrong_inbox(ann, bob):
    lobby, game = invite(ann, bob), ann.started()
    HeldSeat.objects.all().delete()
    Game.objects.update(turn_user=None)
    sound, report = audit()
    assert not sound
    assert "turn_user" in report
    assert "held seats" in report
    assert audit("--rebuild")[0]
    assert (waiting(bob, "invitations"), waiting(ann)) == (ids([lobby]), ids([game]))


def test_a_merged_guests_turns_and_invitations_become_the_accounts(ann, bob, cat):
    cat.post("/auth/register", username="mia", password=PASSWORD)
    game = room(ann, bob, seats=2, start=True, **HOST_OPENS)
    received, _sent = invite(bob, ann), invite(ann, bob)
    merge(ann)
    assert (waiting(cat), waiting(cat, "invitations")) == (ids([game]), ids([received]))
    assert bob.get("/me/inbox")["invitations"][0]["invited_by"]["user"] == cat.id
    assert audit()[0]


def test_a_bad_filter_is_refused(ann):
    assert outcome(ann.send("GET", "/games?my_turn=perhaps")) == "400 invalid"
