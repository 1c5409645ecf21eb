"""The API behaves the same whether or not it passes through the middleware of the pages."""

import pytest

from tests.accounts.support import api, problem
from tests.runtime.stock_handler import without_short_cut


@pytest.fixture(autouse=True, params=[list, without_short_cut], ids=["as set", "stock"])
def middleware(request, settings):
    settings.MIDDLEWARE = request.param(settings.MIDDLEWARE)


@pytest.mark.django_db
def test_the_api_neither_reads_nor_sets_cookies():
    cookies = "csrftoken=bad; sessionid=unknown; messages=bad; django_language=ja"
    response = api(enforce_csrf_checks=True).post("/api/v1/auth/guest/", HTTP_COOKIE=cookies)
    assert response.status_code == 201
    assert not response.cookies
    assert (response["Content-Language"], response["Cache-Control"]) == ("en", "no-store")


@pytest.mark.parametrize(("header", "language"), [("ja;q=0", "en"), ("ja_JP", "ja")])
def test_the_api_reads_accept_language_itself(header, language):
    assert api().get("/api/v1/me", HTTP_ACCEPT_LANGUAGE=header)["Content-Language"] == language


def test_an_unknown_host_is_refused_in_the_callers_language():
    response = api().get("/api/v1/me", HTTP_HOST="elsewhere.test", HTTP_ACCEPT_LANGUAGE="ja")
    assert not problem(response, 400, "invalid")["detail"].isascii()


def test_an_unknown_page_is_not_a_problem_document():
    response = api().get("/nothing/here")
    assert response.status_code == 404
    assert response["Content-Type"].startswith("text/html")


@pytest.mark.parametrize("method", ["OPTIONS", "POST"])
def test_the_docs_page_refuses_other_methods(method):
    problem(api().generic(method, "/api/docs"), 405, "method_not_allowed")
