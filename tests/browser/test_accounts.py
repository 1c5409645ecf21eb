"""Recovery codes, merging, devices and data, as a player with two devices meets them."""

import json
import secrets

import pytest
from playwright.sync_api import expect

from tests.browser.helpers import DESKTOP, duel, started_room

pytestmark = pytest.mark.slow

PASSWORD, NEW_PASSWORD = "five sixes, honestly", "only two, actually"
FIREFOX = "Mozilla/5.0 (X11; Linux x86_64; rv:128.0) Gecko/20100101 Firefox/128.0"
# A browser that agrees to keep the site's storage the second time that it is asked.
RELUCTANT_STORAGE = """if (isSecureContext) {
  const asked = () => Number(sessionStorage.asked ?? 0);
  navigator.storage.persisted = async () => asked() > 1;
  navigator.storage.persist = async () => (sessionStorage.asked = asked() + 1) > 1;
}"""


def lose_the_answer(route):
    route.fetch()
    route.abort()


def downloaded(visitor, button):
    with visitor.page.expect_download() as download:
        visitor.button(button).click()
    return download.value.path().read_text()


def test_a_code_from_registering_recovers_the_account_on_another_device(visit, new_player):
    username = f"u{secrets.token_hex(6)}"
    phone = visit("/account?next=/", player=new_player())
    phone.submit("Create account", username=username, password=PASSWORD)
    code = phone.page.locator(".new-code code").inner_text()
    phone.check_screen()
    expect(phone.page.locator(".devices li")).to_have_count(1)
    assert f"Recovery code: {code}" in downloaded(phone, "Download")
    phone.button("I have saved it").click()
    phone.page.wait_for_url(f"{phone.origin}/")
    assert code not in phone.page.evaluate("JSON.stringify([localStorage, history.state])")
    phone.page.goto("about:blank")  # An open page would learn of the logout by itself, too soon.

    laptop = visit("/account", viewport=DESKTOP, user_agent=FIREFOX)
    laptop.link("Forgot your password?").click()
    laptop.page.reload()
    laptop.expect_errors("(401|ERR_FAILED).*/recover")
    laptop.submit("Recover account", username=username, code=code[:-1], password=NEW_PASSWORD)
    expect(laptop.page.get_by_role("alert")).to_contain_text("16 letters and digits")
    laptop.check_screen()
    laptop.page.route("**/auth/recover", lose_the_answer, times=1)
    laptop.submit("Recover account", code=code.lower().replace("-", " "))
    assert laptop.page.locator(".new-code code").inner_text() != code

    phone.expect_errors("401")
    phone.page.goto("/account")
    phone.sees("You were logged out on this device.")
    phone.submit("Log in", username=username, password=NEW_PASSWORD)
    phone.sees("Yours was made on")
    others = phone.page.locator(".devices li", has_text="Firefox on Linux")
    expect(others).to_have_count(2)  # One is the sign-in whose answer was lost.
    laptop.page.goto("about:blank")
    others.first.get_by_role("button").click()
    phone.page.get_by_role("dialog").get_by_role("button", name="Sign out").click()
    expect(others).to_have_count(1)
    laptop.expect_errors("401")
    laptop.page.goto("/account")
    laptop.sees("You were logged out on this device.")

    assert json.loads(downloaded(phone, "Download my data"))["user"]["username"] == username
    phone.button("Delete account").click()
    phone.expect_errors("400.*/me")
    phone.submit("Delete account", password=PASSWORD)
    expect(phone.page.get_by_role("alert")).to_contain_text("not your current password")
    phone.check_screen()
    phone.submit("Delete account", password=NEW_PASSWORD)
    phone.sees("Account deleted")


def test_a_guest_is_offered_an_account_and_logs_in_with_their_seat(visit, new_player):
    guest, rival, member = new_player("Mio"), new_player("Bo"), new_player("Cy", account=True)
    for _ in range(2):
        duel(guest, rival)
    visitor = visit("/account", player=guest, script=RELUCTANT_STORAGE)
    visitor.sees("Safari does after a week")
    visitor.button("Ask the browser again").click()
    visitor.sees("has granted persistent storage")
    with visitor.page.expect_response("**/games?status=finished*"):
        visitor.link("Liar’s Dice").click()
    expect(visitor.link("Create an account")).to_have_count(0)

    duel(guest, rival)
    visitor.page.reload()
    visitor.sees("An account keeps them")
    visitor.check_screen()
    visitor.button("Not now").click()
    expect(visitor.link("Create an account")).to_have_count(0)
    assert visitor.page.evaluate("sessionStorage.asked") == "2"

    game = started_room(rival, guest, rules={"first_opener": "host"})
    table = visitor.context.new_page()
    table.goto(f"/g/{game}")
    expect(table.locator(".hand .die")).to_have_count(5)
    visitor.page.goto("/account")
    expect(visitor.page.get_by_label("Bring my guest games")).to_be_checked()
    visitor.submit("Log in", **member.login)
    visitor.sees("You are logged in")
    assert guest.http.get("/me").status_code == 401
    rival.post(f"/games/{game}/call", quantity=1, face=2)
    expect(table.get_by_role("button", name="Challenge")).to_be_enabled()
    expect(table.locator(".notices")).to_have_text("")
    assert rival.get(f"/games/{game}")["seats"][1]["name"] == "Cy"
    assert len(member.get("/games")["results"]) == 4
