"""Who gets which push. The only push service here is a stand-in on loopback."""

import pytest

from games import store, tasks
from games.engine import commands
from games.models.push import Notice
from games.notifications import notices
from tests.bots.support import bot_of, member
from tests.notifications.support import HOST_OPENS, subscribed, turn_of
from tests.support.players import Player, eventually, http_client, over, room
from tests.support.stack import Stack
from tests.support.streams import InboxStream, Stream
from tests.tournaments.support import Cup

DAY = 86400


def test_a_turn_is_pushed_once_to_each_device_in_its_language(service, phone, ann, bob, work):
    tablet = subscribed(service, bob, **{"Accept-Language": "ja"})
    game = turn_of(ann, bob)
    work()
    assert phone.pushes == []
    ann.call(game, 1, 2)
    work()
    bob.post("/me/push", **phone.subscription)
    work()

    [push], [in_japanese] = phone.pushes, tablet.pushes
    assert push.payload == {
        "kind": "turn",
        "game": game["id"],
        "url": f"/g/{game['id']}",
        "lang": "en",
        "title": "Your turn",
        "body": "Liar's Dice with Ann",
    }
    assert (push.headers["ttl"], push.headers["urgency"]) == ("43", "high")
    assert push.signed_by == ann.get("/me/push")["public_key"]
    assert push.claims["sub"] == "https://testserver"
    assert in_japanese.payload["title"] == "あなたの番です"
    assert in_japanese.headers["topic"] != push.headers["topic"]

    bob.call(game, 2, 2)
    ann.call(game, 3, 2)
    work()
    assert [again.headers["topic"] for again in phone.pushes] == [push.headers["topic"]] * 2


def test_a_fresh_clock_is_no_new_turn(phone, ann, bob, work):
    game = turn_of(bob, ann)
    work()
    for command in (commands.Freeze(), commands.Unfreeze()):
        store.execute(game["id"], command)
        work()
    assert phone.kinds == ["turn"]


def test_talk_causes_no_push_and_cancels_none(phone, ann, bob, clock, work):
    game = turn_of(ann, bob, turn_seconds=DAY, dice=1)

    def talk():
        for player in (ann, bob):
            player.do(game, "say", phrase="hello")

    def heard():
        work(talk)  # Once while a notice waits, and once after it has gone.
        talk()
        work()
        return phone.kinds

    assert heard() == []
    ann.call(game, 1, 2)
    assert heard() == ["turn"]
    clock.skip(hours=18)
    assert heard() == ["turn", "reminder"]
    bob.do(game, "challenge")
    assert heard() == ["turn", "reminder"]


def test_a_bot_is_labelled_in_a_push(phone, ann, bob, work):
    bot = bot_of(member("Cy"))
    room(bob, ann, bot, start=True, **HOST_OPENS)
    work()
    assert (
        phone.pushes[0].payload["body"] == f"Liar's Dice with Ann, [Bot] {bot.get('/me')['name']}"
    )


def test_a_game_with_no_clock_pushes_nothing(phone, bob, work):
    bob.started()
    work()
    assert phone.pushes == []


def test_a_cause_that_ends_while_its_notice_waits_is_not_pushed(phone, ann, bob, clock, work):
    game, lobby = turn_of(bob, ann), ann.create("online")
    store.execute(lobby["id"], commands.Invite(ann.id, bob.id))
    work(lambda: (bob.call(game, 1, 2), bob.do(lobby, "join")))
    ann.call(game, 2, 2)
    work(lambda: clock.skip(seconds=45))
    assert phone.pushes == []


def test_only_a_player_who_looks_at_that_game_or_their_inbox_is_spared(phone, ann, bob, work):
    seen, unseen = turn_of(bob, ann), turn_of(bob, ann)
    looking = {(bob.id, seen["id"]), (ann.id, unseen["id"]), (ann.id, ann.id)}
    work(lambda: notices.drop_seen(looking))
    turn_of(bob, ann)
    work(lambda: notices.drop_seen({(bob.id, bob.id)}))
    work()
    assert [push.payload["game"] for push in phone.pushes] == [unseen["id"]]


def test_an_invitation_is_pushed_once_however_often_it_is_sent(phone, ann, bob, work):
    lobby = ann.create("online")
    for command in (commands.Invite, commands.Withdraw, commands.Invite):
        store.execute(lobby["id"], command(ann.id, bob.id))
        work()
    [push] = phone.pushes
    assert push.payload["title"] == "Ann invites you to play"
    assert push.payload["url"] == f"/g/{lobby['id']}"


def test_a_tournaments_table_is_pushed(phone, ann, bob, work):
    game = Cup(member("Olga"), [ann, bob]).game_of(bob)
    work()
    [push] = phone.pushes
    assert push.payload["title"] == "Your tournament table is ready"
    assert push.payload["url"] == f"/g/{game['id']}"


def test_a_rematch_is_pushed_and_the_old_games_notices_go(phone, ann, bob, work):
    game = turn_of(bob, ann, dice=1)
    work()
    bob.call(game, 2, 6)
    ann.do(game, "challenge")
    rematch = ann.do(game, "rematch")
    work()
    tasks.clean_up()
    work()
    assert [push.payload["title"] for push in phone.pushes] == ["Your turn", "A rematch?"]
    assert [str(notice.game_id) for notice in Notice.objects.all()] == [rematch["id"]]


def test_a_slow_turn_has_one_reminder_with_a_quarter_of_its_clock_left(
    phone, ann, bob, clock, work
):
    turn_of(bob, ann, turn_seconds=DAY)
    work()
    clock.skip(hours=17, minutes=59)
    work()
    assert phone.kinds == ["turn"]
    clock.skip(minutes=1)
    work()
    work()
    assert phone.kinds == ["turn", "reminder"]
    assert 6 * 3600 - 10 < int(phone.pushes[1].headers["ttl"]) <= 6 * 3600


def test_a_live_turn_has_no_reminder(phone, ann, bob, clock, work):
    turn_of(bob, ann, turn_seconds=600)
    work()
    clock.skip(seconds=590)
    work()
    assert phone.kinds == ["turn"]


@pytest.mark.slow
def test_real_workers_push_only_to_those_who_are_not_looking(stand_in):
    env = {"LIARSDICE_PUSH_SERVICES": stand_in.origin}
    with (
        Stack(webs=2, workers=2, env=env) as stack,
        http_client(stack.urls[0]) as one,
        http_client(stack.urls[1]) as two,
    ):
        stack.stop("beat")
        ann, *others = (Player(over(one)) for _ in range(4))
        at_table, at_home, pocketed = others
        devices = [subscribed(stand_in, player) for player in others]
        games = [turn_of(player, ann, turn_seconds=600) for player in others]
        unsent = "SELECT count(*) FROM games_notice WHERE send_at IS NOT NULL"
        with (
            Stream(two, at_table, games[0]),
            InboxStream(two, at_home),
            InboxStream(two, pocketed, "?background=true"),
            Stream(two, pocketed, games[2], "?background=true"),
        ):
            # With no sweeper, the web process has all the time it needs.
            gather = "from games.notifications import notices; notices.gather()"
            stack.run("shell", "--no-imports", "-c", gather)
            eventually(lambda: stack.sql(unsent) == [(1,)])

        stack.start("beat")
        eventually(lambda: devices[2].requests)
        assert [device.kinds for device in devices] == [[], [], ["turn"]]
        assert devices[2].pushes[0].signed_by == Player(over(two)).get("/me/push")["public_key"]
