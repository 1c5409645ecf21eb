"""The announcement, maintenance and the operator's details, from the admin to the API."""

import pytest
from django.core.exceptions import PermissionDenied

from games import store
from games.models import Game
from games.models.moderation import ModerationEntry
from games.models.site import Site
from games.site import actions
from tests.accounts.support import api, problem
from tests.admin.support import finished_game, lobby, operate, person, play_round, text_of


def status():
    return api().get("/api/v1/status").json()


def test_an_announcement_is_public_logged_and_taken_down(superuser):
    assert status() == {"announcement": None, "accepting_games": True}
    operate(superuser, Site(), "announce", announcement=" <b>Down</b> at 9\r\n9時に停止 ")
    assert status()["announcement"] == "<b>Down</b> at 9\n9時に停止"
    assert "&lt;b&gt;Down" in text_of(superuser.browser.get("/admin/games/site/"))
    assert api("ld_ended").get("/api/v1/status").status_code == 200

    too_long = text_of(operate(superuser, Site(), "announce", announcement="x" * 301))
    assert "at most 300" in too_long
    assert "x" * 301 in too_long
    operate(superuser, Site(), "announce")
    assert status()["announcement"] is None
    assert [(e.moderator, e.action, e.detail) for e in ModerationEntry.objects.order_by("id")] == [
        (superuser, "announce", "<b>Down</b> at 9\n9時に停止"),
        (superuser, "announce", "Taken down"),
    ]


def test_maintenance_refuses_every_new_game_and_lets_running_ones_finish(superuser, ann, bob, game):
    over, waiting = finished_game(ann, bob), lobby(ann, bob)
    person("Cat").api.post("/api/v1/rooms/quick")
    keyed = {"data": {"mode": "computer"}, "HTTP_IDEMPOTENCY_KEY": "made-before"}
    made = ann.api.post("/api/v1/games", **keyed).json()["id"]
    ways = [
        *(("games", {"mode": mode}) for mode in ("computer", "pass_and_play", "online")),
        ("rooms/quick", {}),
        ("rooms/quick", {"preset": "perudo"}),
        (f"games/{over}/rematch", {}),
        (f"games/{waiting}/start", {}),
    ]
    operate(superuser, Site(), "stop_games")
    assert status()["accepting_games"] is False
    assert "New games are stopped" in text_of(superuser.browser.get("/admin/"))
    versions = dict(Game.objects.values_list("id", "version"))
    for path, body in ways:
        answer = ann.api.post(f"/api/v1/{path}", body)
        assert "maintenance" in problem(answer, 503, "unavailable")["detail"], path
        assert answer["Retry-After"] == "60"
    assert dict(Game.objects.values_list("id", "version")) == versions
    assert store.load(waiting).state.status == "lobby"
    assert ann.api.post("/api/v1/games", **keyed).json()["id"] == made
    problem(bob.api.post(f"/api/v1/games/{waiting}/start"), 403, "not_host")
    while not store.load(game).state.is_over:
        play_round(game)

    operate(superuser, Site(), "allow_games")
    for path, body in ways:
        assert ann.api.post(f"/api/v1/{path}", body).status_code in (200, 201), path
    logged = ModerationEntry.objects.order_by("id").values_list("action", flat=True)
    assert list(logged) == ["stop_games", "allow_games"]


def test_the_operators_details_are_public(superuser):
    assert api().get("/api/v1/operator").json() == dict.fromkeys(["name", "contact", "terms"])
    given = {"operator_name": "Dice Club", "operator_contact": "a@dice.test", "terms": "Be kind."}
    operate(superuser, Site(), "operator", **given)
    operate(superuser, Site(), "announce", announcement="Hello")
    assert list(api().get("/api/v1/operator").json().values()) == list(given.values())
    form = superuser.browser.get("/admin/games/site/1/operator/").context_data["form"]
    assert form.initial == given


def test_only_a_superuser_changes_the_site(moderator):
    assert moderator.browser.get("/admin/games/site/").status_code == 403
    with pytest.raises(PermissionDenied):
        actions.accept_games(moderator, "Why", accepting=False)
    assert status()["accepting_games"]
