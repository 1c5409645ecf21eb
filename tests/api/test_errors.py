"""Every path under /api answers problem+json, and the schema says so."""

import re

import pytest
from django.db import OperationalError

from config.api.language import language_of
from config.api.problems import as_problem
from games.engine import Refusal
from tests.accounts.support import api, problem

JAPANESE = re.compile("[ぁ-ん]")


@pytest.mark.parametrize("path", ["/api", "/api/", "/api/v2/me", "/api/v1/nope/", "/api/v1/%00"])
def test_unknown_paths(path):
    problem(api().get(path), 404, "not_found")
    problem(api(enforce_csrf_checks=True).post(path), 404, "not_found")


def test_a_wrong_method_is_told_the_right_one():
    response = api().get("/api/v1/auth/login")
    assert "POST" in problem(response, 405, "method_not_allowed")["detail"]
    assert response["Allow"] == api().options("/api/v1/auth/login")["Allow"] == "POST, OPTIONS"


def test_an_unknown_host_is_told_the_setting():
    response = api().get("/api/v1/me", HTTP_HOST="elsewhere.test")
    assert "ALLOWED_HOSTS" in problem(response, 400, "invalid")["detail"]


def test_a_browser_gets_problems_too():
    problem(api().get("/api/v1/me", HTTP_ACCEPT="text/html"), 401, "not_authenticated")


def test_too_many_query_fields():
    problem(api().get("/api/schema?" + "a=1&" * 1001), 400, "invalid")


def test_the_schema_also_comes_as_yaml():
    response = api().get("/api/schema?format=yaml")
    assert response.text.startswith("openapi: ")


def fail_with(monkeypatch, error):
    def fail(**_):
        raise error

    monkeypatch.setattr("accounts.services.create_guest", fail)
    return api(raise_request_exception=False).post("/api/v1/auth/guest")


def test_a_bug_gives_the_request_id_and_nothing_of_the_cause(monkeypatch):
    response = fail_with(monkeypatch, KeyError("private"))
    assert response["X-Request-ID"] in problem(response, 500, "server_error")["detail"]
    assert b"private" not in response.content


def test_a_database_failure_asks_for_a_retry(monkeypatch):
    response = fail_with(monkeypatch, OperationalError("private"))
    problem(response, 503, "unavailable")
    assert response["Retry-After"] == "1"
    assert b"private" not in response.content


def test_a_refusal_keeps_its_code_field_and_extras():
    stale = as_problem(Refusal("stale_version", "Now at {at}.", extra={"version": 9}, at=9)).body()
    assert (stale["status"], stale["detail"], stale["version"]) == (409, "Now at 9.", 9)
    invalid = as_problem(Refusal("invalid", "No.", field="pace")).body()
    assert (invalid["status"], invalid["errors"]) == (400, {"pace": ["No."]})


@pytest.mark.parametrize(
    ("header", "language"),
    [
        ("", "en"),
        ("ja-JP,en;q=0.8", "ja"),
        ("fr, en;q=0.2, JA;q=0.5", "ja"),
        ("ja;q=0", "en"),
        ("de", "en"),
        (";;q=\x00", "en"),
    ],
)
def test_the_language_follows_the_header(header, language):
    assert language_of(header) == language


@pytest.mark.parametrize("header", ["zh-Hans", "zh-hans-CN, ja;q=0.5", "zh_CN"])
def test_a_language_with_a_script_is_found_however_it_is_spelled(header):
    answer = api().post("/api/v1/auth/login", {}, HTTP_ACCEPT_LANGUAGE=header)
    assert answer["Content-Language"] == "zh-hans"
    assert "必填" in answer.json()["errors"]["username"][0]  # From DRF's own catalogue.


@pytest.mark.parametrize(
    ("path", "body"),
    [("nope", {}), ("me", {}), ("auth/login", {}), ("auth/guest", {"name": "x" * 30})],
)
def test_problems_speak_japanese_and_then_english_again(path, body):
    for language in ("ja", "en"):
        answer = api().post(f"/api/v1/{path}", body, HTTP_ACCEPT_LANGUAGE=language).json()
        for text in (answer["title"], answer["detail"]):
            assert bool(JAPANESE.search(text)) == (language == "ja"), text


def test_cors_admits_only_configured_origins_and_only_to_the_api(settings):
    settings.CORS_ALLOWED_ORIGINS = ["https://friend.test"]
    asking = {"HTTP_ORIGIN": "https://friend.test", "HTTP_ACCESS_CONTROL_REQUEST_METHOD": "PATCH"}
    preflight = api().options("/api/v1/me", **asking)
    allowed = set(preflight["Access-Control-Allow-Headers"].split(", "))
    assert {"authorization", "idempotency-key", "last-event-id"} <= allowed
    refusal = api().get("/api/v1/me", **asking)
    assert refusal["Access-Control-Allow-Origin"] == "https://friend.test"
    assert "Retry-After" in refusal["Access-Control-Expose-Headers"]
    for path, origin in [("/api/v1/me", "https://foe.test"), ("/admin/", "https://friend.test")]:
        assert "Access-Control-Allow-Origin" not in api().get(path, HTTP_ORIGIN=origin)


def test_every_operation_documents_its_problems():
    schema = api().get("/api/schema/").json()
    assert schema["components"]["securitySchemes"]["bearer"]["scheme"] == "bearer"
    for path, operations in schema["paths"].items():
        for operation in operations.values():
            answers = operation["responses"]
            assert {"400", "503"} <= set(answers), path
            if operation.get("security") == [{"bearer": []}]:
                assert {"401", "403"} <= set(answers), path
            for status in (status for status in answers if status >= "400"):
                assert list(answers[status]["content"]) == ["application/problem+json"], path
    assert schema["components"]["schemas"]["GuestRequest"]["additionalProperties"] is False


def test_the_docs_load_nothing_from_elsewhere():
    page = api().get("/api/docs", HTTP_ACCEPT="text/html")
    links = re.findall(r'(?:src|href)="([^"]+)"', page.text)
    assert any("swagger-ui-bundle" in link for link in links)
    client = api()
    for link in links:
        assert re.match("/[a-z]", link)
        response = client.get(link)
        assert response.status_code == 200
        assert response.getvalue()
