"""What comes of each answer that a push service may give."""

import time
from datetime import timedelta

import pytest
from django.utils.http import http_date

from games.models.push import PushSubscription
from games.notifications import delivery, outbox
from tests.notifications.support import subscribed, turn_of
from tests.support.players import PATIENCE, eventually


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
