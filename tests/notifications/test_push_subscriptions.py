"""Which subscriptions are taken, and when they end."""

import pytest

from games import tasks
from games.models.push import Notice, PushSubscription
from games.notifications import notices, subscriptions
from tests.notifications.support import subscribed, turn_of
from tests.personal_data.support import download
from tests.support.players import outcome
from tests.support.push import b64, unb64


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
