"""The inbox and notifications. The browser's push service is replaced by a stand-in on loopback."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.helpers import DESKTOP, duel, started_room, wait_until
from tests.support.push import PushService

pytestmark = pytest.mark.slow

HOST_OPENS = {"rules": {"first_opener": "host"}}
DAY = 86400
HIDE = """() => {
  Object.defineProperty(document, "hidden", { value: true, configurable: true });
  document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
}"""
# The real `subscribe` would call the real service, and a headless browser refuses every permission.
FAKE_PUSH = """if (window.PushManager) {
  const subscription = (key) => ({
    options: { applicationServerKey: Uint8Array.from(atob(key), (c) => c.charCodeAt(0)).buffer },
    toJSON: () => (%s),
    unsubscribe: async () => delete localStorage.key_used,
  });
  PushManager.prototype.getSubscription = async () =>
    localStorage.key_used ? subscription(localStorage.key_used) : null;
  PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
    if (window.unreachable) throw new DOMException("push service error", "AbortError");
    localStorage.key_used = applicationServerKey.replaceAll("-", "+").replaceAll("_", "/");
    return subscription(localStorage.key_used);
  };
  Object.defineProperty(Notification, "permission", { get: () => localStorage.asked ?? "default" });
  Notification.requestPermission = async () => (localStorage.asked = "granted");
}"""
# In the service worker: hand it a push, tap the notification, and say what it did.
PUSH_AND_TAP = """async (data) => {
  const done = [], work = [];
  ExtendableEvent.prototype.waitUntil = (promise) => work.push(promise);
  registration.showNotification = async (title, options) => done.push({ title, ...options });
  clients.openWindow = async (url) => done.push(`opened ${url}`);
  WindowClient.prototype.focus = async () => done.push("focused");
  dispatchEvent(new PushEvent("push", { data }));
  const notification = { ...done[0], close: () => done.push("closed") };
  dispatchEvent(Object.assign(new ExtendableEvent("notificationclick"), { notification }));
  await Promise.all(work);
  return done;
}"""


def bell(page):
    return page.get_by_role("link", name=re.compile("waiting for you"))


def waiting(page):
    return page.get_by_role("region", name="Waiting for you").get_by_role("link")


def test_two_players_take_turns_and_meet_again_through_their_inboxes(visit, new_player):
    ann, bob = new_player("Ann"), new_player("Bob")
    ann.start(mode="computer")  # Nobody waits in this one.
    anns, bobs = visit("/", player=ann), visit("/rules", player=bob, viewport=DESKTOP)
    game = started_room(ann, bob, turn_seconds=DAY, **HOST_OPENS)
    expect(waiting(anns.page)).to_have_text([re.compile("Your turn vs Bob .* Move by")])
    expect(anns.link("Continue")).to_have_count(1)
    expect(anns.page).to_have_title("(1) Liar’s Dice")
    anns.page.set_viewport_size({"width": 320, "height": 640})
    anns.check_screen()
    assert anns.overlaps() == []
    assert anns.page.locator(".site-header").bounding_box()["height"] < 60

    waiting(anns.page).click()
    expect(anns.page.locator(".hand .die").first).to_be_visible()
    expect(bell(anns.page)).to_have_count(0)
    expect(bell(bobs.page)).to_have_count(0)
    anns.press("2", "Enter")
    expect(bell(bobs.page)).to_have_accessible_name("1 game is waiting for you")

    ann.post(f"/games/{duel(ann, bob)}/rematch")
    lobby = ann.post("/games", mode="online")["id"]
    ann.post(f"/games/{lobby}/invitations", user=bob.id)
    expect(bell(bobs.page)).to_have_text("3")
    bell(bobs.page).click()
    texts = ["Your turn vs Ann", "Ann invites you", "A rematch\\? vs Ann"]
    expect(waiting(bobs.page)).to_have_text(list(map(re.compile, texts)))
    bobs.check_screen()
    ann.http.delete(f"/games/{lobby}/invitations/{bob.id}").raise_for_status()
    bob.post(f"/games/{game}/call", quantity=2, face=2)
    expect(waiting(bobs.page)).to_have_text([re.compile("A rematch")])


def test_eight_tabs_share_one_stream_and_another_takes_over(visit, new_player):
    ann, bob = new_player("Ann"), new_player("Bob")
    visitor = visit("/rules", player=ann)
    tabs = [visitor.page]
    for _ in range(7):  # With a stream each, the seventh could not load.
        tabs.append(tab := visitor.context.new_page())
        with tab.expect_response("**/me/stream*"):
            tab.goto("/rules")
    started_room(ann, bob, **HOST_OPENS)
    for tab in tabs:
        expect(bell(tab)).to_have_text("1")

    tabs.pop().goto("about:blank")
    started_room(ann, bob, **HOST_OPENS)
    for tab in tabs:
        expect(bell(tab)).to_have_text("2")

    visitor.expect_errors("401.*/me/stream")
    ann.http.post("/auth/logout").raise_for_status()
    for tab in tabs:
        expect(bell(tab)).to_have_count(0)


def test_a_pocketed_phone_is_told_of_its_turn_and_a_tap_opens_the_table(visit, new_player):
    ann, bob = new_player("Ann"), new_player("Bob")
    room = ann.post("/games", mode="online", seats=2, turn_seconds=600, **HOST_OPENS)
    game = bob.post(f"/rooms/{room['code']}/join")["id"]
    with PushService() as service:
        phone = service.device()
        visitor = visit(f"/g/{game}", player=bob, script=FAKE_PUSH % json.dumps(phone.subscription))
        page = visitor.page
        expect(visitor.button("Notify me")).to_be_visible()
        assert page.evaluate("Notification.permission") == "default"
        visitor.check_screen()
        page.evaluate("window.unreachable = true")
        visitor.button("Notify me").click()
        visitor.sees("could not reach its push service")
        page.evaluate("window.unreachable = false")
        visitor.button("Notify me").click()
        visitor.sees("Notifications are on")

        ann.post(f"/games/{game}/start")
        with (
            page.expect_response("**/me/stream?background=true"),
            page.expect_response("**/games/*/stream?*background=true"),
        ):
            page.evaluate(HIDE)
        ann.post(f"/games/{game}/call", quantity=1, face=2)
        wait_until(lambda: phone.requests)
        [push] = phone.pushes
        [worker] = visitor.context.service_workers
        shown, *then = worker.evaluate(PUSH_AND_TAP, json.dumps(push.payload))
        assert (shown["title"], shown["body"]) == ("Your turn", "Liar's Dice with Ann")
        assert page.request.get(shown["icon"]).ok
        assert then == ["closed", "focused"]

        with page.expect_response(lambda answer: answer.request.method == "POST"):
            page.goto("/account")
        assert worker.evaluate(PUSH_AND_TAP, json.dumps(push.payload))[-1] == f"opened /g/{game}"
        visitor.check_screen()
        assert len(bob.get("/me/export")["push_subscriptions"]) == 1
        visitor.button("Turn off").click()
        expect(visitor.button("Notify me")).to_be_visible()
        assert bob.get("/me/export")["push_subscriptions"] == []


def test_over_plain_http_the_inbox_works_and_says_that_push_does_not(
    visit, new_player, home_network
):
    ann, bob = new_player("Ann"), new_player("Bob")
    started_room(ann, bob, turn_seconds=DAY, **HOST_OPENS)
    visitor = visit("/", player=ann, origin=home_network)
    expect(waiting(visitor.page)).to_have_count(1)
    visitor.sees("does not use HTTPS")
    visitor.button("Close").click()
    expect(visitor.page.get_by_text("does not use HTTPS")).to_have_count(0)
    visitor.page.goto("/account")
    visitor.sees("does not use HTTPS")
