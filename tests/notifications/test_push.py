"""Who gets which push. The only push service here is a stand-in on loopback."""

import time
from datetime import timedelta

import pytest
from django.utils.http import http_date

from games import store, tasks
from games.engine import commands
from games.models.push import Notice, PushSubscription
from games.notifications import delivery, messages, notices, outbox, subscriptions
from tests.bots.support import bot_of, member
from tests.personal_data.support import download
from tests.support.players import PATIENCE, Player, eventually, http_client, outcome, over, room
from tests.support.push import PushService, b64, unb64
from tests.support.stack import Stack
from tests.support.streams import InboxStream, Stream

HOST_OPENS = {"rules": {"first_opener": "host"}}
DAY = 86400


@pytest.fixture(scope="module")
def stand_in():
    with PushService() as service:
        yield service


@pytest.fixture
def service(stand_in, settings):
    settings.PUSH_SERVICES = [stand_in.origin]
    return stand_in


@pytest.fixture
def phone(service, bob):
    return subscribed(service, bob)


@pytest.fixture
def work(clock):
    """A worker's rounds, sent from this thread. `meanwhile` runs while the notices wait."""

    def work(meanwhile=lambda: None):
        notices.gather()
        meanwhile()
        clock.skip(seconds=notices.GRACE.total_seconds())
        for message in messages.compose(notices.take(100)):
            delivery.send(message, subscriptions.private_key())

    return work


def subscribed(service, player, **headers):
    device = service.device()
    assert outcome(player.send("POST", "/me/push", device.subscription, headers)) == "201"
    return device


def turn_of(player, other, **setup):
    return room(player, other, start=True, **{"seats": 2, **HOST_OPENS, **setup})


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


@pytest.mark.parametrize("status", [201, 202, 400, 403, 404, 410, 413, 500, 503, None])
def test_only_a_dead_subscription_is_dropped_and_nothing_is_sent_again(
    phone, ann, bob, clock, work, caplog, status
):
    phone.answer = status, {"Retry-After": "1"}
    turn_of(bob, ann, turn_seconds=600)
    work()
    clock.skip(seconds=60)
    work()
    assert phone.kinds == ["turn"]
    assert PushSubscription.objects.exists() is (status not in (404, 410))
    assert (phone.origin in caplog.text) is (status not in (201, 202, 404, 410))
    assert phone.path not in caplog.text


def test_a_busy_service_is_tried_again_when_it_says_and_three_times_at_most(
    phone, ann, bob, clock, work
):
    phone.answer = 429, {"Retry-After": "30"}
    turn_of(bob, ann, turn_seconds=600)
    work()
    work()
    assert len(phone.pushes) == 1
    for _ in range(4):
        clock.skip(seconds=30)
        work()
    assert len(phone.pushes) == 3


def test_retry_after_may_be_a_date_or_nonsense():
    in_an_hour = delivery._wait(http_date(time.time() + 3600))
    assert timedelta(minutes=55) < in_an_hour <= timedelta(hours=1)
    assert delivery._wait("soon") == delivery._wait("") == delivery.USUAL_WAIT
    assert delivery._wait("9" * 400) == delivery.LONGEST_WAIT


def test_a_service_that_hangs_holds_up_neither_the_task_nor_another_push(
    service, phone, ann, bob, clock, caplog, monkeypatch
):
    monkeypatch.setattr(delivery, "TIMEOUT_SECONDS", 2 * PATIENCE)
    devices = [phone, *(subscribed(service, bob) for _ in range(4))]
    for device in devices:
        device.answering.clear()
    turn_of(bob, ann)
    outbox.fill()
    clock.skip(seconds=2)
    outbox.fill()
    eventually(lambda: all(device.requests for device in devices))
    assert service.origin not in caplog.text, "every request is still waiting"
    for device in devices:
        device.answering.set()


def test_a_redirect_is_not_followed(service, phone, ann, bob, work):
    elsewhere = service.device()
    phone.answer = 307, {"Location": elsewhere.subscription["endpoint"]}
    turn_of(bob, ann)
    work()
    assert (len(phone.requests), elsewhere.requests) == (1, [])


def test_a_service_that_is_no_longer_listed_is_not_called(phone, ann, bob, work, settings):
    settings.PUSH_SERVICES = []
    turn_of(bob, ann)
    work()
    assert phone.requests == []
    assert not PushSubscription.objects.exists()


@pytest.mark.parametrize(
    ("endpoint", "allowed"),
    [
        ("https://fcm.googleapis.com/fcm/send/a:B-c_d", True),
        ("https://updates.push.services.mozilla.com/wpush/v2/gAAA", True),
        ("https://web.push.apple.com/QGuQ", True),
        ("https://wns2-par02p.notify.windows.com/w/?token=BQY%2b%3d", True),
        ("http://fcm.googleapis.com/a", False),
        ("https://fcm.googleapis.com:8443/a", False),
        ("https://fcm.googleapis.com.example.test/a", False),
        ("https://fcm.googleapis.com@example.test/a", False),
        ("https://example.test\\@fcm.googleapis.com/a", False),
        ("https://example.test/.push.apple.com/a", False),
        ("https://example.test#.push.apple.com/a", False),
        ("https://notpush.apple.com/a", False),
        ("https://fcm.googleapis.com/a\r\nHost: example.test", False),
        ("https://127.0.0.1/a", False),
    ],
)
def test_which_addresses_belong_to_a_push_service(endpoint, allowed):
    """Only text is compared: nothing is stored or called."""
    assert bool(subscriptions.service_of(endpoint)) is allowed


def test_a_bad_subscription_is_refused_by_field(service, bob, settings):
    good = service.device().subscription
    point = unb64(good["keys"]["p256dh"])
    for field, body in [
        ("p256dh", good | {"keys": good["keys"] | {"p256dh": b64(point[:-8] + bytes(8))}}),
        ("p256dh", good | {"keys": good["keys"] | {"p256dh": "鍵"}}),
        ("auth", good | {"keys": good["keys"] | {"auth": "short"}}),
        ("keys", {"endpoint": good["endpoint"]}),
    ]:
        answer = bob.send("POST", "/me/push", body)
        assert outcome(answer) == "400 invalid"
        assert field in str(answer.json()["errors"])
    settings.PUSH_SERVICES = []
    assert list(bob.send("POST", "/me/push", good).json()["errors"]) == ["endpoint"]
    assert not PushSubscription.objects.exists()


def test_an_operator_can_turn_push_off(service, phone, ann, bob, settings):
    settings.PUSH = False
    assert bob.get("/me/push") == {"public_key": None}
    assert outcome(bob.send("POST", "/me/push", phone.subscription)) == "403 forbidden"
    turn_of(bob, ann)
    tasks.send_pushes()
    assert not Notice.objects.exists()


@pytest.mark.parametrize(
    ("method", "path", "with_body"),
    [
        ("DELETE", "/me/push", True),
        ("DELETE", "/me/push", False),
        ("POST", "/auth/logout", False),
        ("DELETE", "/me", False),
    ],
)
def test_a_subscription_ends_on_request_or_with_its_token(phone, ann, bob, method, path, with_body):
    turn_of(bob, ann)
    notices.gather()
    assert outcome(ann.send("DELETE", "/me/push", phone.subscription)) == "204"
    assert Notice.objects.count() == 1
    assert outcome(bob.send(method, path, phone.subscription if with_body else None)) == "204"
    assert not PushSubscription.objects.exists()
    assert not Notice.objects.exists()


def test_the_export_lists_a_subscription_without_its_keys(phone, bob):
    [exported] = download(bob)["push_subscriptions"]
    assert exported["endpoint"] == phone.subscription["endpoint"]
    assert not set(phone.subscription["keys"].values()) & set(exported.values())


def test_a_browser_hears_only_of_whoever_subscribed_it_last(phone, ann, bob, cat, work):
    turn_of(bob, ann)
    work(lambda: cat.post("/me/push", **phone.subscription))
    assert phone.pushes == []
    turn_of(cat, ann)
    work()
    assert phone.kinds == ["turn"]


def test_an_eleventh_browser_replaces_the_longest_unused(service, phone, bob, clock):
    oldest, *_ = (subscribed(service, bob) for _ in range(subscriptions.MOST_PER_USER - 1))
    clock.skip(seconds=1)
    bob.post("/me/push", **phone.subscription)
    subscribed(service, bob)
    kept = PushSubscription.objects.values_list("endpoint", flat=True)
    assert len(kept) == subscriptions.MOST_PER_USER
    assert oldest.subscription["endpoint"] not in kept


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
