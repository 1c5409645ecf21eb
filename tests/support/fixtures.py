"""Fixtures for tests that play in this process, on real PostgreSQL."""

from datetime import timedelta

import pytest
from django.utils import timezone

from games import store
from games.models import Heartbeat
from games.scheduling import due_queue, due_work, liveness
from tests.support.players import Player


class Clock:
    """Time that moves only when told to, and with it a worker's real services."""

    def __init__(self):
        self.now = timezone.now().replace(microsecond=0)

    def skip(self, **duration):
        """Time passes with no sweep and no heartbeat."""
        self.now += timedelta(**duration)

    def web_returns(self):
        liveness.beat(Heartbeat.Role.WEB)

    def run(self, *, web=True, **duration):
        """Time passes, and then a worker takes what is due."""
        self.skip(**duration)
        if web:  # As if a web process had beaten all along.
            Heartbeat.objects.update(seen_at=self.now)
        for game_id in due_queue.take(self.now):
            if move := due_work.run(store.load(game_id)):
                due_work.make_move(move)


@pytest.fixture
def clock(db, monkeypatch):
    clock = Clock()
    monkeypatch.setattr(timezone, "now", lambda: clock.now)
    clock.web_returns()
    return clock


@pytest.fixture
def ann(db):
    return Player(name="Ann")


@pytest.fixture
def bob(db):
    return Player(name="Bob")


@pytest.fixture
def cat(db):
    return Player(name="Cat")
