"""What the operator sets, as a player sees it."""

import re
from base64 import b32decode

import pytest
from django_otp.oath import totp
from playwright.sync_api import expect

from tests.browser.helpers import DESKTOP, started_room

pytestmark = pytest.mark.slow

NEWS = "<b>Down</b> at nine. " + "long" * 30
# Playwright's own `fill` takes minutes over thousands of lines.
PASTE = """(field, text) => {
  field.value = text;
  field.dispatchEvent(new Event("input"));
  return field.validationMessage;
}"""
CLICK_TWICE = """(button) => {
  const sent = [];
  addEventListener("submit", (event) => sent.push(!event.defaultPrevented));
  button.click();
  button.click();
  return sent;
}"""


@pytest.fixture
def set_site(moderate, live_stack):
    yield lambda **fields: moderate("from games.models.site import Site", f"Site.write(**{fields})")
    live_stack.sql("DELETE FROM games_site RETURNING id")


def test_an_open_page_hears_of_an_announcement_and_of_maintenance(visit, set_site):
    visitor = visit("about:blank", clock=True)  # Any page of ours would ask for the status too.
    page = visitor.page
    with page.expect_response("**/status") as first:
        page.goto("/new/computer")
    first.value.finished()
    set_site(announcement=NEWS, accepting_games=False, operator_name="Dice Club", terms="Be kind.")
    page.clock.fast_forward(60_000)
    visitor.sees(NEWS)
    visitor.sees("Running games go on")
    visitor.check_screen()

    visitor.expect_errors("503")
    page.locator("form button[type=submit]").click()
    visitor.sees("No new game can start during maintenance")
    assert len([each for each in visitor.sent("/games") if each.method == "POST"]) == 1

    visitor.button("Dismiss the announcement").click()
    page.goto("/privacy")
    for text in ("Dice Club", "Be kind.", "Running games go on"):
        visitor.sees(text)
    expect(page.get_by_text(NEWS)).to_have_count(0)
    set_site(announcement="We are back.", accepting_games=True)
    page.clock.fast_forward(60_000)
    visitor.sees("We are back.")
    expect(page.get_by_text("Running games go on")).to_have_count(0)


def test_an_announcement_moves_no_control_and_can_be_made_again(visit, new_player, set_site):
    def announce(text):
        set_site(announcement=text)
        with page.expect_response("**/status") as answer:
            page.clock.fast_forward(60_000)
        answer.value.finished()
        visitor.sees("Connected")  # A minute's silence has made the table connect again.

    ann = new_player("Ann")
    game = started_room(ann, new_player("Bob"), rules={"first_opener": "host"})
    visitor = visit(f"/g/{game}", player=ann, clock=True)
    page = visitor.page
    visitor.sees("Connected")
    before = visitor.box(page.locator(".dock"))
    announce(NEWS)
    visitor.sees(NEWS)
    assert visitor.box(page.locator(".dock")) == before
    visitor.button("Dismiss the announcement").click()
    announce("")
    page.wait_for_function("() => localStorage['liarsdice.dismissedAnnouncement']?.[0] !== '\"'")
    announce(NEWS)
    visitor.sees(NEWS)


@pytest.fixture
def admin_page(visit, new_player, live_stack):
    """Open a page of the admin as a new superuser."""

    def open_page(path):
        root = new_player("Root", account=True)
        appoint = "UPDATE accounts_user SET is_staff = true, is_superuser = true WHERE id = %s"
        live_stack.sql(f"{appoint} RETURNING id", [root.id])
        page = visit(path, viewport=DESKTOP).page
        for name, value in root.login.items():
            page.locator(f"[name={name}]").fill(value)
        page.keyboard.press("Enter")
        page.wait_for_url(path)
        return page

    return open_page


def test_a_double_click_does_not_lose_the_backup_codes(admin_page):
    page = admin_page("/admin/two-factor/")
    key = b32decode(page.locator(".op-key").inner_text().replace(" ", ""))
    page.locator("[name=code]").fill(f"{totp(key):06}")
    assert page.get_by_role("button", name="Turn on").evaluate(CLICK_TWICE) == [True, False]
    expect(page.locator("main.op-page")).to_contain_text(re.compile("[a-z2-7]{4}-[a-z2-7]{4}"))
    expect(page.locator("[name=code]")).to_have_count(0)


def test_terms_too_long_to_send_stay_in_their_form(admin_page, set_site):
    page = admin_page("/admin/games/site/1/operator/")
    terms = page.locator("[name=terms]")
    for text in ("規" * 4001, "規\n" * 2401):
        assert "12,000 bytes" in terms.evaluate(PASTE, text)

    longest = {"terms": 4000, "operator_name": 100, "operator_contact": 200, "reason": 500}
    for name, length in longest.items():
        page.locator(f"[name={name}]").fill("規" * length)
    page.locator("[name=confirm]").check()
    page.get_by_role("button", name="Change the details").click()
    expect(page.get_by_text("The details are changed.")).to_be_visible()
