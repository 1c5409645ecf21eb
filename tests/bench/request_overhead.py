"""CPU time that the plumbing adds to an API request: python -m tests.bench.request_overhead"""

import io
import logging
import os
import statistics
import time

from tests.support.stack import Stack

ROUNDS, CALLS = 60, 100


def microseconds(work):
    """This process's CPU time for one call. PostgreSQL's and Redis's own is left out."""
    started = time.process_time()
    for _ in range(CALLS):
        work()
    return (time.process_time() - started) / CALLS * 1e6


def request_through(middleware, key):
    from django.core.handlers.wsgi import WSGIHandler
    from django.test import override_settings

    with override_settings(MIDDLEWARE=middleware):
        handler = WSGIHandler()

    def request():
        environ = {
            "REQUEST_METHOD": "GET",
            "PATH_INFO": "/api/v1/me",
            "REMOTE_ADDR": "127.0.0.1",
            "HTTP_HOST": "localhost",
            "HTTP_AUTHORIZATION": f"Bearer {key}",
            "wsgi.input": io.BytesIO(),
            "wsgi.url_scheme": "http",
        }
        response = handler(environ, lambda status, headers: None)
        assert response.status_code == 200
        response.close()

    return request


def measure():
    import django

    django.setup()
    from django.conf import settings

    from accounts import services, tokens
    from accounts.api.throttles import MoveThrottle

    key = services.create_guest().token
    ours = settings.MIDDLEWARE
    with_sessions = [name for name in ours if not name.endswith("skip_page_middleware")]
    cases = {
        "token look-up": lambda: tokens.authenticate(key),
        "move limit": lambda: MoveThrottle.limit.take("someone"),
        "GET /me, no middleware": request_through([], key),
        "GET /me": request_through(ours, key),
        "GET /me, through the admin's middleware too": request_through(with_sessions, key),
    }
    with open(os.devnull, "w") as nowhere:
        logging.root.handlers[0].setStream(nowhere)
        # The cases take turns, so that a busy moment weighs on all alike.
        rounds = [[microseconds(work) for work in cases.values()] for _ in range(ROUNDS)]
    for name, times in zip(cases, zip(*rounds, strict=True), strict=True):
        print(f"{statistics.median(times):7.1f} µs  {name}")


if __name__ == "__main__":
    with Stack(webs=0, workers=0, beat=False) as stack:
        os.environ.update(
            stack.env,
            DJANGO_SETTINGS_MODULE="config.settings",
            LIARSDICE_THROTTLE="on",
            LIARSDICE_RATE_LIMITS="moves=1000000/60",
        )
        measure()
