"""What each operation does to the players, and to the log."""

import json
from datetime import timedelta
from unittest import mock

import pytest
from django.db import DatabaseError, connection, transaction
from django.utils import timezone

from accounts import services as accounts
from accounts import tokens
from accounts.models import Ban, Token, User
from games import store
from games.engine import Refusal, commands
from games.history import audit
from games.models import Game, StoredEvent
from games.models.moderation import ModerationEntry, Report
from games.models.ratings import Rating
from games.moderation import actions
from games.play import lobbies
from games.scheduling import cleanup
from games.standings import updates
from tests.accounts.support import problem
from tests.admin.support import (
    every_page,
    finished_game,
    listed,
    live_game,
    lobby,
    operate,
    page,
    person,
    report_of,
    text_of,
)
from tests.store.database import tamper

CALL = {"quantity": 1, "face": 2}


def seen_by(player, game):
    return player.api.get(f"/api/v1/games/{game}").json()


def test_a_freeze_stops_the_clock_and_players_cannot_lift_it(moderator, ann, game):
    operate(moderator, game, "freeze", reason="Looking into it")
    assert (seen_by(ann, game)["paused"], seen_by(ann, game)["deadline"]) == ("operator", None)
    assert Game.objects.get().due_at is None
    problem(ann.api.post(f"/api/v1/games/{game}/call", CALL), 409, "paused")
    problem(ann.api.post(f"/api/v1/games/{game}/resume"), 409, "paused")
    entry = ModerationEntry.objects.get()
    assert (entry.moderator, entry.action, entry.reason) == (moderator, "freeze", "Looking into it")
    assert str(entry.game_id) == game
    assert entry.at >= StoredEvent.objects.get(type="game_frozen").at

    operate(moderator, game, "unfreeze")
    assert ann.api.post(f"/api/v1/games/{game}/call", CALL).status_code == 200


@pytest.mark.parametrize("fields", [{"reason": " "}, {"reason": "a\0"}, {"confirm": ""}])
def test_nothing_happens_without_a_reason_and_a_confirmation(moderator, game, fields):
    assert operate(moderator, game, "void", **fields).context_data["form"].errors
    assert (Game.objects.get().status, ModerationEntry.objects.count()) == ("playing", 0)


def test_a_refused_operation_says_why_and_is_not_logged(moderator, bob, game):
    assert "not frozen" in text_of(operate(moderator, game, "unfreeze"))
    assert "not banned" in text_of(operate(moderator, bob, "unban"))
    assert not ModerationEntry.objects.exists()


def test_an_action_whose_log_entry_fails_is_undone(moderator, game):
    with pytest.raises(Refusal, match="reason"):
        actions.void(moderator, game, "")
    assert store.load(game).state.status == Game.objects.get().status == "playing"


@pytest.mark.parametrize(
    "statement", ["UPDATE {} SET reason = ''", "DELETE FROM {}", "TRUNCATE {}"]
)
def test_the_database_refuses_to_change_the_log(moderator, game, statement):
    actions.freeze(moderator, game, "Why")
    with pytest.raises(DatabaseError, match="append-only"), transaction.atomic():
        connection.cursor().execute(statement.format(ModerationEntry._meta.db_table))


def test_a_seat_goes_to_a_cpu_for_good(moderator, ann, bob, game):
    operate(moderator, game, "hand_to_cpu", seat=0)
    seat = seen_by(bob, game)["seats"][0]
    assert (seat["kind"], seat["left"]) == ("cpu", "operator")
    problem(ann.api.post(f"/api/v1/games/{game}/join"), 403, "not_seated")
    assert ModerationEntry.objects.get().player == ann


def test_voiding_a_players_games_recomputes_the_ratings(moderator, ann, bob, game):
    cat = person("Cat")
    kept = finished_game(ann, cat)
    updates.catch_up()
    ratings = set(Rating.objects.values_list("user_id", "rating"))
    spoiled = finished_game(ann, bob)
    updates.catch_up()
    assert set(Rating.objects.values_list("user_id", "rating")) != ratings

    assert "2 games will be void" in text_of(moderator.browser.get(page(bob, "void_games")))
    operate(moderator, bob, "void_games")
    updates.catch_up()
    assert set(Rating.objects.values_list("user_id", "rating")) == ratings
    statuses = [seen_by(ann, each)["status"] for each in (kept, spoiled, game)]
    assert statuses == ["finished", "voided", "voided"]
    assert {str(entry.game_id) for entry in bob.moderation.all()} == {spoiled, game}
    assert actions.void_all(moderator, bob, "Again") == 0


def damage(game_id):
    tamper("UPDATE games_event SET type = 'unheard_of' WHERE game_id = %s AND version = 2", game_id)
    store._cache.pop(game_id, None)


def test_voiding_all_games_goes_past_a_damaged_one_and_names_it(moderator, ann, bob):
    older, damaged = finished_game(ann, bob), finished_game(ann, bob)
    damage(damaged)
    told = text_of(operate(moderator, bob, "void_games"))
    assert f"Games voided: 1. These cannot be replayed, and still stand: {damaged}." in told
    assert seen_by(ann, older)["status"] == "voided"


def test_a_damaged_game_stops_no_ban_or_erasure(moderator, ann, bob, game):
    damage(game)
    operate(moderator, bob, "ban", length="ever")
    problem(bob.api.get("/api/v1/me"), 403, "banned")
    assert ann.api.delete("/api/v1/me").status_code == 204


def test_a_ban_refuses_at_once_and_frees_online_seats(moderator, ann, bob, game):
    waiting, own = lobby(ann, bob), lobbies.create(bob, "computer", {}).state.id
    operate(moderator, bob, "ban", length="day", reason="Abuse")
    refusal = problem(bob.api.get("/api/v1/me"), 403, "banned")
    assert refusal["reason"] == "Abuse"
    assert timedelta(hours=23) < Ban.objects.get().until - timezone.now() <= timedelta(days=1)
    assert tokens.still_valid([tokens.digest(bob.token)]) == set()  # What closes a stream.
    assert seen_by(ann, game)["seats"][1]["left"] == "banned"
    assert seen_by(ann, waiting)["seats"][1]["kind"] == "empty"

    operate(moderator, bob, "ban", length="ever")
    assert problem(bob.api.get("/api/v1/me"), 403, "banned")["until"] is None
    operate(moderator, bob, "unban")
    assert seen_by(bob, own)["my_seats"] == [0]


def test_a_reset_name_stays_in_the_report_alone(moderator, ann, bob, game):
    report = report_of(ann, game, reason="name")
    operate(moderator, bob, "reset_name")
    assert seen_by(ann, game)["seats"][1]["name"].startswith("Player ")
    assert "Bob" in text_of(moderator.browser.get(page(report)))


def test_a_new_password_is_shown_once_and_ends_the_old_tokens(moderator, bob):
    answer = operate(moderator, bob, "reset_password")
    password = answer.context_data["result"]
    assert password in text_of(answer)
    assert "no-store" in answer["Cache-Control"]
    assert password not in str(ModerationEntry.objects.values().get())
    problem(bob.api.get("/api/v1/me"), 401, "not_authenticated")
    assert accounts.login(bob.username, password).user == bob


def test_a_password_reset_is_no_way_to_an_opponents_hand(moderator, bob, game):
    assert "in an online game" in text_of(operate(moderator, bob, "reset_password"))
    assert bob.api.get("/api/v1/me").status_code == 200


def test_an_export_is_the_players_own_and_is_logged(superuser, ann, bob, game):
    def read(answer):
        return json.loads(answer.getvalue()) | {"exported_at": None}

    report_of(ann, game, text="Psst")
    answer = operate(superuser, bob, "export_data")
    assert answer["Content-Disposition"].startswith("attachment")
    exported = read(answer)
    assert exported == read(bob.api.get("/api/v1/me/export"))
    assert (exported["user"]["name"], exported["moderation"][0]["action"]) == ("Bob", "export")
    assert not any(key in json.dumps(exported) for key in ('"secret"', '"hands"', "Psst"))


def test_a_players_page_shows_what_was_done_to_a_guest_that_they_merged(moderator, bob):
    guest = accounts.create_guest("Rude").user
    actions.reset_name(moderator, guest, "As a guest")
    accounts.sign_in(bob, user_agent="", guest=guest)
    assert "As a guest" in text_of(moderator.browser.get(page(bob)))


def test_the_queue_is_oldest_first_and_a_report_closes_once(moderator, ann, game):
    first, second = report_of(ann, game), report_of(ann, game, reason="stalling")
    assert listed(moderator, "games_report", status__exact="open") == [
        str(first.id),
        str(second.id),
    ]
    assert page(first) in text_of(moderator.browser.get(page(second)))
    operate(moderator, first, "dismiss", note="Just luck")
    assert "already been closed" in text_of(operate(moderator, first, "resolve", note="Yes"))
    assert "Just luck" in text_of(moderator.browser.get(page(first)))
    assert listed(moderator, "games_report", status__exact="dismissed") == [str(first.id)]


def test_only_a_superuser_moderates_a_game_of_their_own(moderator, superuser, ann):
    game = live_game(ann, moderator, superuser)
    for name in ("freeze", "unfreeze", "hand_to_cpu", "void"):
        assert "Someone else" in text_of(operate(moderator, game, name, seat=0)), name
    assert not ModerationEntry.objects.exists()
    operate(superuser, game, "void")
    assert Game.objects.get().status == "voided"


def test_an_operation_returns_only_to_this_site(moderator, bob):
    for back, expected in (("/admin/", "/admin/"), ("//dice.test/", page(bob))):
        url = f"{page(bob, 'reset_name')}?next={back}"
        assert moderator.browser.post(url, {"reason": "x", "confirm": 1})["Location"] == expected


def test_erasure_leaves_no_name_in_reports_or_the_log(moderator, ann, bob, game):
    accounts.rename(bob, "さくら")
    report = report_of(ann, game, text="さくらは遅い")
    report_of(bob, game, seat=0, text="I live at 1 High Street")
    accounts.rename(bob, "Robert")
    report_of(person("Cat"), game, seat=0, text="She and Robert collude")
    reason = f"Robert ({bob.username}), once さくら, is no Roberta"
    actions.freeze(moderator, game, reason)
    actions.resolve(moderator, report, reason)
    actions.ban(moderator, bob, reason)
    accounts.erase(bob)
    assert set(Report.objects.values_list("player_name", "text")) == {
        ("", "[name]は遅い"),
        ("Ann", ""),
        ("Ann", "She and [name] collude"),
    }
    assert [entry.reason for entry in ModerationEntry.objects.all()] == [
        "[name] ([name]), once [name], is no Roberta"
    ] * 3
    assert not Ban.objects.exists()


def test_an_erasure_that_fails_in_a_game_erases_nothing(ann, bob, game):
    report = report_of(ann, game, text="Bob cheats")
    with (
        mock.patch.object(store, "execute", side_effect=ZeroDivisionError),
        pytest.raises(ZeroDivisionError),
    ):
        accounts.erase(bob)
    report.refresh_from_db()
    assert (report.player_name, report.text) == ("Bob", "Bob cheats")
    assert bob.api.get("/api/v1/me").json()["name"] == "Bob"


def test_deleting_users_removes_no_history(moderator, superuser, ann, bob, game):
    report = report_of(ann, game)
    actions.hand_to_cpu(moderator, game, 0, "Why")
    urls = [url for url in every_page(game, bob, report) if str(bob.id) not in url]
    User.objects.exclude(id=superuser.id).delete()
    assert audit.audit_game(game) == []
    assert (Report.objects.count(), ModerationEntry.objects.count()) == (1, 1)
    for url in urls:
        assert superuser.browser.get(url).status_code == 200, url


def test_clean_up_spares_guests_that_reports_or_the_log_name(moderator, ann):
    reporter, reported, renamed, idle = (accounts.create_guest().user for _ in range(4))
    room = lobby(ann, reported)
    report_of(reporter, room)
    store.execute(room, commands.Leave(str(reported.id)))
    actions.reset_name(moderator, renamed, "Why")
    long_ago = timezone.now() - 2 * cleanup.IDLE_GUEST_LIFE
    User.objects.update(created_at=long_ago)
    Token.objects.update(last_used_at=long_ago)
    cleanup.clean_up()
    assert set(User.objects.filter(guest=True)) == {reporter, reported, renamed}
    assert not User.objects.filter(id=idle.id).exists()
