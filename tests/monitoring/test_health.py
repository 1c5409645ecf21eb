import pytest
from django.db import connection

from tests.accounts.support import api, problem


def test_healthz_needs_no_database_no_known_host_and_no_tls(settings):
    settings.SECURE_SSL_REDIRECT = True
    assert api().get("/healthz", HTTP_HOST="10.1.2.3").json() == {"status": "ok"}
    assert api().get("/api/v1/me").status_code == 301


@pytest.mark.django_db(transaction=True)
def test_an_outage_gives_503_and_ends_by_itself(services):
    client = api()

    def request(method, path):
        # As a server does after each request; the test client keeps its connection.
        connection.close()
        return client.generic(method, path)

    def fill_pool():
        for idle in [connection.pool.getconn(timeout=30) for _ in range(4)]:
            connection.pool.putconn(idle)

    assert request("GET", "/readyz").status_code == 200
    connection.close()
    fill_pool()
    services.restart("postgres")
    assert request("GET", "/readyz").status_code == 200, "a dead connection was handed out"

    services.stop("postgres")
    try:
        assert request("GET", "/healthz").status_code == 200
        for method, path in [("GET", "/readyz"), ("POST", "/api/v1/auth/guest")]:
            response = request(method, path)
            problem(response, 503, "unavailable")
            assert response["Retry-After"] == "1"
    finally:
        services.start("postgres")
    assert request("POST", "/api/v1/auth/guest").status_code == 201
