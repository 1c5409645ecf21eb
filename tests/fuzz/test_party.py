"""The default rate limits, met over real HTTP by many people at one address."""

import httpx
import pytest
from django.conf import settings

from tests.support.stack import Stack

pytestmark = pytest.mark.slow

TABLES, SEATS = 5, 6


@pytest.fixture(scope="module")
def http():
    with (
        Stack(workers=0, beat=False, env={"LIARSDICE_THROTTLE": "on"}) as stack,
        httpx.Client(base_url=f"{stack.url}/api/v1", timeout=60, trust_env=False) as client,
    ):
        yield client


def play_a_table(http):
    def post(seat, path, **body):
        return http.post(path, json=body, headers=seats[seat]).raise_for_status().json()

    tokens = [http.post("/auth/guest").raise_for_status().json()["token"] for _ in range(SEATS)]
    seats = [{"Authorization": f"Bearer {token}"} for token in tokens]
    view = post(0, "/games", mode="online", seats=SEATS, dice=1, pace="instant")
    for seat in range(1, SEATS):
        assert http.post("/rooms/typo/join", headers=seats[seat]).status_code == 404
        post(seat, f"/rooms/{view['code']}/join")
    game = f"/games/{view['id']}"
    view = post(0, f"{game}/start")
    while view["status"] == "playing":
        view = post(view["turn"], f"{game}/call", quantity=1, face=2)
        view = post(view["turn"], f"{game}/challenge")
    for seat in range(SEATS):
        post(seat, f"{game}/rematch")


def test_a_party_of_thirty_plays_undisturbed_and_a_flood_cannot_hide_behind_a_header(http):
    for _ in range(TABLES):
        play_a_table(http)

    left = settings.RATE_LIMITS["sign_ups"][0] - TABLES * SEATS
    flood = [
        http.post("/auth/guest", headers={"X-Forwarded-For": f"192.0.2.{number}"}).status_code
        for number in range(left + 1)
    ]
    assert flood == [201] * left + [429]
