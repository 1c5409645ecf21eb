"""Real services for every test, started only when one asks for them."""

import gc
import logging

import pytest
from django.conf import settings
from django.db import connections

from config import redis
from tests.support.players import PATIENCE
from tests.support.stack import Stack
from tests.support.stack_environment import DATA

# Under xdist the longest work starts first, so that no worker is left finishing it alone.
FIRST = ("browser", "live_stack", "tests/cpu/", "tests/local/", "tests/faults/", "tests/admin/")
PLAIN_RUN = "not release and not slow"  # As in pyproject.toml.


def pytest_configure(config):
    # Whoever names a file or a folder wants its slow tests too.
    if config.args_source == config.ArgsSource.ARGS and config.option.markexpr == PLAIN_RUN:
        config.option.markexpr = "not release"
    # Otherwise each new test client lists every static file. Stacks keep the real setting.
    settings.WHITENOISE_AUTOREFRESH = True
    logging.getLogger("httpx").setLevel(logging.WARNING)


@pytest.hookimpl(wrapper=True)
def pytest_collection_modifyitems(items):
    """Put the tests in groups, each of which runs on one xdist worker, and order the groups."""
    live_files = {item.path for item in items if "live_stack" in item.fixturenames}
    groups = {}
    for item in items:
        file = item.nodeid.partition("::")[0]
        if file.startswith("tests/browser/"):
            groups[item] = "browser"
        else:
            # Together, because each worker that needs `live_stack` must start its own.
            groups[item] = "live_stack" if item.path in live_files else file
        item.add_marker(pytest.mark.xdist_group(groups[item]))
    result = yield
    items.sort(key=lambda item: [not groups[item].startswith(first) for first in FIRST])
    return result


def pytest_collection_finish():
    gc.freeze()  # Spares the garbage collector from scanning every imported module again.


@pytest.fixture(scope="session")
def services():
    """The PostgreSQL and Redis that this process's Django settings name."""
    with Stack(webs=0, workers=0, beat=False, directory=DATA.root) as stack:
        yield stack


@pytest.fixture(scope="session")
def django_db_setup(services, django_db_blocker):
    """Replaces pytest-django's: the cluster is already migrated, and is ours to throw away."""
    operations_class = type(connections["default"].ops)
    flush = operations_class.execute_sql_flush

    def flush_past_triggers(operations, statements):
        # Append-only tables refuse TRUNCATE. A superuser can skip triggers for one transaction.
        flush(operations, ["SET LOCAL session_replication_role = replica", *statements])

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(operations_class, "execute_sql_flush", flush_past_triggers)
        yield
    with django_db_blocker.unblock():
        for connection in connections.all():
            connection.close()
            connection.close_pool()


@pytest.fixture(autouse=True)
def empty_redis(request):
    """Like the database, Redis starts empty in each test that uses it."""
    uses_services = {"services", "django_db_setup"} & set(request.fixturenames)
    if uses_services or request.node.get_closest_marker("django_db"):
        request.getfixturevalue("services").empty_redis()


@pytest.fixture
def patient_redis(monkeypatch):
    """For a test that needs every answer: a busy machine can miss the usual fifth of a second."""
    timeouts = redis._timeouts(PATIENCE)
    monkeypatch.setattr(redis, "_timeouts", lambda _: timeouts)
    redis._client.cache_clear()
    yield
    redis._client.cache_clear()


@pytest.fixture(scope="session")
def live_stack():
    """Web, worker and beat on services of their own. Shared: to break parts, make a `Stack`."""
    # Browsers trust loopback as if it were HTTPS, so plain HTTP is tested under another name.
    env = {
        "ALLOWED_HOSTS": "127.0.0.1,localhost,dice.test",
        "LIARSDICE_PUSH_SERVICES": "http://127.0.0.1:*,https://push.invalid",
    }
    with Stack(env=env) as stack:
        yield stack


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    report = yield
    if report.failed:
        for stack in getattr(item, "funcargs", {}).values():
            if isinstance(stack, Stack):
                for name in stack.parts:
                    if log := stack.logs(name):
                        report.sections.append((f"end of the {name} log", log[-3000:]))
    return report
