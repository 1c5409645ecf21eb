import re
import unicodedata

import pytest
from django.contrib.auth.hashers import identify_hasher

from accounts import recovery, services
from accounts.errors import WrongPassword, WrongRecoveryCode
from accounts.models import RecoveryCode, User
from tests.accounts.support import PASSWORD, api, guest_api, problem

pytestmark = pytest.mark.django_db
NEW = "five sixes, surely"


@pytest.fixture
def session():
    return services.register("ann", PASSWORD)


@pytest.fixture
def code(session):
    return new_code(session.token).json()["code"]


def new_code(token, password=PASSWORD):
    return api(token).post("/api/v1/auth/recovery_code", {"password": password})


def made_at(token):
    return api(token).get("/api/v1/auth/recovery_code").json()["created_at"]


def recover(code, username="ann", new_password=NEW, **meta):
    body = {"username": username, "code": code, "new_password": new_password}
    return api(**meta).post("/api/v1/auth/recover", body)


def test_a_code_replaces_the_password_once_and_ends_other_tokens(session, code):
    assert re.fullmatch(r"\w{4}(-\w{4}){3}", code)
    assert identify_hasher(RecoveryCode.objects.get().hash)
    assert made_at(session.token)

    answer = recover(code, username="ＡＮＮ")
    assert (answer.status_code, answer.json()["user"]["id"]) == (200, str(session.user.id))
    assert made_at(answer.json()["token"]) is None
    problem(api(session.token).get("/api/v1/me"), 401, "not_authenticated")
    problem(recover(code), 401, "not_authenticated")
    assert services.login("ann", NEW).user == session.user


@pytest.mark.parametrize(
    "typed",
    [
        "10ab-cd01-efgh-jkmn",
        " 10AB CD01\nEFGH\u00a0JKMN\r\n",
        "10ABCD01EFGHJKMN",
        "IOAB–CDol—EFGH‐JKMN.",
        "１０ＡＢーＣＤ０１ーｅｆｇｈ－ＪＫＭＮ",
        "\ufeff“10AB-\u200bCD01-EFGH-JKMN”",
    ],
    ids=lambda typed: unicodedata.normalize("NFKC", typed).encode("ascii", "ignore").decode(),
)
def test_it_is_read_as_people_type_it(session, monkeypatch, typed):
    drawn = iter("10ABCD01EFGHJKMN")
    monkeypatch.setattr(recovery.secrets, "choice", lambda _: next(drawn, "a"))
    assert new_code(session.token).json() == {"code": "10AB-CD01-EFGH-JKMN"}
    assert recover(typed).status_code == 200


def test_a_refusal_names_its_cause_and_spends_nothing(session, code):
    services.register("bob", PASSWORD)
    wrong = [recover("2222-2222-2222-2222"), recover(code, "bob"), recover(code, "nobody")]
    assert len({problem(each, 401, "not_authenticated")["detail"] for each in wrong}) == 1
    assert "16 letters" in problem(recover(code[:-1]), 401, "not_authenticated")["detail"]
    weak = problem(recover(code, new_password="password"), 400, "invalid")
    assert list(weak["errors"]) == ["new_password"]
    services.ban(session.user, "Rude")
    problem(recover(code), 403, "banned")
    services.unban(session.user)
    assert api(session.token).get("/api/v1/me").status_code == 200
    assert recover(code).status_code == 200


def test_a_new_code_takes_the_password_and_ends_the_last(session, code):
    assert list(problem(new_code(session.token, NEW), 400, "invalid")["errors"]) == ["password"]
    problem(guest_api().post("/api/v1/auth/recovery_code", {"password": NEW}), 403, "forbidden")
    answer = new_code(session.token)
    assert answer.status_code == 201
    problem(recover(code), 401, "not_authenticated")
    assert recover(answer.json()["code"]).status_code == 200


def test_a_code_outlives_its_owners_change_of_password(session, code):
    services.change_password(session.user, PASSWORD, NEW, keep=session.token)
    assert recover(code).status_code == 200


@pytest.mark.parametrize("ending", [services.reset_password, services.erase])
def test_an_operators_reset_and_an_erasure_end_it(session, code, ending):
    ending(session.user)
    assert not RecoveryCode.objects.exists()


def test_a_reset_during_the_hashing_leaves_no_code(session):
    as_the_request_saw_it = User.objects.get()
    services.reset_password(session.user)
    with pytest.raises(WrongPassword):
        recovery.issue(as_the_request_saw_it, PASSWORD)


def test_a_code_spent_during_the_hashing_is_refused(session, code, monkeypatch):
    def overtaken(*_, **__):
        monkeypatch.undo()
        recovery.recover("ann", code, NEW)
        return "the slower request's hash"

    monkeypatch.setattr(services, "hash_new_password", overtaken)
    with pytest.raises(WrongRecoveryCode):
        recovery.recover("ann", code, PASSWORD)
    assert services.login("ann", NEW)
