"""Following and blocking."""

import uuid

import pytest

from accounts import services as accounts
from games.models.people import Block, Follow, Privacy
from games.people import relations
from tests.people.support import account, held, invite, inviting, names, put, remove
from tests.play.test_rematches import played
from tests.support.players import Player, outcome, room

both_lists = pytest.mark.parametrize("list_", ["following", "blocks"])


@both_lists
def test_a_list_is_private_paged_and_safe_to_repeat(ann, bob, cat, list_):
    for other in (bob, cat, bob):
        put(ann, list_, other)
    first = ann.get(f"/me/{list_}?limit=1")
    assert ([each["id"] for each in first["results"]], names(ann, first["next"])) == (
        [cat.id],
        ["Bob"],
    )
    seen = ann.get(f"/me/relations/{bob.id}")
    assert (seen["following"], seen["blocked"]) == (list_ == "following", list_ == "blocks")
    seen = bob.get(f"/me/relations/{ann.id}")
    assert (seen["following"], seen["blocked"], names(bob, f"/me/{list_}")) == (False, False, [])
    for _ in range(2):
        remove(ann, list_, cat)
    assert names(ann, f"/me/{list_}") == ["Bob"]


@both_lists
def test_a_list_takes_only_so_many_other_players(ann, bob, cat, list_, monkeypatch):
    monkeypatch.setattr(relations, "MAX_LISTED", 1)
    ids = [ann.id, uuid.uuid4(), bob.id, cat.id, bob.id]
    assert [outcome(ann.send("PUT", f"/me/{list_}/{each}")) for each in ids] == [
        *("400 invalid", "404 not_found", "204", "403 forbidden", "204")
    ]


def test_a_block_ends_following_and_invitations_both_ways_until_it_is_lifted(ann, bob, cat):
    theirs, other = invite(bob, room(bob, seats=2), ann), invite(cat, room(cat, bob), ann)
    put(ann, "following", bob)
    put(ann, "blocks", bob)
    assert (held(bob.view(theirs)), held(cat.view(other))[2]) == ([None, None], ann.id)
    assert names(ann, "/me/following") == []
    assert outcome(ann.send("PUT", f"/me/following/{bob.id}")) == "403 forbidden"
    assert inviting(bob, theirs, ann) == inviting(ann, room(ann), bob) == "403 forbidden"
    remove(ann, "blocks", bob)
    assert inviting(bob, theirs, ann) == "200"


def test_a_block_declines_a_rematch_and_no_other_is_offered(ann, bob, cat):
    old = played(ann, bob, cat)
    first = bob.do(old, "rematch")
    put(ann, "blocks", bob)
    assert held(bob.view(first)) == [None, cat.id, None]
    bob.do(first, "leave")
    assert held(bob.do(old, "rematch")) == [None, cat.id, None]


@pytest.mark.parametrize("blocker_first", [True, False])
def test_quick_play_keeps_them_apart(ann, bob, cat, blocker_first):
    put(ann, "blocks", bob)
    first, second = (ann, bob) if blocker_first else (bob, ann)
    one, two = first.post("/rooms/quick"), second.post("/rooms/quick")
    assert one["id"] != two["id"]
    assert second.post("/rooms/quick")["id"] == two["id"]
    assert outcome(second.send("POST", f"/rooms/{one['code']}/join")) == "409 room_full"
    assert cat.post("/rooms/quick")["id"] == one["id"]


def test_a_block_takes_nobody_out_of_a_quick_room_that_they_share(ann, bob):
    game = ann.post("/rooms/quick")
    bob.post("/rooms/quick")
    put(ann, "blocks", bob)
    assert bob.do(game, "join", client_seed="lucky")["my_seats"] == [1]


def test_an_erasure_leaves_nothing_of_the_user_in_any_list(ann, bob, cat):
    dan = Player()
    for list_, other in [("following", bob), ("blocks", cat)]:
        put(ann, list_, other)
        put(other, list_, ann)
        put(other, list_, dan)
    ann.send("PATCH", "/me/privacy", {"only_followed_may_invite": True})
    accounts.erase(account(ann))
    for model in (Follow, Block):
        assert [str(row.other_id) for row in model.objects.all()] == [dan.id]
    assert not Privacy.objects.exists()
