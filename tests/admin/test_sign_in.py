"""An operator's own login: the second factor, and changing the password."""

import base64
import io
from types import SimpleNamespace

import pytest
from django.contrib.auth.management.commands import changepassword
from django.core.management import CommandError, call_command
from django.test import Client
from django_otp.oath import TOTP
from django_otp.plugins.otp_static.models import StaticDevice, StaticToken
from django_otp.plugins.otp_totp import models as totp

from accounts import recovery, two_factor
from accounts import services as accounts
from accounts.models import RecoveryCode
from tests.accounts.support import PASSWORD, api, problem
from tests.admin.support import page, text_of

PAGE = "/admin/two-factor/"


@pytest.fixture
def app(clock, monkeypatch):
    """An authenticator app, which knows only the key that the page showed."""
    monkeypatch.setattr(totp, "time", SimpleNamespace(time=lambda: clock.now.timestamp()))

    def next_code():
        clock.skip(seconds=30)
        maker = TOTP(base64.b32decode(app.key.replace(" ", "")))
        maker.time = clock.now.timestamp()
        return f"{maker.token():06}"

    app = SimpleNamespace(next_code=next_code)
    return app


def set_up(browser, app):
    app.key = browser.get(PAGE).context_data["key"]
    return browser.post(PAGE, {"code": app.next_code()}).context_data["codes"]


def log_in(user):
    browser = Client()
    browser.post("/admin/login/", {"username": user.username, "password": PASSWORD})
    return browser


def is_in(browser):
    return browser.get("/admin/games/game/").status_code == 200


def test_once_it_is_on_a_password_alone_opens_nothing(superuser, app, bob, game):
    earlier = log_in(superuser)
    assert superuser.browser.get(PAGE).context_data["key"] == earlier.get(PAGE).context_data["key"]
    assert is_in(earlier)  # A set-up that is only begun locks nobody out.
    set_up(superuser.browser, app)
    assert is_in(superuser.browser)
    for browser in (earlier, log_in(superuser)):
        for url in ("/admin/", "/admin/password_change/", "/admin/search/?s=a", page(bob)):
            assert browser.get(url)["Location"].startswith(PAGE), url
        browser.post(page(game, "void"), {"reason": "x", "confirm": 1})
        browser.post(PAGE, {"wish": "turn_off"})
        assert app.key not in text_of(browser.get(PAGE))
    assert (bob.played.get().game.status, two_factor.is_on(superuser)) == ("playing", True)

    code = app.next_code()
    answer = earlier.post(f"{PAGE}?next={page(bob)}", {"code": f"{code[:3]} {code[3:]}"})
    assert (answer["Location"], is_in(earlier)) == (page(bob), True)
    assert earlier.post(PAGE, {"code": code})["Location"] == "/admin/"  # A double click.
    assert "has been used" in text_of(log_in(superuser).post(PAGE, {"code": code}))


def test_a_backup_code_works_once_as_people_type_it(moderator, app):
    codes = set_up(moderator.browser, app)
    assert len(set(codes)) == two_factor.BACKUP_CODES
    typed = f" {codes[0].upper().replace('O', '0').replace('-', '－')} "
    first, second = log_in(moderator), log_in(moderator)
    assert first.post(f"{PAGE}?next=//dice.test/", {"code": typed})["Location"] == "/admin/"
    second.post(PAGE, {"code": typed})
    assert (is_in(first), is_in(second)) == (True, False)
    assert "9 backup codes left" in text_of(first.get(PAGE))

    fresh = first.post(PAGE, {"wish": "new_codes", "code": app.next_code()}).context_data["codes"]
    assert "is wrong" in text_of(second.post(PAGE, {"code": codes[1]}))
    app.next_code()
    second.post(PAGE, {"code": fresh[0]})
    assert is_in(second)


def test_each_wrong_code_doubles_the_wait_even_for_a_right_one(moderator, app, clock):
    set_up(moderator.browser, app)
    browser = log_in(moderator)
    for failures in range(7):
        clock.skip(seconds=2**failures)
        assert "is wrong" in text_of(browser.post(PAGE, {"code": "1"}))
    assert "wait 34 more seconds" in text_of(
        log_in(moderator).post(PAGE, {"code": app.next_code()})
    )
    clock.skip(seconds=5)
    browser.post(PAGE, {"code": app.next_code()})
    assert is_in(browser)


def test_the_setting_leads_every_operator_to_the_set_up(moderator, app, settings, ann):
    settings.REQUIRE_TWO_FACTOR = True
    assert "requires it" in text_of(moderator.browser.get("/admin/", follow=True))
    assert "is wrong" in text_of(moderator.browser.post(PAGE, {"code": "abc"}))
    assert not is_in(moderator.browser)
    set_up(moderator.browser, app)
    assert is_in(moderator.browser)
    moderator.browser.post(PAGE, {"wish": "turn_off", "code": app.next_code()})
    assert not is_in(moderator.browser)

    player = Client()
    player.force_login(ann)
    for outsider in (player, Client()):
        assert outsider.get(PAGE)["Location"].startswith("/admin/login/")


def test_turning_it_off_takes_a_code_and_ends_the_other_sessions(moderator, superuser, app):
    set_up(moderator.browser, app)
    waiting = log_in(moderator)
    moderator.browser.post(PAGE, {"wish": "turn_off", "code": "abcd-efgh"})
    assert two_factor.is_on(moderator)
    moderator.browser.post(PAGE, {"wish": "turn_off", "code": app.next_code()})
    browsers = [moderator.browser, waiting, log_in(moderator), superuser.browser]
    assert list(map(is_in, browsers)) == [True, False, True, True]


def test_the_command_resets_it_and_ends_every_session(moderator, app):
    set_up(moderator.browser, app)
    call_command("reset_two_factor", moderator.username.upper(), stdout=io.StringIO())
    assert (is_in(moderator.browser), is_in(log_in(moderator))) == (False, True)
    for username, cause in ((moderator.username, "has not set up"), ("nobody", "no user")):
        with pytest.raises(CommandError, match=cause):
            call_command("reset_two_factor", username)


def test_an_erasure_takes_the_keys_too(moderator, app):
    set_up(moderator.browser, app)
    accounts.erase(moderator)
    assert not any(model.objects.exists() for model in (totp.TOTPDevice, StaticDevice, StaticToken))


def test_a_new_password_ends_the_tokens_however_it_is_set(moderator, bob, monkeypatch):
    def has_ended(token):
        return problem(api(token).get("/api/v1/me"), 401, "not_authenticated")

    token, new = accounts.login(moderator.username, PASSWORD).token, PASSWORD[::-1]
    assert is_in(log_in(moderator))
    assert api(token).get("/api/v1/me").status_code == 200
    form = {"old_password": PASSWORD, "new_password1": new, "new_password2": new}
    moderator.browser.post("/admin/password_change/", form)
    assert has_ended(token)
    assert is_in(moderator.browser)

    token = accounts.login(moderator.username, new).token
    recovery.issue(accounts.authenticate(moderator.username, new), new)
    monkeypatch.setattr(changepassword.getpass, "getpass", lambda prompt: PASSWORD)
    call_command("changepassword", moderator.username, stdout=io.StringIO())
    assert has_ended(token)
    assert not RecoveryCode.objects.exists()
    assert bob.api.get("/api/v1/me").status_code == 200
