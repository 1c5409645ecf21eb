"""Ann is a guest, who logs in to Mia's account and brings her games."""

import json
from datetime import timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from accounts import services
from accounts.models import User
from games import merged_guests, store
from games.admin import timeline
from games.engine import commands
from games.engine.integrity import check_history
from games.models import Game, MergedGuest, StoredEvent
from games.models import Player as PlayerRow
from games.models.moderation import Report
from games.models.ratings import Tally
from games.moderation import actions
from games.personal_data import merging
from games.scheduling.cleanup import clean_up
from games.standings import updates
from tests.accounts.support import PASSWORD
from tests.history.games import audit, standings_rows
from tests.people.support import names, put
from tests.personal_data.support import LOGIN, SHORT, download, duel, game_ids, merge, play_out
from tests.support.players import Player, outcome, room, together


def user(player):
    return User.objects.get(id=player.id)


def all_events():
    return list(StoredEvent.objects.order_by("game_id", "version").values())


def seats(view):
    return [(seat["user"], seat["name"]) for seat in view["seats"]]


def assert_sound():
    """The audit passes, and a rebuild from nothing but the events and merges gives the same."""

    def rows():
        players = PlayerRow.objects.values_list("game", "user", "seat", "seated", "result")
        return list(Game.objects.order_by("id").values()), sorted(players), standings_rows()

    updates.catch_up()
    passed, report = audit()
    assert passed, report
    before = rows()
    Game.objects.all().delete()
    Tally.objects.all().delete()
    assert audit("--rebuild")[0]
    assert rows() == before


@pytest.fixture
def rival(bob):
    bob.post("/auth/register", username="bob", password=PASSWORD)
    return bob


@pytest.fixture
def moderator(db):
    return User.objects.create_superuser("root")


def test_games_and_statistics_move_and_no_event_or_rating_changes(ann, mia, rival):
    rated, casual = duel(mia, rival), duel(ann, rival)
    alone = ann.finish(ann.started("pass_and_play", dice=1))
    as_guest, as_member = ann.get(f"/users/{ann.id}"), mia.get(f"/users/{mia.id}")
    events, ratings, old_token = all_events(), standings_rows(), ann.token

    merge(ann)

    assert all_events() == events
    assert standings_rows() | {"Tally": None} == ratings | {"Tally": None}
    assert game_ids(mia) == {rated["id"], casual["id"], alone["id"]}
    profile = mia.get(f"/users/{mia.id}")
    for figure in ("games", "wins", "calls"):
        assert profile[figure] == as_guest[figure] + as_member[figure]
    assert profile["rating"] == as_member["rating"] is not None
    assert rival.get(f"/users/{ann.id}") == profile
    view = mia.view(casual)
    assert (view["my_seats"], view["result"]) == ([0], casual["result"])
    assert seats(view) == [(mia.id, "Mia"), (rival.id, "Bob")]
    assert seats(mia.get(f"/games/{casual['id']}?at=2")) == seats(view)
    assert seats(rival.get("/games")["results"][0]) == seats(view)
    assert mia.get(f"/games/{casual['id']}/export")["players"][0]["name"] == "Mia"
    assert timeline.names_at(*store.load(casual["id"]))[ann.id] == "Mia"
    ann.token = old_token
    assert outcome(ann.send("GET", "/me")) == "401 not_authenticated"
    assert_sound()


def test_a_live_seat_keeps_its_hand_and_plays_on_unrated(ann, mia, rival):
    game = room(ann, rival, start=True, seats=2, hints=True, **SHORT)
    events = all_events()
    merge(ann)
    assert all_events() == events

    view = mia.view(game)
    assert (view["my_seats"], view["hand"], view["legal"]) == ([0], game["hand"], game["legal"])
    assert mia.get(f"/games/{game['id']}/hand")["hand"] == game["hand"]
    assert mia.get(f"/games/{game['id']}/hint")
    frame = json.loads(mia.send("GET", f"/games/{game['id']}/stream").getvalue().split(b"data:")[1])
    assert frame["game"]["hand"] == game["hand"]
    assert [each["id"] for each in mia.get("/games?resumable=true")["results"]] == [game["id"]]

    assert play_out(game, mia, rival)["result"]
    profile = mia.get(f"/users/{mia.id}")
    assert (profile["games"], profile["rating"]) == (1, None)
    assert_sound()
    rematch = rival.do(game, "rematch")
    assert rematch["seats"][1]["held_for"] == mia.id


def test_a_host_stays_host_and_a_game_started_afterwards_is_rated(ann, mia, rival, cat):
    game = room(ann, rival, cat, **SHORT)
    merge(ann)
    assert seats(mia.join(game, client_seed=mia.id))[:2] == [(mia.id, "Mia"), (rival.id, "Bob")]
    mia.do(game, "kick", seat=2)
    mia.patch(game, seats=2)
    started = mia.do(game, "start")
    assert (started["rated"], started["seeds"][0]) == (True, mia.id)
    play_out(game, mia, rival)
    assert mia.get(f"/users/{mia.id}")["rating"]["games"] == 1
    assert_sound()


def test_a_game_that_ended_but_was_not_yet_counted_counts_for_the_account(ann, mia, bob):
    game = room(ann, bob, start=True, seats=2, **SHORT)
    bob.do(ann.call(game, 2, 6), "challenge")
    merge(ann)
    updates.catch_up()
    assert mia.get(f"/users/{mia.id}")["games"] == 1
    assert_sound()


def test_no_part_of_a_state_keeps_the_guests_id(ann, mia, bob):
    game = duel(ann, bob)
    rematch = ann.do(game, "rematch")
    merge(ann)
    for each in (game, rematch):
        state = store.load(each["id"]).state._replace(merged_guests=())
        assert [name for name, value in state._asdict().items() if ann.id in repr(value)] == []


def test_several_guests_can_follow_each_other_through_one_lobby(ann, cat, mia, bob):
    game = room(bob, ann, **SHORT)
    merge(ann)
    mia.do(game, "leave")
    cat.join(game)
    merge(cat)
    assert mia.join(game)["my_seats"] == [1]
    assert [seat["user"] for seat in mia.do(game, "leave")["seats"]] == [bob.id, None, None, None]
    assert mia.join(game)["my_seats"] == [1]
    assert_sound()


def test_an_account_that_was_kicked_keeps_the_seat_that_its_guest_took(ann, mia, bob):
    game = room(bob, mia, seats=2, **SHORT)
    bob.do(game, "kick", seat=1)
    ann.join(game)
    bob.do(game, "start")
    merge(ann)
    view = mia.do(game, "join")
    assert (view["my_seats"], view["kicked"]) == ([1], False)


class TestAtTheSameTable:
    def test_in_a_lobby_the_guest_leaves(self, ann, mia, bob):
        game = room(ann, mia, bob)
        merge(ann)
        view = mia.view(game)
        assert [seat["user"] for seat in view["seats"]] == [None, mia.id, bob.id, None]
        assert view["host"] == 1
        assert_sound()

    def test_in_play_a_cpu_takes_the_guests_hand(self, ann, mia, bob):
        game = room(ann, mia, bob, start=True, seats=3)
        hand = mia.view(game)["hand"]
        merge(ann)
        view = mia.view(game)
        assert (view["my_seats"], view["hand"], view["seats"][0]["kind"]) == ([1], hand, "cpu")
        assert_sound()

    def test_a_game_that_is_over_counts_once(self, ann, mia):
        game = duel(ann, mia)
        profile, result = mia.get(f"/users/{mia.id}"), mia.view(game)["result"]
        merge(ann)
        assert mia.get(f"/users/{mia.id}") == profile
        assert [each["result"] for each in mia.get("/games")["results"]] == [result]
        assert seats(mia.view(game)) == [(ann.id, "Former player"), (mia.id, "Mia")]
        assert_sound()


class TestModeration:
    def test_erasing_the_account_frees_the_merged_seats(self, ann, mia, bob):
        over, live = duel(ann, bob), room(ann, bob, start=True, seats=2)
        merge(ann)
        assert outcome(mia.send("DELETE", "/me")) == "204"
        assert bob.view(live)["seats"][0]["left"] == "erased"
        assert bob.view(over)["seats"][0]["name"] == "Former player"
        assert outcome(bob.send("GET", f"/users/{ann.id}")) == "404 not_found"
        assert_sound()

    def test_a_ban_and_a_void_reach_the_merged_games(self, ann, mia, bob, moderator):
        duel(ann, bob)
        live = room(ann, bob, start=True, seats=2)
        merge(ann)
        actions.ban(moderator, user(mia), "Rude")
        assert bob.view(live)["seats"][0]["left"] == "banned"
        assert actions.void_all(moderator, user(mia), "Cheating") == 2
        assert_sound()
        assert not Tally.objects.exists()

    @pytest.mark.parametrize("banned", ["ann", "mia"])
    def test_a_ban_on_either_refuses_the_merge(self, ann, mia, banned):
        ann.create()
        services.ban(user({"ann": ann, "mia": mia}[banned]), "Rude")
        assert outcome(ann.send("POST", "/auth/login", LOGIN)) == "403 banned"
        assert not user(ann).erased
        assert not MergedGuest.objects.exists()

    def test_reports_follow_the_player_but_none_becomes_one_of_herself(self, ann, mia, bob):
        game = room(ann, mia, bob, start=True, seats=3)
        for reporter, seat in ((bob, 0), (ann, 1), (ann, 2), (mia, 2)):
            reporter.do(game, "reports", seat=seat, reason="stalling")
        ann.do(game, "reports", seat=2, reason="name", text="Look")
        merge(ann)
        assert sorted(
            (str(r.reporter_id), str(r.player_id), r.text) for r in Report.objects.all()
        ) == sorted(
            [
                (bob.id, mia.id, ""),
                (ann.id, mia.id, ""),
                (ann.id, bob.id, ""),  # Mia had sent the same one.
                (mia.id, bob.id, ""),
                (mia.id, bob.id, "Look"),
            ]
        )

    def test_a_merged_seat_is_reported_as_the_account(self, ann, mia, bob):
        game = duel(ann, bob)
        merge(ann)
        assert outcome(mia.attempt(game, "reports", seat=0, reason="name")) == "400 invalid"
        bob.do(game, "reports", seat=0, reason="name")
        assert Report.objects.get().player == user(mia)


class TestTheRequest:
    def test_without_the_flag_the_guest_stays(self, ann, mia):
        game = ann.create()
        for flag in ({}, {"merge_guest": False}, {"merge_guest": None}):
            ann.post("/auth/login", username="mia", password=PASSWORD, **flag)
        assert (game_ids(ann), game_ids(mia)) == ({game["id"]}, set())

    def test_a_wrong_password_merges_nothing(self, ann, mia):
        game = ann.create()
        answer = ann.send("POST", "/auth/login", LOGIN | {"password": "a wrong guess"})
        assert outcome(answer) == "401 not_authenticated"
        assert game_ids(ann) == {game["id"]}

    def test_a_repeat_after_a_lost_answer_logs_in(self, ann, mia):
        game = ann.create()
        ann.post("/auth/login", **LOGIN)
        merge(ann)
        assert game_ids(ann) == {game["id"]}

    def test_it_takes_a_guests_token(self, ann, mia, rival):
        game = rival.create()
        ann.token = None
        for caller in (ann, rival):
            answer = caller.send("POST", "/auth/login", LOGIN)
            assert list(answer.json()["errors"]) == ["merge_guest"]
        assert game_ids(rival) == {game["id"]}

    def test_a_recovery_can_merge_too(self, ann, mia):
        game, code = ann.create(), mia.post("/auth/recovery_code", password=PASSWORD)["code"]
        body = {"username": "mia", "code": code, "new_password": PASSWORD, "merge_guest": True}
        ann.token = ann.post("/auth/recover", **body)["token"]
        assert game_ids(ann) == {game["id"]}

    def test_it_cannot_pass_the_limit_on_unfinished_games(self, ann, mia, settings, monkeypatch):
        monkeypatch.setattr(merging, "MAX_UNFINISHED_GAMES", 2)
        games = [player.create() for player in (ann, ann, mia)]
        settings.THROTTLE = True
        assert outcome(ann.send("POST", "/auth/login", LOGIN)) == "403 forbidden"
        ann.do(games[0], "leave")
        merge(ann)
        assert len(game_ids(mia)) == 3

    def test_games_that_are_over_cost_no_query_of_their_own(self, ann, cat, mia):
        def queries(guest, games):
            for _ in range(games):
                guest.do(guest.create(), "leave")
            with CaptureQueriesContext(connection) as captured:
                merge(guest)
            return len(captured)

        assert queries(ann, 1) == queries(cat, 5)


def test_the_clean_up_keeps_a_merged_guests_id(ann, mia):
    merge(ann)
    User.objects.update(created_at=timezone.now() - timedelta(days=40))
    clean_up()
    assert user(ann).merged_into == user(mia)


def test_a_damaged_game_does_not_stop_the_login(ann, mia, monkeypatch):
    ann.create()

    def damaged(game_id):
        raise store.DamagedGame

    monkeypatch.setattr(store, "_load", damaged)
    merge(ann)
    assert ann.get("/me")["id"] == mia.id


@pytest.mark.django_db(transaction=True)
class TestAcrossProcesses:
    def test_a_cache_from_before_the_merge_cannot_seat_the_account_twice(self, ann, mia, bob):
        game = room(bob, ann)
        stale = store._cached(game["id"])
        merge(ann)
        store._remember(stale)
        state = store.execute(game["id"], commands.Join(mia.id)).state
        assert [seat.user for seat in state.seats] == [bob.id, mia.id, None, None]

        store._remember(stale)
        bob.do(game, "kick", seat=1)
        assert game_ids(mia) == set()
        assert check_history(game["id"], store.read_events(game["id"])).kicked == {ann.id}
        assert_sound()

    def test_merges_that_race_each_other_and_a_move(self, ann, mia, bob):
        game = room(bob, ann, start=True, seats=2, **SHORT)
        other = Player()
        other.post("/auth/register", username="other", password=PASSWORD)
        answers = together(
            [
                lambda: ann.send("POST", "/auth/login", LOGIN),
                lambda: ann.send("POST", "/auth/login", LOGIN | {"username": "other"}),
                lambda: bob.attempt(game, "leave"),
            ]
        )
        assert list(map(outcome, answers)) == ["200"] * 3
        winner = str(user(ann).merged_into_id)
        assert merged_guests.in_games([game["id"]])[game["id"]] == ((ann.id, winner),)
        assert [bool(game_ids(each)) for each in (mia, other)] == [
            each.id == winner for each in (mia, other)
        ]
        assert_sound()


def test_follows_and_blocks_go_with_the_guest_in_both_directions(ann, mia, bob, cat):
    put(ann, "following", bob)
    put(ann, "following", mia)
    put(bob, "following", ann)
    put(ann, "blocks", cat)
    put(cat, "blocks", ann)
    merge(ann)
    assert (names(mia, "/me/following"), names(mia, "/me/blocks")) == (["Bob"], ["Cat"])
    assert (names(bob, "/me/following"), names(cat, "/me/blocks")) == (["Mia"], ["Mia"])
    assert [row["other"] for row in download(mia)["blocks"]] == [cat.id]
