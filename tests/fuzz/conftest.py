import httpx
import pytest

from tests.support.openapi import routes


def pytest_generate_tests(metafunc):
    """A test that takes `route` runs for every operation in the schema."""
    if "route" in metafunc.fixturenames:
        metafunc.parametrize("route", routes(), ids=str)


@pytest.fixture(scope="session")
def http(live_stack):
    with httpx.Client(base_url=live_stack.url, timeout=60, trust_env=False) as client:
        yield client
