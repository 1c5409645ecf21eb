import io
import json
import logging
import secrets

import pytest
from django.db import DatabaseError, connection, transaction

from config.monitoring.logs import JsonFormatter, TextFormatter
from tests.accounts.support import PASSWORD, api

logger = logging.getLogger(__name__)


@pytest.fixture
def log(request, caplog):
    caplog.set_level(logging.INFO)
    handler = logging.StreamHandler(io.StringIO())
    handler.setFormatter(getattr(request, "param", JsonFormatter)())
    logging.root.addHandler(handler)
    yield handler.stream.getvalue
    logging.root.removeHandler(handler)


def lines(log):
    return [json.loads(line) for line in log().splitlines()]


@pytest.mark.django_db
def test_each_request_is_one_line_with_its_id_and_no_credentials(log):
    response = api().post("/api/v1/auth/register", {"username": "ann", "password": PASSWORD})
    token = response.json()["token"]
    api(token).get(f"/api/v1/{token}?token={token}")
    first, second = lines(log)
    expected = {"method": "POST", "path": "/api/v1/auth/register", "status": 201}
    assert first.items() >= expected.items()
    assert first["request_id"] == response["X-Request-ID"] != second["request_id"]
    assert token not in log()
    assert PASSWORD not in log()


def test_a_proxys_request_id_is_kept_if_it_is_plain():
    assert api().get("/healthz", HTTP_X_REQUEST_ID="edge-1234")["X-Request-ID"] == "edge-1234"
    assert api().get("/healthz", HTTP_X_REQUEST_ID='edge "1234"')["X-Request-ID"].isalnum()


def test_a_crash_is_logged_with_the_request_id_and_without_secrets(log, monkeypatch):
    secret = secrets.token_bytes(32)
    state = {"hands": [[2, 3, 3, 4, 6], (5,)], "secret": secret, "hash": secret.hex()}

    def fail(**_):
        raise ValueError(state, "redis://:hunter2@cache/0")

    monkeypatch.setattr("accounts.services.create_guest", fail)
    response = api(raise_request_exception=False).post("/api/v1/auth/guest")
    assert {line["request_id"] for line in lines(log)} == {response["X-Request-ID"]}
    (trace,) = (line["exception"] for line in lines(log) if "exception" in line)
    assert "in fail" in trace
    assert trace.endswith(
        "ValueError: ({'hands': [[withheld], [withheld]], 'secret': [withheld], "
        "'hash': '[withheld]'}, 'redis://[withheld]@cache/0')"
    )


@pytest.mark.django_db
@pytest.mark.parametrize(
    ("statement", "cause"),
    [
        ("INSERT INTO hands VALUES (%s)", "violates check constraint"),
        ("SELECT %s::text::int", "invalid input syntax for type integer"),
        ("SELECT %s::jsonb", "invalid input syntax for type json"),
        ("SELEC %s", "syntax error"),
    ],
)
def test_failed_sql_is_logged_without_its_values(log, statement, cause):
    hand = "two-three-six"
    with connection.cursor() as cursor:
        cursor.execute("CREATE TEMPORARY TABLE hands (hand text CHECK (hand = ''))")
        with pytest.raises(DatabaseError) as failure, transaction.atomic():
            cursor.execute(statement, [hand])
    logger.error("Task raised %r", failure.value, exc_info=failure.value)
    assert cause in log()
    assert "two" not in log()


@pytest.mark.parametrize("log", [JsonFormatter, TextFormatter], indirect=True)
def test_nobodys_text_can_forge_a_line(log):
    logger.warning("Saw %s", "a\nforged \x1b[2J", extra={"name_given": "b\rあ"})
    assert log().removesuffix("\n").isprintable()
    assert "あ" in log()
