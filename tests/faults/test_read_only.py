"""Every route of the schema, while the database takes no writes."""

import pytest

from tests.faults import injection
from tests.fuzz.answers import send
from tests.fuzz.scenes import scene_for
from tests.support.openapi import Route, routes
from tests.support.players import eventually, http_client, outcome
from tests.support.stack import Stack

pytestmark = pytest.mark.slow


def test_every_read_is_served_and_no_write_fails_with_anything_but_503():
    env = {"LIARSDICE_PUSH_SERVICES": "https://push.invalid"}
    with Stack(workers=0, beat=False, env=env) as stack, http_client(stack.url) as http:
        requests = {}
        for route in routes():
            scene = scene_for(http, route)
            options = {"json": scene.body(route), "headers": scene.headers("owner")}
            requests[route] = scene.url(route), options

        def ask(route):
            url, options = requests[route]
            return outcome(send(http, route, url, **options))

        assert ask(Route("GET", "/me/push")) == "200"  # The first ever makes the site's key.
        with injection.read_only(stack):
            stack.sql("UPDATE accounts_token SET last_used_at = now() - interval '1 hour'")
            for route in requests:
                if route.method == "GET":  # It may first meet a connection that was just ended.
                    eventually(lambda route=route: ask(route) == "200")
                else:  # One that has nothing to store may succeed.
                    assert ask(route) in ("503 unavailable", "200", "204"), route
        assert '"status":500' not in stack.logs("web")
