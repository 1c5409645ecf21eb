"""Whole tournaments through the API, as real evenings go."""

from datetime import timedelta

import pytest

from games.engine import format_time
from games.models import Game
from games.models.site import Site
from games.tournaments import director
from tests.bots.support import bot_of, member
from tests.support.players import outcome
from tests.tournaments.support import Cup, guests


def test_an_evening_runs_by_itself_from_the_start_to_the_standings(olga, clock):
    people = guests(5)
    cup = Cup(olga, people, table_size=3)
    assert sorted(len(table["users"]) for table in cup.tables()) == [2, 3]
    in_break = cup.play_round()
    assert in_break["next_round_at"] == format_time(clock.now + timedelta(seconds=15))
    clock.skip(seconds=14)
    assert cup.read()["round"] == 1
    clock.skip(seconds=1)
    assert cup.read()["round"] == 2

    final = cup.play_round()
    assert (final["status"], final["ended"], len(final["tables"])) == ("finished", "played", 4)
    earned = dict.fromkeys(cup.people, 0)
    for table in final["tables"]:
        game = olga.view({"id": table["game"]})
        assert [seat["user"] for seat in game["seats"]] == table["users"]
        assert (game["tournament"], game["places"]) == (cup.id, table["places"])
        for user, place in zip(table["users"], game["places"], strict=True):
            earned[user] += 60 * (len(table["users"]) - place) / (len(table["users"]) - 1)
    assert cup.column("points") == earned
    assert [row["points"] for row in final["standings"]] == sorted(earned.values(), reverse=True)
    assert cup.is_sound()


def test_it_starts_at_its_time_once_it_has_two_players(olga, ann, bob, clock):
    starts_at = format_time(clock.now + timedelta(hours=1))
    punctual = Cup(olga, [ann, bob], start=False, starts_at=starts_at)
    empty = Cup(olga, [ann], start=False, starts_at=starts_at)
    clock.skip(minutes=59)
    assert punctual.read()["status"] == "open"
    clock.skip(minutes=1)
    assert (punctual.read()["status"], empty.read()["status"]) == ("playing", "open")
    empty.enter(bob)
    assert empty.read()["status"] == "playing"


def test_a_late_arrival_plays_from_the_next_round_unless_there_is_none(olga, ann, bob, cat, clock):
    cup = Cup(olga, [ann, bob], table_size=3)
    cup.enter(cat)
    assert outcome(cat.attempt(cup.game_of(ann), "join")) == "403 not_seated"
    cup.play_round()
    assert cat.id in cup.take_break(clock)["tables"][-1]["users"]
    assert outcome(cup.attempt("join", olga)) == "409 already_started"


def test_a_table_has_no_host_and_no_rematch(olga, ann, bob, cat):
    cup = Cup(olga, [ann, bob, cat], table_size=3)
    [table] = cup.tables()
    first = cup.people[table["users"][0]]
    game = cup.sit(first)
    assert (game["status"], game["can_start"], game["code"]) == ("lobby", False, None)
    refused = [
        first.attempt(game, "start"),
        first.attempt(game, "kick", seat=1),
        first.attempt(game, "invitations", user=olga.id),
        first.send("PATCH", f"/games/{game['id']}", {"dice": 2}),
        first.send("DELETE", f"/games/{game['id']}/invitations/{table['users'][1]}"),
        first.attempt(cup.play(table), "rematch"),
    ]
    assert set(map(outcome, refused)) == {"403 forbidden"}


def test_an_absent_player_earns_nothing_and_is_paused_until_they_return(olga, ann, bob, cat, clock):
    cup = Cup(olga, [ann, bob, cat], table_size=3, rounds=3)
    game = cup.sit(ann, bob)
    clock.run(seconds=59)
    assert ann.view(game)["status"] == "lobby"
    clock.run(seconds=1)
    seats = {seat["user"]: seat["away"] for seat in ann.view(game)["seats"]}
    assert seats == {ann.id: False, bob.id: False, cat.id: True}

    cup.run_out(clock, game, ann, bob)
    points = cup.column("points")
    assert (points.pop(cat.id), sorted(points.values())) == (0, [30, 60])
    assert cat.get("/me/inbox")["tournaments"][0]["my_status"] == "paused"
    assert cat.id not in cup.take_break(clock)["tables"][-1]["users"]
    cup.enter(cat)
    cup.play_round()
    assert cat.id in cup.take_break(clock)["tables"][-1]["users"]
    assert cup.is_sound()


def test_a_stand_in_that_wins_the_game_wins_no_points(olga, ann, bob, clock):
    cup = Cup(olga, [ann, bob], setup={"dice": 2})
    game = cup.sit(ann)
    while (view := ann.view(game))["status"] != "finished":
        legal = view["legal"]
        if legal and "6" in legal["min_quantity"] and view["hand"] != [6] * len(view["hand"]):
            ann.call(game, legal["max_quantity"], 6)  # A sure loss, unless the CPU has no sense.
        elif not ann.move(view):
            clock.run(seconds=5)
    assert cup.column("points") == {ann.id: 60, bob.id: 0}


def test_the_cpu_in_a_seat_that_was_left_earns_its_player_nothing(olga, ann, bob, cat, clock):
    cup = Cup(olga, [ann, bob, cat], table_size=3)
    cat.do(cup.game_of(cat), "leave")
    game = cup.sit(ann, bob)
    bob.do(game, "leave")
    cup.run_out(clock, game, ann)
    assert cup.column("points") == {ann.id: 60, bob.id: 0, cat.id: 0}
    assert cup.column("status")[bob.id] == "paused"


def test_a_latecomer_takes_their_seat_back_and_gets_their_place(olga, ann, bob, clock):
    cup = Cup(olga, [ann, bob], setup={"pace": "auto"})
    game = cup.sit(ann)
    clock.run(seconds=60)
    places = cup.play(cup.tables()[0])["places"]
    assert cup.tables()[0]["places"] == places
    assert set(cup.column("status").values()) == {"active"}
    assert [event["type"] for event in ann.events(game)].count("player_returned") == 1


def test_the_minute_does_not_run_while_the_service_is_down(olga, ann, bob, clock):
    game = Cup(olga, [ann, bob]).sit(ann)
    clock.run(minutes=5, web=False)
    clock.web_returns()
    clock.run(seconds=59)
    assert ann.view(game)["status"] == "lobby"
    clock.run(seconds=1)
    assert ann.view(game)["status"] == "playing"


def test_a_seat_that_is_given_up_goes_and_no_cpu_fills_it(olga):
    cup = Cup(olga, guests(4), table_size=4)
    first, *others = (cup.people[user] for user in cup.tables()[0]["users"])
    game = cup.sit(first)
    first.do(game, "leave")
    assert outcome(first.attempt(game, "join")) == "409 room_full"
    seats = cup.sit(*others)["seats"]
    assert [seat["user"] for seat in seats] == [player.id for player in others]
    cup.play({"game": game["id"], "users": [player.id for player in others]})
    assert cup.tables()[0]["places"][0] is None
    assert sorted(cup.column("points").values()) == [0, 20, 40, 60]
    assert cup.is_sound()


def test_the_last_player_at_a_table_wins_it_without_a_game(olga, ann, bob):
    cup = Cup(olga, [ann, bob])
    cup.do("leave", bob)
    assert cup.sit(ann)["status"] == "abandoned"
    assert cup.column("points") == {ann.id: 60, bob.id: 0}
    assert (cup.read()["status"], cup.read()["ended"]) == ("finished", "too_few")


@pytest.mark.parametrize("downtime", [0, 35])
def test_paused_players_have_ten_minutes_without_downtime_to_come_back(olga, clock, downtime):
    cup = Cup(olga, guests(2))
    cup.run_out(clock, {"id": cup.tables()[0]["game"]})
    assert set(cup.column("status").values()) == {"paused"}
    clock.skip(minutes=downtime)
    assert cup.read()["ended"] is None
    clock.web_returns()
    clock.run(minutes=9)
    assert cup.read()["ended"] is None
    clock.run(minutes=1)
    assert cup.read()["ended"] == "too_few"
    assert cup.is_sound()


@pytest.mark.parametrize("sit_down", [False, True])
def test_a_table_where_nobody_plays_holds_the_round_up_for_a_minute_or_so(olga, clock, sit_down):
    cup, began = Cup(olga, guests(4), setup={"dice": 5}), clock.now
    empty, busy = cup.tables()
    if sit_down:
        cup.sit(*map(cup.people.get, empty["users"]))
    cup.play(busy)
    assert cup.run_out(clock, {"id": empty["game"]})["status"] == "abandoned"
    assert clock.now - began <= timedelta(seconds=90)
    assert cup.tables()[0]["points"] == [0, 0]
    assert sorted(cup.take_break(clock)["tables"][-1]["users"]) == sorted(busy["users"])


def test_the_organiser_holds_the_next_round_while_the_tables_play_on(olga, ann, bob, clock):
    cup = Cup(olga, [ann, bob])
    assert cup.do("hold")["held"]
    cup.play_round()
    held = cup.take_break(clock)
    assert (held["round"], held["next_round_at"]) == (1, None)
    cup.do("resume")
    assert cup.read()["round"] == 2
    assert outcome(cup.attempt("hold")) == "409 wrong_phase"


def test_a_removed_player_loses_their_seat_and_stays_out(olga, ann, bob, cat, clock):
    cup = Cup(olga, [ann, bob, cat], table_size=3)
    game = cup.sit(ann, bob, cat)
    shown = cup.do("remove", user=cat.id)
    assert (shown["removed"], len(shown["standings"])) == ([cat.id], 2)
    assert cat.view(game)["my_seats"] == cat.get("/me/inbox")["tournaments"] == []
    assert outcome(cup.attempt("join", cat)) == "403 kicked"
    cup.run_out(clock, game, ann, bob)
    assert sorted(cup.column("points").values()) == [30, 60]


def test_ending_early_waits_for_the_round_or_drops_it(olga, clock):
    cup = Cup(olga, guests(4), rounds=5)
    assert outcome(cup.attempt("end", now=True)) == "409 wrong_phase"
    cup.play_round()
    after_one = cup.column("points")
    cup.take_break(clock)
    done, unfinished = cup.tables()
    cup.play(done)
    assert cup.column("points") != after_one
    assert [cup.do("end")[name] for name in ("status", "rounds")] == ["playing", 2]

    assert cup.do("end", now=True)["status"] == "finished"
    assert cup.column("points") == after_one
    assert olga.view({"id": unfinished["game"]})["ended"] == "called_off"
    assert cup.is_sound()


def test_cancelling_ends_the_tables_but_no_organiser_can_end_a_rated_game(olga, ann, bob, clock):
    rival = member("Rival")
    casual, rated = Cup(olga, [ann, bob]), Cup(olga, [olga, rival])
    games = casual.sit(ann, bob), rated.sit(olga, rival)
    rated.do("remove", user=rival.id)
    for cup in (casual, rated):
        assert cup.do("cancel")["status"] == "cancelled"
    assert [olga.view(game)["status"] for game in games] == ["abandoned", "playing"]
    rated.run_out(clock, games[1], olga, rival)
    assert (rated.take_break(clock)["round"], rated.column("points")) == (1, {olga.id: 0})
    assert casual.faults() == rated.faults() == []


def test_the_next_round_waits_out_maintenance(olga, ann, bob, clock):
    cup = Cup(olga, [ann, bob])
    cup.play_round()
    Site.write(accepting_games=False)
    assert cup.take_break(clock)["round"] == 1
    Site.write(accepting_games=True)
    clock.skip(seconds=director.RETRY.total_seconds())
    assert cup.read()["round"] == Game.objects.count() == 2


def test_bots_enter_and_play_but_do_not_organise(olga, ann):
    bot = bot_of(olga)
    cup = Cup(olga, [ann, bot], rounds=1)
    assert {row["user"]: row["bot"] for row in cup.play_round()["standings"]} == {
        ann.id: False,
        bot.id: True,
    }
    body = {"name": "Mine", "rounds": 1, "table_size": 2}
    assert outcome(bot.send("POST", "/tournaments", body)) == "403 forbidden"


def test_blocking_an_opponent_gives_up_no_seat(olga, ann, bob):
    cup = Cup(olga, [ann, bob])
    cup.sit(bob)
    assert outcome(ann.send("PUT", f"/me/blocks/{bob.id}")) == "204"
    assert cup.sit(ann)["status"] == "playing"


def test_running_it_again_copies_the_set_up_and_adds_up_a_season(olga, ann, bob, cat):
    cup = Cup(olga, [ann, bob], rounds=1)
    assert outcome(cup.attempt("again")) == "409 wrong_phase"
    first = cup.play_round()
    second = cup.do("again")
    assert cup.do("again")["id"] == cup.read()["next_night"] == second["id"]
    same = ("name", "setup", "rounds", "table_size")
    assert [second[name] for name in same] == [first[name] for name in same]
    assert (second["night"], second["standings"]) == (2, [])

    cup.path = f"/tournaments/{second['id']}"
    cup.enter(ann, cat)
    cup.do("start")
    totals = dict.fromkeys(cup.people, 0)
    for row in first["standings"] + cup.play_round()["standings"]:
        totals[row["user"]] += row["points"]
    cup.path = f"/tournaments/{cup.do('again', name='Cancelled')['id']}"
    cup.enter(ann, bob, cat)
    cup.do("start")
    cup.do("cancel")

    season = ann.get(f"/tournaments/{first['id']}/season")
    assert [night["status"] for night in season["nights"]] == ["finished", "finished", "cancelled"]
    assert {row["user"]: row["points"] for row in season["standings"]} == totals
    assert {row["user"]: row["nights"] for row in season["standings"]}[ann.id] == 2
    assert ann.send("GET", f"{cup.path}/export?season=true").content.count(b"\r\n") == 4
