"""The API under the standard library's WSGI server, with none of our ASGI application."""

import json
import threading
from wsgiref.simple_server import make_server

import pytest
from django.core.wsgi import get_wsgi_application

from tests.runtime.stock_handler import without_short_cut
from tests.support.players import Player, http_client, outcome, over, room

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture
def http(settings):
    settings.MIDDLEWARE = without_short_cut(settings.MIDDLEWARE)
    with make_server("127.0.0.1", 0, get_wsgi_application()) as server:
        thread = threading.Thread(target=server.serve_forever, args=[0.01])
        thread.start()
        try:
            with http_client(f"http://127.0.0.1:{server.server_port}") as client:
                yield client
        finally:
            server.shutdown()
            thread.join()


def test_a_game_is_played_and_refusals_are_problems(http):
    ann = Player(over(http))
    game = ann.started("pass_and_play", dice=1)
    assert outcome(ann.attempt(game, "challenge")) == "422 no_call"
    assert outcome(ann.send("GET", "/nothing")) == "404 not_found"
    assert outcome(ann.send("POST", "/games", b"{}".ljust(16 * 1024 + 1))) == "413 too_large"
    assert ann.finish(game)["status"] == "finished"


def test_a_stream_sends_one_frame_and_closes_so_that_a_client_polls(http):
    ann, bob = Player(over(http)), Player(over(http))
    game = room(ann, bob, start=True, rules={"first_opener": "host"})

    def only_frame(last_seen):
        path, resume = f"/games/{game['id']}/stream", {"Last-Event-ID": str(last_seen)}
        frame, rest = bob.send("GET", path, headers=resume).text.split("\n\n")
        assert not rest
        return json.loads(frame.partition("data: ")[2])

    version = only_frame(0)["game"]["version"]
    ann.call(game, 1, 2)
    assert [event["type"] for event in only_frame(version)["events"]] == ["call_made"]
