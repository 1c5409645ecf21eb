import pytest

from accounts import services
from accounts.models import Token, User
from tests.accounts.support import PASSWORD, api, guest_api, problem

pytestmark = pytest.mark.django_db


def test_a_new_name_is_trimmed_and_kept():
    me = guest_api()
    assert me.patch("/api/v1/me", {"name": "　さいころ🎲 "}).json()["name"] == "さいころ🎲"
    assert me.patch("/api/v1/me", {}).json()["name"] == "さいころ🎲"


@pytest.mark.parametrize(
    "change",
    [{"name": bad} for bad in ("", None, True, ["a"], "x" * 25, "a\u202eb", "a\x00")]
    + [{"guest": False}, {"is_staff": True}],
    ids=ascii,
)
def test_a_bad_change_names_the_field_and_changes_nothing(change):
    me = guest_api()
    before = User.objects.values().get()
    body = problem(me.patch("/api/v1/me", change), 400, "invalid")
    assert list(body["errors"]) == list(change)
    assert User.objects.values().get() == before


def test_erasing_leaves_only_the_id_and_frees_the_username():
    key, user = services.register("Annabel", PASSWORD)
    services.login("Annabel", PASSWORD)
    assert api(key).delete("/api/v1/me").status_code == 204

    erased = User.objects.get(pk=user.pk)
    assert erased.erased
    assert not erased.has_usable_password()
    assert "annabel" not in str(User.objects.values().get()).lower()
    assert not Token.objects.exists()
    problem(api(key).get("/api/v1/me"), 401, "not_authenticated")
    assert services.register("Annabel", PASSWORD).user != user


@pytest.mark.parametrize("password", ["a wrong guess", "", None])
def test_erasing_with_a_wrong_password_is_refused(password):
    member = api(services.register("ann", PASSWORD).token)
    for me in (member, guest_api()):
        body = problem(me.delete("/api/v1/me", {"password": password}), 400, "invalid")
        assert list(body["errors"]) == ["password"]
        assert me.get("/api/v1/me").status_code == 200
    assert member.delete("/api/v1/me", {"password": PASSWORD}).status_code == 204
