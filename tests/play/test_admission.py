"""Who may take a seat: nobody banned or erased, and nobody with too many games."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection, connections, transaction

from accounts import services as accounts
from accounts.errors import Banned, InvalidToken
from accounts.models import User
from games.models import Player
from games.moderation import actions
from games.play import admission, lobbies, rematches, rooms
from tests.play.test_rematches import played
from tests.support.players import eventually, outcome, room


def ban(user):
    actions.ban(User.objects.create_superuser("moderator"), user, "Rude")


REMOVALS = pytest.mark.parametrize("remove", [ban, accounts.erase])


def live_seats(user):
    return Player.objects.filter(user=user, seated=True, game__status="lobby").count()


@REMOVALS
def test_a_request_that_was_let_in_before_a_ban_or_an_erasure_gets_no_seat(ann, bob, remove):
    old, lobby, user = played(ann, bob), room(ann), User.objects.get(id=bob.id)
    remove(User.objects.get(id=bob.id))
    for sit_down in (
        lambda: rooms.join(user, lobby["id"]),
        lambda: rooms.quick_play(user, None),
        lambda: rematches.ask(user, old["id"], None),
        lambda: lobbies.create(user, "online", {}),
    ):
        with pytest.raises((Banned, InvalidToken)):
            sit_down()
    assert live_seats(user) == 0


def someone_waits_for_us():
    with connection.cursor() as cursor:
        cursor.execute("SELECT FROM pg_locks WHERE pg_backend_pid() = ANY(pg_blocking_pids(pid))")
        return cursor.rowcount


@REMOVALS
@pytest.mark.django_db(transaction=True)
def test_a_ban_or_an_erasure_waits_for_a_join_and_then_frees_its_seat(ann, bob, remove):
    lobby, user = room(ann), User.objects.get(id=bob.id)

    def removal():
        try:
            remove(User.objects.get(id=bob.id))
        finally:
            connections.close_all()

    with ThreadPoolExecutor(1) as thread:
        with transaction.atomic():
            rooms.join(user, lobby["id"])
            removed = thread.submit(removal)
            eventually(someone_waits_for_us)
        removed.result()
    assert [seat["user"] for seat in ann.view(lobby)["seats"]] == [ann.id, None, None, None]


def test_a_user_has_only_so_many_unfinished_games(ann, bob, settings, monkeypatch):
    old, others = played(ann, bob), room(bob)
    settings.THROTTLE = True
    monkeypatch.setattr(admission, "MAX_UNFINISHED_GAMES", 2)
    own, _ = room(ann), ann.started()
    for path in ("/games", "/rooms/quick", f"/rooms/{others['code']}/join"):
        assert outcome(ann.send("POST", path)) == "403 forbidden"
    assert "2 unfinished games" in ann.attempt(old, "rematch").json()["detail"]
    assert bob.view(old)["rematch"] is None

    assert ann.join(own)["my_seats"] == ann.do(own, "join")["my_seats"] == [0]
    ann.do(own, "leave")
    assert ann.join(others)["my_seats"] == [1]
