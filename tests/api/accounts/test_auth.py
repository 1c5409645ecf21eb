from datetime import UTC, datetime

import pytest

from accounts import services
from accounts.models import User
from tests.accounts.support import PASSWORD, api, guest_api, problem

pytestmark = pytest.mark.django_db

ANN = {"username": "Ann", "password": PASSWORD}


def test_a_guest_needs_no_body_and_is_known_by_the_token():
    response = api().post("/api/v1/auth/guest")
    assert response.status_code == 201
    assert response["Cache-Control"] == "no-store"
    assert not response.cookies
    session = response.json()
    assert session["user"]["guest"] is True
    assert session["user"]["name"].startswith("Guest ")
    assert api(session["token"]).get("/api/v1/me/").json() == session["user"]


def test_a_stale_token_does_not_get_in_the_way_of_a_new_one():
    services.register(**ANN)
    assert api("ld_stale").post("/api/v1/auth/guest").status_code == 201
    assert api("ld_stale").post("/api/v1/auth/login", ANN).status_code == 200


@pytest.mark.parametrize(("chosen", "name"), [(None, "Ann"), ("Lucky", "Lucky")])
def test_registering_upgrades_a_guest(chosen, name):
    key, guest = services.create_guest(chosen)
    response = api(key).post("/api/v1/auth/register", ANN)
    assert response.status_code == 201
    expected = {"id": str(guest.pk), "name": name, "guest": False, "username": "ann"}
    assert response.json()["user"] == expected
    for token in (key, response.json()["token"]):
        assert api(token).get("/api/v1/me").json() == expected
    problem(api(key).post("/api/v1/auth/register", ANN | {"username": "bob"}), 403, "forbidden")


def test_a_refused_registration_writes_nothing():
    services.register(**ANN)
    guest = guest_api()
    before = list(User.objects.values())
    problem(
        guest.post("/api/v1/auth/register", ANN | {"username": "ＡＮＮ"}), 409, "username_taken"
    )
    for field, bad in [("password", "short"), ("password", "password"), ("username", "a b")]:
        response = guest.post("/api/v1/auth/register", ANN | {"username": "bob", field: bad})
        assert list(problem(response, 400, "invalid")["errors"]) == [field]
    # With an ended token the guest's games would be lost, so no new account is made instead.
    response = api("ld_stale").post("/api/v1/auth/register", ANN | {"username": "bob"})
    problem(response, 401, "not_authenticated")
    assert list(User.objects.values()) == before


def test_login_does_not_say_which_half_was_wrong():
    services.register(**ANN)
    answers = [
        problem(api().post("/api/v1/auth/login", ANN | wrong), 401, "not_authenticated")
        for wrong in ({"username": "bob"}, {"password": PASSWORD + " "})
    ]
    assert answers[0] == answers[1]


def test_logout_ends_only_that_token():
    phone = api(services.register(**ANN).token)
    laptop = api(api().post("/api/v1/auth/login", ANN).json()["token"])
    assert phone.post("/api/v1/auth/logout").status_code == 204
    problem(phone.get("/api/v1/me"), 401, "not_authenticated")
    assert laptop.get("/api/v1/me").status_code == 200


def test_a_new_password_ends_the_other_tokens():
    phone, laptop = api(services.register(**ANN).token), api(services.login(**ANN).token)
    change = {"old_password": PASSWORD, "new_password": "four fives, surely"}
    for field in change:
        response = phone.post("/api/v1/auth/password", change | {field: "nope"})
        assert list(problem(response, 400, "invalid")["errors"]) == [field]
    assert laptop.get("/api/v1/me").status_code == 200

    assert phone.post("/api/v1/auth/password", change).status_code == 204
    assert phone.get("/api/v1/me").status_code == 200
    problem(laptop.get("/api/v1/me"), 401, "not_authenticated")
    problem(api().post("/api/v1/auth/login", ANN), 401, "not_authenticated")
    assert services.login("ann", change["new_password"])
    problem(guest_api().post("/api/v1/auth/password", change), 403, "forbidden")


@pytest.mark.parametrize("header", ["", "Bearer", "Bearer nope", "Basic YTpi", "Bearer ÿ\x00 x"])
def test_a_missing_or_bad_token_is_401(header):
    response = api().get("/api/v1/me", HTTP_AUTHORIZATION=header)
    problem(response, 401, "not_authenticated")
    assert response["WWW-Authenticate"] == "Bearer"


def test_a_token_counts_only_in_the_header():
    key = services.create_guest().token
    assert api().get("/api/v1/me", HTTP_AUTHORIZATION=f"bearer  {key} ").status_code == 200
    problem(api().get(f"/api/v1/me?token={key}&access_token={key}"), 401, "not_authenticated")


@pytest.mark.parametrize(
    ("until", "shown"), [(None, None), (datetime(2999, 1, 2, tzinfo=UTC), "2999-01-02T00:00:00Z")]
)
def test_a_banned_user_is_told_why_and_until_when(until, shown):
    key, user = services.register(**ANN)
    services.ban(user, "100% {stalling}", until)
    for response in (
        api(key).get("/api/v1/me"),
        api(key).delete("/api/v1/me"),
        api().post("/api/v1/auth/login", ANN),
    ):
        body = problem(response, 403, "banned")
        assert (body["reason"], body["until"]) == ("100% {stalling}", shown)
        assert "100% {stalling}" in body["detail"]
    wrong = ANN | {"password": "a guess"}
    problem(api().post("/api/v1/auth/login", wrong), 401, "not_authenticated")


def test_an_admin_session_is_no_token_and_ends_with_a_ban(client):
    operator = User.objects.create_superuser(**ANN)
    assert client.post("/admin/login/", ANN | {"username": "ＡＮＮ"}).status_code == 302
    assert client.get("/admin/").status_code == 200
    problem(client.get("/api/v1/me"), 401, "not_authenticated")
    services.ban(operator, "Left the team")
    assert client.get("/admin/").status_code == 302


@pytest.mark.parametrize("as_guest", [True, False])
def test_a_registration_can_be_repeated_after_a_lost_answer(as_guest, settings):
    device = guest_api() if as_guest else api(HTTP_IDEMPOTENCY_KEY="first")
    lost, repeat = (device.post("/api/v1/auth/register", ANN) for _ in range(2))
    assert (repeat.status_code, repeat.json()["user"]) == (201, lost.json()["user"])
    assert api(repeat.json()["token"]).get("/api/v1/me").json()["username"] == "ann"
    assert User.objects.count() == 1
    for stranger in (api(), api(HTTP_IDEMPOTENCY_KEY="second"), guest_api()):
        problem(stranger.post("/api/v1/auth/register", ANN), 409, "username_taken")

    # It checks a password, so it must be no way round the limit on guesses.
    settings.THROTTLE = True
    settings.RATE_LIMITS = settings.RATE_LIMITS | {"wrong_passwords": (1, 600)}
    guess, network = ANN | {"password": "only a guess"}, {"REMOTE_ADDR": f"127.0.13.{as_guest:d}"}
    problem(device.post("/api/v1/auth/register", guess, **network), 409, "username_taken")
    problem(device.post("/api/v1/auth/register", guess, **network), 429, "throttled")


def test_a_password_change_can_be_repeated_after_a_lost_answer():
    phone = api(services.register(**ANN).token)
    change = {"old_password": PASSWORD, "new_password": "four fives, surely"}
    assert phone.post("/api/v1/auth/password", change).status_code == 204
    laptop = api(services.login("ann", change["new_password"]).token)
    assert phone.post("/api/v1/auth/password", change).status_code == 204
    assert laptop.get("/api/v1/me").status_code == 200
    for device, body in [(laptop, change), (phone, change | {"new_password": "six ones, never"})]:
        refusal = problem(device.post("/api/v1/auth/password", body), 400, "invalid")
        assert list(refusal["errors"]) == ["old_password"]
