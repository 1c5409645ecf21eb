"""Bots among people: labels, hosting, quick play and ratings."""

from django.core.management import call_command

from games.standings import updates
from tests.bots.support import bot_of, member
from tests.support.players import outcome, room


def finish(game, *players):
    while (view := players[0].view(game))["status"] == "playing":
        for player in players:
            player.move(player.view(game))
    updates.catch_up()
    return view


def played(*players):
    return finish(room(*players, seats=len(players), dice=1, start=True), *players)


def leaders(player, query=""):
    return {row["user"] for row in player.get(f"/leaderboard{query}")["results"]}


def bots_in(game):
    return [seat["bot"] for seat in game["seats"]]


def test_a_bot_is_labelled_wherever_a_seat_is_shown(ann, bob):
    bot = bot_of(ann)
    lobby = bob.create("online", seats=2)
    assert bots_in(bob.do(lobby, "invitations", user=bot.id)) == [False, True]
    assert bots_in(bot.create("online", seats=2, listed=True)) == [True, False]
    assert bots_in(bob.get("/rooms")["results"][0]) == [True, False]
    game = played(bob, bot)
    assert bots_in(game) == bots_in(bob.get("/games")["results"][0]) == [False, True]
    assert [each.get("bot") for each in bob.get(f"/games/{game['id']}/export")["players"]] == [
        None,
        True,
    ]
    assert b"Robo [bot]" in b"".join(bob.send("GET", "/games/export").streaming_content)
    assert bots_in(bob.do(game, "rematch")) == [False, True]
    assert [each["bot"] for each in bob.get("/users?search=Robo")["results"]] == [True]


def test_a_bot_stays_out_of_quick_play_even_with_the_code(ann):
    bot, quick = bot_of(ann), ann.post("/rooms/quick")
    for path in ("/rooms/quick", f"/rooms/{quick['code']}/join", f"/games/{quick['id']}/join"):
        assert outcome(bot.send("POST", path)) == "403 forbidden"


def test_a_person_becomes_host_before_any_bot(ann, bob, clock):
    game = room(ann, bot := bot_of(ann), bob)
    clock.skip(seconds=50)
    bot.view(game)
    clock.run(seconds=11)
    assert bot.view(game)["host"] == 0
    assert ann.do(game, "leave")["host"] == 2


def test_a_reveal_neither_waits_for_bots_nor_is_hurried_by_them(ann):
    ready, silent = bot_of(ann), bot_of(ann)
    game = room(ann, ready, silent, seats=3, start=True)
    ann.call(game, 1, 2)
    ready.do(game, "challenge")
    assert ready.do(game, "continue")["phase"] == "reveal"
    assert ann.do(game, "continue")["phase"] == "calling"


def test_bots_are_rated_only_against_other_owners_bots(ann, bob):
    anns, twin, bobs = bot_of(ann), bot_of(ann), bot_of(bob)
    assert not played(bob, anns)["rated"]
    assert not played(anns, twin)["rated"]
    assert played(ann, bob, anns, bobs)["rated"]
    assert (leaders(ann), leaders(ann, "?bots=true")) == ({ann.id, bob.id}, set())

    people = ann.get("/leaderboard")
    assert played(member("Cat"), anns, bobs)["rated"]
    assert (ann.get("/leaderboard"), leaders(ann, "?bots=true")) == (people, {anns.id, bobs.id})
    ranks = [ann.get(f"/users/{bot.id}")["rating"]["rank"] for bot in (anns, bobs)]
    assert min(ranks) == 1
    assert max(ranks) <= 2
    call_command("audit")
