import pytest

from games.notifications import delivery, messages, notices, subscriptions
from tests.notifications.support import subscribed
from tests.support.fixtures import ann, bob, cat, clock
from tests.support.push import PushService

__all__ = ["ann", "bob", "cat", "clock"]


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
