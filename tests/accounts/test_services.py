import io
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.core.management import CommandError, call_command
from django.db import connection

from accounts import errors, services, tokens
from accounts.models import User
from tests.accounts.support import PASSWORD


@pytest.mark.django_db
@pytest.mark.parametrize(
    ("first", "second"), [("Alice", "ａＬＩＣＥ"), ("ダイス", "ﾀﾞｲｽ"), ("Straße", " STRASSE ")]
)
def test_usernames_ignore_case_and_width(first, second):
    user = services.register(first, PASSWORD).user
    assert user.name == first
    with pytest.raises(errors.UsernameTaken):
        services.register(second, PASSWORD)
    assert services.login(second, PASSWORD).user == user


@pytest.mark.django_db
def test_an_email_address_is_not_shown_as_the_name():
    assert services.register("mio@example.com", PASSWORD).user.name == "mio"


def test_one_of_a_race_for_a_username_or_its_look_alikes_wins(transactional_db):
    def attempt(username):
        try:
            return services.register(username, PASSWORD)
        except errors.UsernameTaken:
            return None
        finally:
            connection.close()

    with ThreadPoolExecutor(6) as pool:
        assert len([won for won in pool.map(attempt, ["bob", "b0b", "b\u043eb"] * 2) if won]) == 1
    assert User.objects.count() == 1


@pytest.mark.django_db
def test_a_request_in_flight_cannot_name_an_erased_user():
    key, user = services.create_guest()
    in_flight = tokens.authenticate(key)
    services.erase(user)
    with pytest.raises(errors.InvalidToken):
        services.rename(in_flight, "Back")
    with pytest.raises(errors.InvalidToken):
        services.register("back", PASSWORD, in_flight)
    assert User.objects.values_list("name", "username").get() == ("", None)


@pytest.mark.django_db
def test_a_reset_password_ends_the_old_one_and_every_token():
    key, user = services.register("ann", PASSWORD)
    assert services.login("ann", services.reset_password(user)).user == user
    with pytest.raises(errors.WrongCredentials):
        services.login("ann", PASSWORD)
    with pytest.raises(errors.InvalidToken):
        tokens.authenticate(key)


@pytest.mark.django_db
def test_a_reset_name_is_neutral():
    key, user = services.register("Rude", PASSWORD)
    services.reset_name(user)
    assert tokens.authenticate(key).name.startswith("Player ")


@pytest.mark.django_db
def test_createsuperuser_follows_the_same_username_rules(monkeypatch):
    monkeypatch.setenv("DJANGO_SUPERUSER_PASSWORD", PASSWORD)
    call_command("createsuperuser", "--noinput", "--username=Root", stdout=io.StringIO())
    user = services.login("root", PASSWORD).user
    assert (user.is_superuser, user.is_staff, user.guest, user.name) == (True, True, False, "Root")
    with pytest.raises(CommandError, match="already taken"):
        call_command("createsuperuser", "--noinput", "--username=ROOT")
    with pytest.raises(CommandError, match="looks too much like"):
        call_command("createsuperuser", "--noinput", "--username=r00t")
