"""Erasing a player, and the clean-up of what nobody needs."""

from datetime import timedelta

from django.utils import timezone

from accounts.models import Token, User
from games.history import audit
from games.scheduling import cleanup
from tests.accounts.support import PASSWORD
from tests.people.support import invite, member
from tests.store.database import everything
from tests.support.players import Player, outcome, room
from tests.tournaments.support import Cup


def test_erasing_a_player_frees_their_seats_and_leaves_games_intact(ann, bob):
    finished = ann.finish(ann.started("pass_and_play", dice=1))
    solo, lobby, playing = ann.started(), room(ann, bob), room(ann, bob, start=True)
    events_before, record = set(everything()["games_event"]), bob.events(finished)
    assert outcome(ann.send("DELETE", "/me")) == "204"

    games = finished, solo, lobby, playing = [bob.view(g) for g in (finished, solo, lobby, playing)]
    assert (finished["status"], solo["status"]) == ("finished", "abandoned")
    assert (lobby["seats"][0]["kind"], lobby["host"]) == ("empty", 1)
    assert (playing["seats"][0]["kind"], playing["seats"][0]["dice"]) == ("cpu", 5)
    assert "Ann" not in str([games, bob.get("/games"), bob.get(f"/games/{lobby['id']}?at=1")])
    assert "Ann" not in str(everything())
    assert bob.events(finished) == record
    assert events_before < set(everything()["games_event"])
    assert [audit.audit_game(game["id"]) for game in games] == [[]] * 4


def test_a_key_is_kept_for_a_day(clock, ann):
    def create():
        return ann.send("POST", "/games", {}, {"Idempotency-Key": "k"}).json()["id"]

    first = create()
    clock.skip(hours=23, minutes=59)
    cleanup.clean_up()
    assert create() == first
    clock.skip(minutes=2)
    cleanup.clean_up()
    assert create() != first


def test_only_idle_guests_who_never_played_are_deleted(db):
    idle, played, registered, active = (Player() for _ in range(4))
    played.do(played.started(), "leave")
    registered.post("/auth/register", username="member", password=PASSWORD)
    long_ago = timezone.now() - timedelta(days=60)
    User.objects.update(created_at=long_ago)
    Token.objects.exclude(user=active.id).update(last_used_at=long_ago)
    new, games = Player(), everything()
    cleanup.clean_up()
    kept = {str(user.id) for user in User.objects.all()}
    assert kept == {played.id, registered.id, active.id, new.id}
    assert outcome(idle.send("GET", "/me")) == "401 not_authenticated"
    assert everything() == games


def test_idle_guests_stay_while_a_tournament_or_a_lobby_waits_for_them(clock):
    host, entrant, invited, idle = member("Host"), Player(), Player(), Player()
    Cup(host, [entrant], start=False, starts_at=(clock.now + timedelta(days=60)).isoformat())
    invite(host, host.post("/games", mode="online", turn_seconds=86400), invited)
    clock.skip(days=31)
    cleanup.clean_up()
    answers = [outcome(guest.send("GET", "/me")) for guest in (entrant, invited, idle)]
    assert answers == ["200", "200", "401 not_authenticated"]
