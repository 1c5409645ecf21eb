"""Who may do what, action by action."""

import pytest
from django.contrib import admin
from django.contrib.auth.models import Group, Permission
from django.core.exceptions import PermissionDenied
from django.test import Client

from accounts.models import Ban, User
from games import store
from games.models import Game, StoredEvent
from games.models.moderation import ModerationEntry, Report
from games.models.site import Site
from games.models.tournaments import Tournament
from games.moderation import actions
from tests.accounts.support import guest_api, problem
from tests.admin.support import (
    every_page,
    finished_game,
    lobby,
    operate,
    operator,
    page,
    report_of,
    text_of,
)
from tests.bots.support import member
from tests.tournaments.support import Cup

# In an order in which each can succeed: (target, operation, fields, the least role that may).
STEPS = [
    ("game", "freeze", {}, "Moderator"),
    ("game", "unfreeze", {}, "Moderator"),
    ("game", "hand_to_cpu", {"seat": 0}, "Moderator"),
    ("game", "void", {}, "Moderator"),
    ("player", "void_games", {}, "Moderator"),
    ("player", "reset_name", {}, "Moderator"),
    ("player", "unlock_name", {}, "Moderator"),
    ("player", "reset_password", {}, "Moderator"),
    ("player", "ban", {"length": "day"}, "Moderator"),
    ("player", "unban", {}, "Moderator"),
    ("report", "resolve", {"note": "Done"}, "Moderator"),
    ("other_report", "dismiss", {"note": "No"}, "Moderator"),
    ("site", "announce", {"announcement": "Hello"}, "superuser"),
    ("site", "stop_games", {}, "superuser"),
    ("site", "allow_games", {}, "superuser"),
    ("site", "operator", {"operator_name": "Dice Club"}, "superuser"),
    ("site", "words", {"words": "drat"}, "superuser"),
    ("player", "export_data", {}, "superuser"),
    ("player", "access", {"superuser": "on"}, "superuser"),
    ("player", "erase", {}, "superuser"),
]
ROLES = ["no group", "Auditor", "Moderator", "superuser"]


def test_the_steps_cover_every_operation():
    sections = [admin.site.get_model_admin(model) for model in (Game, User, Report, Site)]
    offered = [each.slug for section in sections for each in section.operations]
    assert sorted(offered) == sorted(name for _, name, _, _ in STEPS)


@pytest.mark.parametrize("role", ROLES)
def test_each_role_can_do_exactly_its_own_operations(role, ann, bob, game):
    by = operator(role)
    finished_game(ann, bob)
    targets = {
        "game": game,
        "player": bob,
        "site": Site(),
        "report": report_of(ann, game),
        "other_report": report_of(ann, game, reason="other"),
    }
    for target, name, fields, least in STEPS:
        allowed = ROLES.index(role) >= ROLES.index(least)
        before = ModerationEntry.objects.count(), StoredEvent.objects.count()
        asked = by.browser.get(page(targets[target], name))
        assert asked.status_code == (200 if allowed else 403), name
        assert (ModerationEntry.objects.count(), StoredEvent.objects.count()) == before, name
        answer = operate(by, targets[target], name, **fields)
        assert (answer.status_code != 403) == allowed, name
        assert ModerationEntry.objects.count() == before[0] + allowed, name


def test_an_auditor_reads_everything_and_is_offered_nothing(ann, bob, game, moderator):
    auditor, report = operator("Auditor"), report_of(ann, game)
    actions.freeze(moderator, game, "Why")
    for url in every_page(game, bob, report):
        if not url.endswith(("/ban/", "/hand_to_cpu/")):
            assert 'class="op-button op-grave"' not in text_of(auditor.browser.get(url)), url
    assert 'class="op-button op-grave"' in text_of(moderator.browser.get(page(bob)))


def test_nobody_else_reads_anything(ann, bob, game, moderator):
    report, staff, player = report_of(ann, game), operator("no group"), Client()
    actions.freeze(moderator, game, "Why")
    player.force_login(ann)
    home, *others = every_page(game, bob, report)
    assert "Bob" not in text_of(staff.browser.get(home))
    for url in [*others, page(finished_game(ann, bob), "export")]:
        assert staff.browser.get(url).status_code == 403, url
        assert player.get(url)["Location"].startswith("/admin/login/"), url


@pytest.mark.parametrize("role", ["Auditor", "superuser"])
def test_a_moderator_cannot_touch_staff_or_themselves(moderator, role):
    for staff in (operator(role), moderator):
        for name in ("ban", "reset_password", "reset_name", "void_games"):
            assert operate(moderator, staff, name, length="ever").status_code == 403
        with pytest.raises(PermissionDenied):
            actions.ban(moderator, staff, "Coup")
    assert not Ban.objects.exists()


def test_no_permission_lets_a_moderator_grant_rights(moderator, bob):
    moderator.user_permissions.set(Permission.objects.all())
    own = Group.objects.create(name="Own")
    for url in (page(moderator), page(bob, "access"), page(own), "/admin/auth/group/add/"):
        fields = {"name": "x", "is_superuser": "on", "superuser": "on", "reason": "x", "confirm": 1}
        assert moderator.browser.post(url, fields).status_code == 403, url
    assert not User.objects.filter(is_superuser=True).exists()
    assert "/admin/auth/group/" not in text_of(moderator.browser.get("/admin/"))


def test_a_superuser_grants_and_withdraws_a_role(superuser, bob):
    browser = Client()
    browser.force_login(bob)
    operate(superuser, bob, "access", groups=Group.objects.get(name="Auditor").pk)
    assert browser.get("/admin/games/game/").status_code == 200
    operate(superuser, bob, "access")
    assert browser.get("/admin/games/game/").status_code == 302
    assert [entry.detail for entry in bob.moderation.order_by("id")] == ["Auditor", "None"]
    assert operate(superuser, superuser, "access").status_code == 403


def test_a_superuser_makes_groups_but_cannot_alter_the_ready_made_ones(superuser):
    freezing = Permission.objects.get(codename="freeze_game")
    superuser.browser.post("/admin/auth/group/add/", {"name": "Ice", "permissions": freezing.pk})
    assert list(Group.objects.get(name="Ice").permissions.all()) == [freezing]
    auditor = page(Group.objects.get(name="Auditor"))
    assert "Can view game" in text_of(superuser.browser.get(auditor))
    assert superuser.browser.post(auditor, {"name": "Auditor"}).status_code == 403


def test_the_group_form_offers_only_permissions_that_do_something(superuser):
    form = superuser.browser.get("/admin/auth/group/add/").context_data["adminform"].form
    useful = Group.objects.get(name="Moderator").permissions.all()
    assert set(form.fields["permissions"].queryset) == set(useful)


def test_a_superuser_cannot_add_edit_or_delete_a_row(superuser, ann, bob, game):
    actions.freeze(superuser, game, "Why")
    rows = [Game.objects.get(), bob, report_of(ann, game), ModerationEntry.objects.get()]
    rows += [Site.objects.create(), Tournament.objects.get(id=Cup(member("Olga"), start=False).id)]
    assert set(admin.site._registry) == {Group, *map(type, rows)}
    for row in rows:
        whole = page(row).removesuffix(f"{row.pk}/change/")
        for url in (f"{whole}add/", page(row), page(row, "delete")):
            assert superuser.browser.post(url, {"post": "yes"}).status_code == 403, url
        chosen = {"action": "delete_selected", "_selected_action": row.pk, "post": "yes"}
        superuser.browser.post(whole, chosen)
        assert type(row).objects.filter(pk=row.pk).exists()


def test_an_operation_needs_the_csrf_token(moderator, game):
    moderator.browser = Client(enforce_csrf_checks=True)
    moderator.browser.force_login(moderator)
    assert operate(moderator, game, "void").status_code == 403
    assert not store.load(game).state.is_over


def test_listed_rooms_can_be_kept_to_registered_players(ann, bob, settings):
    guest = guest_api()
    listed, private = (store.load(lobby(ann, seats=4, listed=on)).state for on in (True, False))
    own = guest.post("/api/v1/games", {"mode": "online"}).json()["id"]
    settings.LISTED_ROOMS_NEED_ACCOUNT = True
    for answer in (
        guest.post(f"/api/v1/rooms/{listed.code}/join"),
        guest.post("/api/v1/rooms/quick"),
        guest.post("/api/v1/games", {"mode": "online", "listed": True}),
        guest.patch(f"/api/v1/games/{own}", {"listed": True}),
    ):
        assert "account" in problem(answer, 403, "forbidden")["detail"]
    assert store.load(listed.id).state.users == [str(ann.id)]
    assert guest.post(f"/api/v1/rooms/{private.code}/join").status_code == 200
    assert bob.api.post(f"/api/v1/rooms/{listed.code}/join").status_code == 200
    settings.LISTED_ROOMS_NEED_ACCOUNT = False
    assert guest.post(f"/api/v1/rooms/{listed.code}/join").status_code == 200
