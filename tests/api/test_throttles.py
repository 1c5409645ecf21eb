import secrets

import pytest
from rest_framework.decorators import api_view, throttle_classes
from rest_framework.response import Response
from rest_framework.test import APIRequestFactory

from accounts import recovery, services
from accounts.api.throttles import MoveThrottle
from accounts.models import User
from games.api.moderation import ReportThrottle
from games.api.play import throttles
from tests.accounts.support import PASSWORD, api, guest_api, problem

pytestmark = pytest.mark.django_db


@pytest.fixture(autouse=True)
def throttle(settings):
    settings.THROTTLE = True


def fresh_address():
    """Counts kept in this process outlive a test, so each test comes from a network of its own."""
    return f"2001:db8:{secrets.token_hex(2)}:{secrets.token_hex(2)}::1"


def fresh_account(make=services.register):
    credentials = {"username": secrets.token_hex(6), "password": PASSWORD}
    make(**credentials)
    return credentials


def guarded_by(throttle_class):
    @api_view(["GET", "POST"])
    @throttle_classes([throttle_class])
    def view(request):
        if "wrong" in request.query_params:
            throttles.note_wrong_code(request)
        return Response()

    def call(key, address, method="POST", query=""):
        meta = {"REMOTE_ADDR": address, "HTTP_AUTHORIZATION": f"Bearer {key}"}
        return view(APIRequestFactory().generic(method, f"/?{query}", **meta)).status_code

    return call


def test_a_party_of_thirty_on_one_network_is_undisturbed():
    address = fresh_address()
    party, join = api(REMOTE_ADDR=address), guarded_by(throttles.WrongCodeThrottle)
    for _ in range(30):
        key = party.post("/api/v1/auth/guest").json()["token"]
        account = {"username": secrets.token_hex(6), "password": PASSWORD}
        assert party.post("/api/v1/auth/register", account).status_code == 201
        assert party.post("/api/v1/auth/login", account | {"password": "typo"}).status_code == 401
        assert party.post("/api/v1/auth/login", account).status_code == 200
        assert [join(key, address, query=code) for code in ("wrong", "wrong", "")] == [200] * 3


def test_a_flood_of_guests_is_told_how_long_to_wait(settings):
    settings.RATE_LIMITS = settings.RATE_LIMITS | {"sign_ups": (2, 600)}
    flood = api(REMOTE_ADDR=fresh_address())
    answers = [flood.post("/api/v1/auth/guest") for _ in range(3)]
    assert "new players" in problem(answers[2], 429, "throttled")["detail"]
    assert 500 < int(answers[2]["Retry-After"]) <= 600
    assert User.objects.count() == 2
    assert api(REMOTE_ADDR=fresh_address()).post("/api/v1/auth/guest").status_code == 201


def test_guessing_a_password_stops_the_guesser_and_not_the_owner():
    account, guesser = fresh_account(), api(REMOTE_ADDR=fresh_address())
    guess = {"username": account["username"].upper(), "password": "guess"}
    statuses = [guesser.post("/api/v1/auth/login", guess).status_code for _ in range(110)]
    assert statuses == [401] * 10 + [429] * 100
    problem(guesser.post("/api/v1/auth/login", account), 429, "throttled")
    owner = api(REMOTE_ADDR=fresh_address())
    assert {owner.post("/api/v1/auth/login", account).status_code for _ in range(12)} == {200}


def test_guessing_from_many_networks_or_at_many_accounts_is_limited(settings):
    settings.RATE_LIMITS = settings.RATE_LIMITS | dict.fromkeys(
        ["wrong_passwords_anywhere", "logins"], (2, 600)
    )
    client, address, username = api(), fresh_address(), secrets.token_hex(6)

    def guess(username, address):
        body = {"username": username, "password": "guess"}
        return client.post("/api/v1/auth/login", body, REMOTE_ADDR=address).status_code

    assert [guess(username, fresh_address()) for _ in range(3)] == [401, 401, 429]
    assert [guess(secrets.token_hex(6), address) for _ in range(3)] == [401, 401, 429]


def test_the_api_the_admin_and_a_password_change_share_the_budget(settings):
    settings.RATE_LIMITS = settings.RATE_LIMITS | {"wrong_passwords": (3, 600)}
    account = fresh_account(User.objects.create_superuser)
    guesser = api(services.login(**account).token, REMOTE_ADDR=fresh_address())
    guess = account | {"password": "guess"}
    change = {"old_password": "guess", "new_password": PASSWORD}
    assert guesser.post("/api/v1/auth/login", guess).status_code == 401
    assert guesser.post("/api/v1/auth/password", change).status_code == 400
    assert guesser.post("/admin/login/", guess, format="multipart").status_code == 200
    refused = guesser.post("/admin/login/", account, format="multipart")
    assert refused.status_code == 429
    assert int(refused["Retry-After"]) > 0
    assert "Too many wrong passwords. Try again in 10 minutes." in refused.text
    assert "sessionid" not in refused.cookies


def test_a_token_gives_no_free_guesses_at_its_password(settings):
    settings.RATE_LIMITS = settings.RATE_LIMITS | {"wrong_passwords": (2, 600)}
    thief = api(services.login(**fresh_account()).token, REMOTE_ADDR=fresh_address())
    assert thief.delete("/api/v1/me", {"password": "guess"}).status_code == 400
    assert thief.post("/api/v1/auth/recovery_code", {"password": "guess"}).status_code == 400
    problem(thief.delete("/api/v1/me", {"password": PASSWORD}), 429, "throttled")


def test_recovery_codes_have_budgets_of_their_own(settings):
    limits = {"wrong_recovery_codes": (2, 600), "wrong_recovery_codes_anywhere": (3, 600)}
    settings.RATE_LIMITS = settings.RATE_LIMITS | limits | {"wrong_passwords": (1, 600)}
    account, home = fresh_account(), fresh_address()
    code = recovery.issue(services.authenticate(**account), PASSWORD)

    def recover(code, address):
        body = {"username": account["username"], "code": code, "new_password": PASSWORD}
        return api(REMOTE_ADDR=address).post("/api/v1/auth/recover", body).status_code

    forgotten = account | {"password": "guess"}
    logins = [api(REMOTE_ADDR=home).post("/api/v1/auth/login", forgotten) for _ in range(2)]
    assert [answer.status_code for answer in logins] == [401, 429]
    assert recover(code, home) == 200
    assert [recover(code, home) for _ in range(3)] == [401, 401, 429]
    assert [recover(code, fresh_address()) for _ in range(2)] == [401, 429]


def test_wrong_codes_are_limited_for_a_user_and_for_a_network_of_new_guests(settings):
    settings.RATE_LIMITS = settings.RATE_LIMITS | {"wrong_codes_network": (25, 600)}
    join, address = guarded_by(throttles.WrongCodeThrottle), fresh_address()
    first, second = services.create_guest().token, services.create_guest().token
    assert {join(first, address) for _ in range(25)} == {200}
    assert [join(first, address, "GET", "wrong") for _ in range(21)] == [200] * 20 + [429]
    assert join(first, fresh_address()) == 429
    assert [join(second, address, "GET", "wrong") for _ in range(6)] == [200] * 5 + [429]


def test_looking_up_and_joining_rooms_spend_one_budget(settings):
    settings.RATE_LIMITS = settings.RATE_LIMITS | {"wrong_codes": (2, 600)}
    code = guest_api().post("/api/v1/games", {"mode": "online"}).json()["code"]
    guesser = guest_api(REMOTE_ADDR=fresh_address())
    assert guesser.get(f"/api/v1/rooms/{code}").status_code == 200
    problem(guesser.get("/api/v1/rooms/0000"), 404, "not_found")
    problem(guesser.post("/api/v1/rooms/0000/join"), 404, "not_found")
    problem(guesser.post(f"/api/v1/rooms/{code}/join"), 429, "throttled")


@pytest.mark.parametrize(
    "throttle_class", [throttles.NewGameThrottle, MoveThrottle, ReportThrottle]
)
def test_writes_are_limited_for_each_user_and_reads_are_not(settings, throttle_class):
    settings.RATE_LIMITS = settings.RATE_LIMITS | {throttle_class.limit.name: (2, 600)}
    call, address = guarded_by(throttle_class), fresh_address()
    eager, neighbour = services.create_guest().token, services.create_guest().token
    assert [call(eager, address) for _ in range(3)] == [200, 200, 429]
    assert call(eager, address, "GET") == call(neighbour, address) == 200
