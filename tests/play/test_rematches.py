"""Rematches, and the seats that they hold."""

import pytest

from accounts import services as accounts
from accounts.models import User
from games.engine.table.control import MAX_REMATCHES
from games.history import audit
from tests.support.players import Player, outcome, room


def played(*people, **setup):
    """A finished game between just these people."""
    game = room(*people, seats=len(people), dice=1, pace="instant", start=True, **setup)
    while game["status"] == "playing":
        player = people[game["turn"]]
        game = player.move(player.view(game))
    return game


def held(game):
    return [seat["held_for"] for seat in game["seats"]]


def joining(player, game):
    return outcome(player.send("POST", f"/rooms/{game['code']}/join"))


def test_the_first_to_ask_is_host_and_the_others_seats_are_held_in_turn_order(ann, bob, cat):
    old = played(ann, bob, cat, turn_seconds=9)
    new = bob.do(old, "rematch")
    assert (held(new), new["host"], new["turn_seconds"]) == ([None, cat.id, ann.id], 0, 9)
    assert [(seat["kind"], seat["held_name"]) for seat in new["seats"]] == [
        *(("human", None), ("empty", "Cat"), ("empty", "Ann"))
    ]
    assert ann.view(old)["rematch"] == new["id"]
    assert ann.do(old, "rematch")["my_seats"] == [2]
    assert cat.view(new)["can_join"]
    assert held(cat.do(new, "join")) == [None] * 3
    bob.do(new, "start")
    assert audit.audit_game(new["id"]) == audit.audit_game(old["id"]) == []


def test_strangers_stay_out_until_the_host_lists_a_free_seat(ann, bob, cat):
    new = ann.do(played(ann, bob, listed=True), "rematch")
    assert (new["listed"], new["closed"]) == (False, True)
    assert cat.post("/rooms/quick")["id"] != new["id"]
    ann.patch(new, seats=3)
    assert joining(cat, new) == "409 room_full"
    assert outcome(cat.attempt(new, "join")) == "403 not_seated"

    assert ann.patch(new, listed=True)["closed"] is False
    assert cat.join(new)["my_seats"] == [2]
    assert joining(Player(), new) == "409 room_full"
    assert bob.do(new, "join")["my_seats"] == [1]


def test_a_player_kicked_from_the_first_lobby_stays_out(ann, bob, cat):
    game = room(ann, bob, cat, seats=3, dice=1)
    ann.do(game, "kick", seat=2)
    ann.patch(game, seats=2)
    bob.do(ann.call(ann.do(game, "start"), 2, 6), "challenge")
    new = ann.patch(ann.do(game, "rematch"), seats=3, listed=True)
    assert joining(cat, new) == "403 kicked"
    assert audit.audit_game(new["id"]) == []


def test_after_the_asker_has_left_both_can_ask_again_and_meet(ann, bob):
    old = played(ann, bob)
    first = ann.do(ann.do(old, "rematch"), "leave")
    assert (first["status"], held(first)) == ("abandoned", [None, None])
    second = bob.do(old, "rematch")
    assert ann.view(old)["rematch"] == ann.do(old, "rematch")["id"] == second["id"] != first["id"]
    assert audit.audit_game(old["id"]) == []


def test_someone_who_left_or_declined_is_not_awaited_but_may_come_back(ann, bob, cat):
    old = played(ann, bob, cat)
    new = ann.do(old, "rematch")
    bob.do(old, "rematch")
    ann.do(new, "leave")
    assert held(cat.do(new, "leave")) == [None] * 3
    assert [each.do(old, "rematch")["my_seats"] for each in (cat, ann)] == [[0], [2]]
    assert audit.audit_game(new["id"]) == []


def test_freeing_a_held_seat_keeps_its_player_out_of_that_rematch_only(ann, bob, cat):
    old = played(ann, bob, cat)
    new = ann.do(ann.do(old, "rematch"), "kick", seat=1)
    assert (held(new), bob.view(new)["kicked"]) == ([None, None, cat.id], False)
    assert outcome(bob.attempt(old, "rematch")) == "409 room_full"
    ann.do(new, "leave")
    assert held(bob.do(old, "rematch")) == [None, cat.id, ann.id]
    assert audit.audit_game(new["id"]) == []


def test_a_player_kicked_from_a_rematch_stays_out_of_the_next(ann, bob, cat):
    old = played(ann, bob, cat)
    bob.do(new := ann.do(old, "rematch"), "join")
    new = ann.do(new, "kick", seat=1)
    assert held(new) == [None, None, cat.id]
    assert outcome(bob.attempt(old, "rematch")) == "403 kicked"
    ann.do(new, "leave")
    assert outcome(bob.attempt(old, "rematch")) == "403 kicked"
    assert held(cat.do(old, "rematch")) == [None, ann.id, None]
    assert audit.audit_game(new["id"]) == []


def test_a_smaller_table_gives_up_free_seats_before_held_ones(ann, bob, cat):
    new = ann.do(played(ann, bob, cat), "rematch")
    bob.do(new, "leave")
    assert held(ann.patch(new, seats=2)) == [None, cat.id]


def test_a_latecomer_is_told_that_it_has_started_and_may_watch(ann, bob):
    old = played(ann, bob)
    new = ann.do(ann.do(old, "rematch"), "start")
    assert ([seat["kind"] for seat in new["seats"]], held(new)) == (["human", "cpu"], [None, None])
    assert outcome(bob.attempt(old, "rematch")) == "409 already_started"
    assert outcome(bob.attempt(new, "join")) == "409 already_started"
    watched = bob.view({"id": bob.view(old)["rematch"]})
    assert (watched["status"], watched["can_join"], watched["hand"]) == ("playing", False, None)


@pytest.mark.parametrize("remove", [accounts.erase, lambda user: accounts.ban(user, "Rude", None)])
def test_no_seat_is_held_for_someone_who_cannot_come(ann, bob, cat, remove):
    old = played(ann, bob, cat)
    remove(User.objects.get(id=bob.id))
    assert held(ann.do(old, "rematch")) == [None, cat.id, None]


def test_one_game_has_only_so_many_rematches(ann, bob):
    old = played(ann, bob)
    for _ in range(MAX_REMATCHES):
        ann.do(ann.do(old, "rematch"), "leave")
    refused = ann.attempt(old, "rematch")
    assert outcome(refused) == "409 game_over"
    assert "20 rematches" in refused.json()["detail"]
