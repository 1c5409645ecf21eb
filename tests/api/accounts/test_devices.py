import pytest

from accounts import services
from tests.accounts.support import PASSWORD, api, guest_api, last_used, problem

pytestmark = pytest.mark.django_db
ANN = {"username": "ann", "password": PASSWORD}
IPHONE = (
    "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15"
    " (KHTML, like Gecko) Version/17.5 Mobile/15E148 Safari/604.1"
)
FIREFOX = "Mozilla/5.0 (Windows NT 10.0; Win64; x64; rv:128.0) Gecko/20100101 Firefox/128.0"


def sign_in(route, agent, body=ANN):
    return api(api(HTTP_USER_AGENT=agent).post(f"/api/v1/auth/{route}", body).json()["token"])


def devices(client):
    return client.get("/api/v1/me/tokens").json()["results"]


def test_devices_are_named_newest_first_and_one_can_sign_another_out():
    phone, laptop = sign_in("register", IPHONE), sign_in("login", FIREFOX)
    sign_in("login", "")
    last_used(services.login(**ANN).token, days=366)
    listed = devices(laptop)
    assert [(each["browser"], each["system"], each["current"]) for each in listed] == [
        (None, None, False),
        ("Firefox", "Windows", True),
        ("Mobile Safari", "iOS", False),
    ]
    first = laptop.get("/api/v1/me/tokens?limit=2").json()
    assert first["results"] + laptop.get(first["next"]).json()["results"] == listed

    address = f"/api/v1/me/tokens/{listed[2]['id'].upper()}"
    problem(guest_api().delete(address), 404, "not_found")
    assert laptop.delete(address).status_code == 204
    problem(phone.get("/api/v1/me"), 401, "not_authenticated")
    problem(laptop.delete(address), 404, "not_found")
    assert devices(laptop) == listed[:2]


def test_a_long_name_is_cut():
    (device,) = devices(sign_in("guest", "A" * 45 + "Bot/1.0 " + "x" * 9000, {}))
    assert device["browser"] == "A" * 40
