import uuid

import pytest

from accounts import services as accounts
from games.models.moderation import Report
from tests.accounts.support import api, guest_api, problem
from tests.admin.support import finished_game, live_game


def send(client, game, key=None, **body):
    headers = {"Idempotency-Key": key} if key else {}
    body = {"seat": 1, "reason": "cheating", **body}
    return client.post(f"/api/v1/games/{game}/reports", body, headers=headers)


def test_a_report_keeps_the_name_as_it_was(ann, bob, game):
    assert send(ann.api, game, seat="１", reason="Name", text=" Rude ").status_code == 201
    accounts.rename(bob, "Saint")
    report = Report.objects.get()
    assert (report.reporter, report.player, report.player_name) == (ann, bob, "Bob")
    assert (str(report.game_id), report.seat, report.status) == (game, 1, "open")
    assert (report.reason, report.text) == ("name", "Rude")


def test_a_repeat_makes_no_duplicate(ann, game):
    for text in ("Always right", "Always right", None):
        assert send(ann.api, game, text=text).status_code == 201
    assert "already" in problem(send(ann.api, game, text="More"), 400, "invalid")["detail"]
    assert Report.objects.get().text == "Always right"
    assert send(ann.api, game, reason="stalling").status_code == 201
    assert Report.objects.count() == 2


def test_an_idempotency_key_is_honoured(ann, game):
    assert [send(ann.api, game, "k").status_code for _ in range(2)] == [201, 201]
    problem(send(ann.api, game, "k", reason="other"), 422, "idempotency_mismatch")
    assert Report.objects.count() == 1


def test_an_expected_version_is_honoured(ann, game):
    version = ann.api.get(f"/api/v1/games/{game}").json()["version"]
    problem(send(ann.api, game, expected_version=version + 1), 409, "stale_version")
    assert not Report.objects.exists()
    assert send(ann.api, game, expected_version=version).status_code == 201


def test_someone_who_left_can_still_be_reported(ann, bob, game):
    assert bob.api.post(f"/api/v1/games/{game}/leave").status_code == 200
    assert send(ann.api, game).status_code == 201
    assert Report.objects.get().player == bob


def test_anyone_with_the_replay_can_report_and_sees_no_hand(ann, bob, game):
    assert send(guest_api(), finished_game(ann, bob)).status_code == 201
    assert send(guest_api(), game).json()["hand"] is None


@pytest.mark.parametrize(
    ("body", "field"),
    [
        ({"seat": 0}, "seat"),  # Oneself,
        ({"seat": 2}, "seat"),  # a CPU,
        ({"seat": 5}, "seat"),  # and no seat at all.
        ({"seat": -1}, "seat"),
        ({"reason": "winning"}, "reason"),
        ({"text": "x" * 501}, "text"),
        ({"text": "a\0b"}, "text"),
    ],
)
def test_a_bad_report_is_refused_by_field(ann, bob, body, field):
    game = live_game(ann, bob, seats=3)
    assert list(problem(send(ann.api, game, **body), 400, "invalid")["errors"]) == [field]
    assert not Report.objects.exists()


def test_a_report_needs_a_token_and_a_game(ann, game):
    problem(send(api(), game), 401, "not_authenticated")
    problem(send(ann.api, uuid.uuid4()), 404, "not_found")


def test_reports_are_rate_limited(ann, game, settings):
    settings.THROTTLE = True
    settings.RATE_LIMITS = {**settings.RATE_LIMITS, "reports": (2, 3600)}
    assert [send(ann.api, game, reason=r).status_code for r in ("name", "other")] == [201, 201]
    problem(send(ann.api, game), 429, "throttled")
    assert Report.objects.count() == 2
