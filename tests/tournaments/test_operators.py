"""Moderation, erasure, merged guests, the admin, the audit and failures."""

import pytest
from django.core.management import CommandError, call_command
from django.db import DatabaseError, connection, transaction

from accounts import services as accounts
from accounts.models import User
from games import feed
from games import store as games
from games.engine import Refusal
from games.models import Game
from games.models.feed import FeedPosition
from games.models.moderation import ModerationEntry
from games.models.tournaments import Member, Tournament, TournamentEvent
from games.moderation import actions
from games.tournaments import director, documents, moderation, store
from games.tournaments.core import commands
from tests.accounts.support import PASSWORD
from tests.admin.support import listed, operate, operator, page, text_of, words_on
from tests.bots.support import bot_of, member
from tests.personal_data.support import download, merge
from tests.support.players import Player, outcome, together
from tests.tournaments.support import Cup, guests


@pytest.fixture
def moderator(db):
    return operator("Moderator")


def tamper(statement):
    with connection.cursor() as cursor:
        cursor.execute("SET LOCAL session_replication_role = replica")
        cursor.execute(statement)
        cursor.execute("SET LOCAL session_replication_role = DEFAULT")


def test_a_voided_table_scores_nothing_whenever_it_is_voided(olga, moderator, clock):
    cup = Cup(olga, guests(4))
    voided, played = cup.tables()
    actions.void(moderator, voided["game"], "Collusion")
    cup.play(played)
    assert sorted(cup.column("points").values()) == [0, 0, 0, 60]
    cup.take_break(clock)
    assert sum(row["points"] for row in cup.play_round()["standings"]) == 180

    actions.void(moderator, played["game"], "Collusion")
    assert (cup.read()["status"], sum(cup.column("points").values())) == ("finished", 120)
    assert sum(row["points"] for row in olga.get(f"{cup.path}/season")["standings"]) == 120
    assert cup.is_sound()


@pytest.mark.parametrize("seated", [False, True])
@pytest.mark.parametrize("action", [actions.ban, actions.erase])
def test_a_ban_or_an_erasure_keeps_the_points_and_stalls_nothing(olga, clock, action, seated):
    gone, *others = people = guests(3)
    cup = Cup(olga, people, table_size=3, rounds=3)
    cup.play_round()
    before = cup.column("points")
    cup.take_break(clock)
    game = cup.sit(*others, *[gone] * seated)
    action(operator("superuser"), User.objects.get(id=gone.id), "Cheating")
    clock.run()
    assert olga.view(game)["status"] == "playing"
    cup.run_out(clock, game, *others)
    points = cup.column("points")
    assert sorted(points[user] - before[user] for user in points) == [0, 30, 60]
    assert (points[gone.id], cup.column("status")[gone.id]) == (before[gone.id], "left")
    assert (cup.column("name")[gone.id] == "Former player") == (action is actions.erase)
    assert gone.id not in cup.take_break(clock)["tables"][-1]["users"]
    assert cup.is_sound()


def test_without_its_organiser_it_plays_on_or_if_not_started_is_cancelled(olga, ann, bob):
    waiting, held = Cup(olga, start=False), Cup(olga, [ann, bob], name="Olga's cup")
    held.do("hold")
    accounts.erase(User.objects.get(id=olga.id))
    assert ann.get(waiting.path)["ended"] == "organiser_gone"
    shown = ann.get(held.path)
    assert (shown["status"], shown["held"], shown["name"]) == ("playing", False, "[name]'s cup")
    assert "Olga" not in str(list(TournamentEvent.objects.values()))


def test_a_guest_who_logs_in_keeps_their_seat_and_points(olga, ann, bob, clock):
    mia = str(accounts.register("mia", PASSWORD).user.id)
    cup = Cup(olga, [ann, bob])
    cup.play_round()
    before = cup.column("points")
    cup.take_break(clock)
    cup.sit(ann, bob)
    merge(ann)
    cup.people[mia] = ann
    assert cup.column("points") == {mia: before[ann.id], bob.id: before[bob.id]}
    final = cup.play_round()
    assert (final["status"], sum(cup.column("points").values())) == ("finished", 120)
    assert [row["tournament"] for row in download(ann)["tournaments"]] == [cup.id]
    assert cup.is_sound()


def test_a_guest_whose_account_has_entered_too_just_leaves(olga, ann):
    mia = Player()
    mia.post("/auth/register", username="mia", password=PASSWORD)
    cup = Cup(olga, [ann, mia], start=False)
    merge(ann)
    assert list(cup.column("points")) == [mia.id]


def test_the_admin_shows_the_log_and_tables_and_a_moderator_renames_and_cancels(olga, moderator):
    cup = Cup(olga, guests(2), name="<b>Rude")
    row, [table] = Tournament.objects.get(), cup.tables()
    for term in ("rude", row.code, "P1", cup.id):
        assert listed(moderator, "games_tournament", q=term) == [cup.id]
    overview = text_of(moderator.browser.get(page(row)))
    assert page(table["game"]) in overview
    assert "<b>Rude" not in overview
    assert page(row) in text_of(moderator.browser.get(page(table["game"])))
    assert "round_dealt" in words_on(moderator.browser.get(page(row, "events")))
    assert "Sound." in words_on(moderator.browser.get(page(row, "integrity")))

    assert operate(operator("Auditor"), row, "cancel").status_code == 403
    moderator.browser.post(
        page(row, "rename"), {"name": " Friday ", "reason": "Rude", "confirm": 1}
    )
    operate(moderator, row, "cancel")
    assert [cup.read()[name] for name in ("name", "ended")] == ["Friday", "moderator"]
    assert olga.view({"id": table["game"]})["status"] == "abandoned"
    assert ModerationEntry.objects.filter(tournament_id=cup.id).count() == 2
    assert "Renamed a tournament" in words_on(moderator.browser.get(page(row)))


def test_a_moderator_leaves_their_own_tournament_to_another(olga, moderator):
    cup = Cup(olga, guests(2), start=False)
    rival = User.objects.get(id=next(iter(cup.people)))
    cup.do("start")
    store.execute(cup.id, commands.Enter(str(moderator.id)))
    assert "Someone else must" in words_on(operate(moderator, Tournament.objects.get(), "cancel"))
    [table] = cup.play_round()["tables"]
    for action, subject in ((actions.void, table["game"]), (actions.ban, rival)):
        with pytest.raises(Refusal, match="your tournament"):
            action(moderator, subject, "They lead")
    assert actions.void_all(moderator, rival, "They lead") == 0
    assert (cup.read()["status"], sum(cup.column("points").values())) == ("playing", 60)


@pytest.mark.parametrize("action", [actions.ban, actions.erase])
def test_an_owners_and_their_bots_tournaments_are_locked_at_once(olga, action, monkeypatch):
    owner = member("Owner")
    entered = {Cup(olga, [each], start=False).id for each in (bot_of(owner), owner)}
    lock, locked = moderation._lock, []
    monkeypatch.setattr(moderation, "_lock", lambda rows: locked.append(lock(rows)) or locked[-1])
    action(operator("superuser"), User.objects.get(id=owner.id), "Cheating")
    assert {str(row.id) for row in locked[0]} == entered
    assert not Member.objects.exclude(user_id=olga.id).exists()


def test_the_log_cannot_be_changed(olga):
    Cup(olga, start=False)
    for change in (
        TournamentEvent.objects.all().delete,
        lambda: TournamentEvent.objects.update(schema=2),
    ):
        with pytest.raises(DatabaseError, match="append-only"), transaction.atomic():
            change()


def test_the_audit_finds_damaged_projections_and_rebuilds_them(olga, capsys):
    cup = Cup(olga, guests(2), rounds=1)
    final = cup.play_round()
    Member.objects.update(points=7)
    Tournament.objects.update(status="open")
    with pytest.raises(CommandError, match="tournaments failed"):
        call_command("audit")
    assert capsys.readouterr().out.splitlines() == [
        f"Tournament {cup.id}: its summary differs from its events in status",
        f"Tournament {cup.id}: its list of members differs from its events",
    ]
    call_command("audit", "--rebuild")
    assert "1 games and 1 tournaments: all sound" in capsys.readouterr().out
    assert cup.read() == final


def test_the_audit_finds_a_lost_result_and_a_lost_game(olga):
    cup = Cup(olga, guests(4))
    played, lost = cup.tables()
    cup.play(played)
    feed.catch_up(director.CONSUMER._replace(handle=lambda entries: None))
    tamper(f"DELETE FROM games_event WHERE game_id = '{lost['game']}'")
    assert cup.faults() == [
        f"game {played['game']} has another result than its table",
        f"game {lost['game']} is missing",
    ]


def test_reading_the_feed_again_counts_no_result_twice(olga):
    cup = Cup(olga, guests(2))
    scored = cup.play_round()
    FeedPosition.objects.all().delete()
    assert cup.read() == scored


def test_a_deal_that_fails_halfway_leaves_no_table_and_is_tried_again(olga, clock, monkeypatch):
    cup = Cup(olga, guests(4))
    cup.play_round()
    create, calls = games.create, iter([1, 0])
    with monkeypatch.context() as patch:
        patch.setattr(games, "create", lambda *given: 1 / next(calls) and create(*given))
        assert (cup.take_break(clock)["round"], Game.objects.count()) == (1, 2)
    assert (cup.take_break(clock)["round"], Game.objects.count()) == (2, 4)


def test_a_damaged_tournament_holds_up_no_other(olga, ann, bob):
    damaged, sound = Cup(olga, [ann, bob]), Cup(olga, [ann, bob], rounds=1)
    damaged.play(damaged.tables()[0])
    tamper(f"UPDATE games_tournamentevent SET data = '{{}}' WHERE tournament_id = '{damaged.id}'")
    assert sound.play_round()["status"] == "finished"
    assert list(documents.read([damaged.id, ann.id, sound.id], latest=True)) == [sound.id]
    assert damaged.faults() == [
        "event 1: its hash does not match its contents and the event before"
    ]


@pytest.mark.parametrize(
    "damage", ["DELETE FROM games_event", "UPDATE games_event SET data = '{}'"]
)
def test_a_damaged_game_voids_its_table_and_holds_up_no_result(olga, damage):
    cup = Cup(olga, guests(4))
    damaged, sound = cup.tables()
    cup.play(damaged)
    cup.play(sound)
    tamper(f"{damage} WHERE game_id = '{damaged['game']}'")
    assert [table["status"] for table in cup.tables()] == ["voided", "scored"]


@pytest.mark.slow
@pytest.mark.django_db(transaction=True)
def test_racing_requests_and_workers_make_no_table_twice(olga, clock):
    cup, people = Cup(olga, start=False), guests(6)
    together([lambda player=player: cup.enter(player) for player in people])
    answers = together([lambda: outcome(cup.attempt("start"))] * 4)
    assert sorted(answers) == ["200", *["409 already_started"] * 3]
    for table in cup.tables():
        cup.play(table)
    together([director.run] * 4)
    assert cup.read()["next_round_at"]  # Racing workers may all leave the feed to the next poll.
    clock.skip(seconds=15)
    together([director.run] * 4)
    assert (cup.read()["round"], Game.objects.count(), cup.faults()) == (2, 6, [])
