import io
from itertools import product
from unicodedata import normalize

import pytest
from django.contrib.auth.hashers import PBKDF2PasswordHasher, make_password
from django.core.management import call_command

from accounts import errors, services
from accounts.models import User
from config.settings import PASSWORD_HASHERS
from tests.accounts.support import PASSWORD, api, problem

pytestmark = pytest.mark.django_db

COMPOSED = "café-kettle-47"
DECOMPOSED, WIDE = normalize("NFD", COMPOSED), "café-kettle-４７"
FORMS = (COMPOSED, DECOMPOSED, WIDE)


def logs_in(password):
    answer = api().post("/api/v1/auth/login", {"username": "ann", "password": password})
    return answer.status_code == 200


def with_hash(hashed):
    User.objects.create_superuser("ann")
    User.objects.update(password=hashed)


def as_released(password):
    return PBKDF2PasswordHasher().encode(password, "salt" * 6, iterations=1)


def change_in_admin(client, old, new):
    form = {"old_password": old, "new_password1": new, "new_password2": new}
    return client.post("/admin/password_change/", form).status_code == 302


@pytest.mark.parametrize("form", FORMS, ids=ascii)
def test_wherever_a_password_is_set_every_form_of_it_works(form, client, monkeypatch):
    def check():
        assert all(map(logs_in, FORMS))
        assert not logs_in("cafe-kettle-47")

    token = api().post("/api/v1/auth/register", {"username": "ann", "password": form}).data["token"]
    check()
    for old, new in [(DECOMPOSED, PASSWORD), (PASSWORD, form)]:
        change = {"old_password": old, "new_password": new}
        assert api(token).post("/api/v1/auth/password", change).status_code == 204
    check()

    User.objects.all().delete()
    monkeypatch.setenv("DJANGO_SUPERUSER_PASSWORD", form)
    call_command("createsuperuser", "--noinput", "--username=ann", stdout=io.StringIO())
    check()
    assert client.post("/admin/login/", {"username": "ann", "password": WIDE}).status_code == 302
    assert change_in_admin(client, DECOMPOSED, PASSWORD)
    assert change_in_admin(client, PASSWORD, form)
    check()


@pytest.mark.parametrize(
    ("stored", "sent"), [*product((COMPOSED, DECOMPOSED), repeat=2), (WIDE, WIDE)], ids=ascii
)
def test_a_released_hash_of_any_form_still_works(stored, sent):
    with_hash(as_released(stored))
    assert not logs_in("cafe-kettle-47")
    assert logs_in(sent)
    assert all(map(logs_in, FORMS))


def test_the_rules_for_a_password_judge_what_a_reader_sees(client):
    operator = User.objects.create_superuser("root", PASSWORD)
    client.force_login(operator)
    for weak in (normalize("NFD", "éééé"), "ｐａｓｓｗｏｒｄ"):
        body = {"username": "ann", "password": weak}
        assert (
            "password"
            in problem(api().post("/api/v1/auth/register", body), 400, "invalid")["errors"]
        )
        assert not change_in_admin(client, PASSWORD, weak)

    longest = "é" * 256
    body = {"username": "ann", "password": longest + "é"}
    problem(api().post("/api/v1/auth/register", body), 400, "invalid")
    services.register("ann", longest)
    assert logs_in(normalize("NFD", longest))


def test_a_long_username_fits_in_any_form():
    services.register("한" * 64, PASSWORD)
    body = {"username": normalize("NFD", "한" * 64), "password": PASSWORD}
    assert api().post("/api/v1/auth/login", body).status_code == 200


@pytest.mark.parametrize("path", ["/api/v1/auth/login", "/admin/login/"])
def test_a_login_upgrades_an_old_hash_to_argon2(path, settings, client):
    settings.PASSWORD_HASHERS = PASSWORD_HASHERS
    with_hash(as_released(PASSWORD))
    assert client.post(path, {"username": "ann", "password": PASSWORD}).status_code in (200, 302)
    upgraded = User.objects.get().password
    assert upgraded.startswith("argon2$argon2id$")
    assert logs_in(PASSWORD)
    assert User.objects.get().password == upgraded


def test_two_logins_may_upgrade_at_once():
    with_hash(as_released(PASSWORD))
    in_flight = User.objects.get()
    assert logs_in(PASSWORD)
    assert in_flight.check_password(PASSWORD)
    assert in_flight.password == User.objects.get().password


@pytest.mark.parametrize("meanwhile", [services.reset_password, services.erase])
def test_an_upgrade_never_brings_back_a_password_that_ended(meanwhile):
    with_hash(as_released(PASSWORD))
    in_flight = User.objects.get()
    meanwhile(User.objects.get())
    before = User.objects.get().password
    assert not in_flight.check_password(PASSWORD)
    assert User.objects.get().password == before


def test_a_deactivated_user_cannot_log_in():
    with_hash(make_password(PASSWORD))
    User.objects.update(is_active=False)
    with pytest.raises(errors.WrongCredentials):
        services.login("ann", PASSWORD)
