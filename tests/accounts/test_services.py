import io
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.core.exceptions import ValidationError
from django.core.management import CommandError, call_command
from django.db import connection

from accounts import errors, services, tokens
from accounts.models import User
from accounts.validation import clean_name, validate_username
from config.settings import PASSWORD_HASHERS
from tests.accounts.support import PASSWORD


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("\u3000山田 太郎 ", "山田 太郎"),
        ("\ufeffAnn\n", "Ann"),
        ("e\u0301" * 24, "é" * 24),
        ("👩\u200d👩\u200d👧", "👩\u200d👩\u200d👧"),
        ("مریم\u200cجان", "مریم\u200cجان"),
        ("<b>=1+1</b>", "<b>=1+1</b>"),
    ],
)
def test_names_in_any_script_are_kept(typed, name):
    assert clean_name(typed) == name


@pytest.mark.parametrize(
    "typed",
    ["", " ", "x" * 25, "a\nb", "a\x00", "a\u202eb", "a\u2066", "\u3164", "\u200d", "a\ud800"],
    ids=ascii,
)
def test_blank_long_and_misleading_names_are_refused(typed):
    with pytest.raises(ValidationError):
        clean_name(typed)


@pytest.mark.parametrize("typed", ["", "a b", "x" * 65, "ann\u200b", "ann\ufe0f", "ann\u034f", "<"])
def test_usernames_hold_nothing_invisible(typed):
    with pytest.raises(ValidationError):
        validate_username(typed)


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
def test_outside_tests_a_password_is_hashed_at_full_cost(settings):
    settings.PASSWORD_HASHERS = PASSWORD_HASHERS
    user = services.register("ann", PASSWORD).user
    algorithm, iterations, _, _ = User.objects.get().password.split("$")
    assert algorithm == "pbkdf2_sha256"
    assert int(iterations) >= 1_000_000
    assert services.login("ann", PASSWORD).user == user


@pytest.mark.django_db
def test_an_email_address_is_not_shown_as_the_name():
    assert services.register("mio@example.com", PASSWORD).user.name == "mio"


def test_one_of_a_race_for_a_username_wins(transactional_db):
    def attempt(_):
        try:
            return services.register("ann", PASSWORD)
        except errors.UsernameTaken:
            return None
        finally:
            connection.close()

    with ThreadPoolExecutor(6) as pool:
        assert len([won for won in pool.map(attempt, range(6)) if won]) == 1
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
