"""Two people find, invite, follow and block each other, and play a slow game."""

import secrets

import pytest
from playwright.sync_api import expect

from tests.browser.helpers import DESKTOP, duel, started_room
from tests.browser.test_inbox import HIDE
from tests.browser.test_talk import BUBBLES_STAY

pytestmark = pytest.mark.slow


def row(visitor, list_, name):
    people = visitor.page.get_by_role("region", name=list_).get_by_role("listitem")
    return people.filter(has_text=name)


def press(scope, name):
    scope.get_by_role("button", name=name, exact=True).click()


def lose_the_answer(route):
    route.fetch()
    route.abort()


def test_a_host_finds_and_invites_a_player_who_declines_and_then_accepts(visit, new_player):
    name = f"Zoë <b>{secrets.token_hex(3)}"
    ann, zoe = new_player("Ann"), new_player(name, account=True)
    game = ann.post("/games", mode="online", seats=2, turn_seconds=600)["id"]
    host, guest = visit(f"/g/{game}", player=ann), visit(f"/g/{game}", player=zoe)

    def invite():
        host.button("Invite a player").click()
        host.page.get_by_role("searchbox").fill(name.replace("ë", "e").upper())
        press(row(host, "Results", name), "Invite")
        expect(host.page.locator(".seat-list li").last).to_contain_text(f"{name}Invited")
        guest.sees("Ann invited you")

    host.button("Invite a player").click()
    host.check_screen()
    host.button("Close").click()
    invite()
    guest.check_screen()
    host.button("Withdraw").click()
    guest.sees("You are watching")
    invite()
    guest.confirm("No, thanks")
    guest.page.wait_for_url("/")
    guest.page.go_back()
    invite()
    guest.button("Join").click()
    expect(host.page.locator(".seat-list li").last).to_have_text(f"{name}Remove")
    expect(guest.button("Start game")).to_have_count(0)


def test_following_and_blocking_from_a_games_end_decide_who_may_invite(visit, new_player):
    ann, bob = new_player("Ann"), new_player("Bob")
    game = started_room(ann, bob, dice=1, rules={"first_opener": "host"})
    hers, his = visit(f"/g/{game}", player=ann), visit(f"/u/{ann.id}", player=bob, viewport=DESKTOP)
    hers.sees("Your turn")
    ann.post(f"/games/{game}/call", quantity=2, face=6)
    bob.post(f"/games/{game}/challenge")
    hers.button("Players").click()
    hers.button("Follow").click()
    expect(hers.button("Unfollow")).to_be_visible()
    hers.check_screen()
    hers.confirm("Block Bob")
    hers.sees("Blocked")

    his.expect_errors("403 .*/invitations")
    his.check_screen()
    his.button("Invite").click()
    his.button("Send invitation").click()
    his.sees("not taking invitations from you")
    assert bob.get("/games", status="lobby")["results"] == []

    hers.page.goto("/people")
    press(row(hers, "Blocked", "Bob"), "Unblock")
    expect(hers.button("Follow")).to_be_visible()
    with hers.page.expect_response("**/me/privacy"):
        hers.page.get_by_label("Invitations only from people I follow").check()
    hers.page.reload()
    expect(hers.page.get_by_label("Invitations only from people I follow")).to_be_checked()
    hers.expect_errors("ERR_FAILED .*/following/")
    hers.page.route("**/me/following/*", lose_the_answer, times=1)
    press(row(hers, "Recent opponents", "Bob"), "Follow")
    expect(hers.button("Unfollow")).to_be_visible()
    hers.check_screen()

    his.button("Send invitation").click()
    assert ann.get(f"/games/{his.game}")["can_join"]


def test_a_slow_game_shows_each_player_the_reveal_in_their_own_time(visit, new_player):
    ann, bob = new_player("Ann"), new_player("Bob")
    hers = visit(f"/g/{duel(ann, bob)}", player=ann)
    hers.button("Details").click()
    hers.button("Invite").click()
    hers.page.get_by_label("Slow game").check()
    hers.choose("Time per turn", "3 days")
    hers.check_screen()
    hers.button("Send invitation").click()
    hers.sees("Nobody needs to wait here")
    hers.check_screen()
    game = hers.game

    his = visit(f"/g/{game}", player=bob)
    his.sees("3 days per turn")
    his.button("Join").click()
    his.button("Start game").click()
    expect(hers.page.get_by_role("timer")).to_have_text("Time left 2d")
    hers.check_screen()
    hers.page.goto("/rules")
    ann.post(f"/games/{game}/call", quantity=10, face=1)
    his.button("Challenge & reveal").click()
    expect(his.page.get_by_role("dialog", name="Round 1")).to_contain_text("Ann lost a die")
    his.button("Back to the table").click()
    his.page.reload()
    his.sees("Round 2")

    hers.page.go_back()
    missed = hers.page.get_by_role("dialog", name="What you missed")
    expect(missed).to_contain_text("Bob challenged.")
    expect(missed.locator(".hands .die")).to_have_count(10)
    hers.check_screen()
    hers.button("Take my turn").click()
    expect(missed).to_have_count(0)
    expect(his.page.get_by_role("dialog")).to_have_count(0)


def test_talk_in_a_slow_game_waits_for_a_player_who_is_not_looking(visit, new_player):
    ann, bob = new_player("Ann"), new_player("Bob")
    game = started_room(ann, bob, turn_seconds=86400, rules={"first_opener": "host"})
    ann.post(f"/games/{game}/call", quantity=2, face=3)
    ann.post(f"/games/{game}/say", phrase="trust_me")
    bob.post(f"/games/{game}/say", phrase="hello")
    his = visit(f"/g/{game}", player=bob, script=BUBBLES_STAY)
    missed = his.page.get_by_role("dialog", name="What you missed")
    expect(missed.locator("[data-kind=talk]")).to_have_text(["Ann said: “Trust me.”"])
    his.check_screen()
    his.button("Take my turn").click()

    ann.post(f"/games/{game}/say", phrase="are_you_sure")
    expect(his.page.locator(".opponents .bubble")).to_have_text("Are you sure?")
    expect(missed).to_have_count(0)
    his.page.evaluate(HIDE)
    ann.post(f"/games/{game}/say", phrase="good_luck")
    expect(missed.locator("li").last).to_have_text("Ann said: “Good luck!”")
    expect(missed).not_to_contain_text("Trust me")


def test_a_host_withdraws_a_rematchs_held_seat_without_barring_its_player(visit, new_player):
    ann, bob = new_player("Ann"), new_player("Bob")
    rematch = ann.post(f"/games/{duel(ann, bob)}/rematch")["id"]
    host = visit(f"/g/{rematch}", player=ann)
    host.button("Withdraw").click()
    expect(host.button("Invite a player")).to_be_visible()
    assert bob.get(f"/games/{rematch}")["kicked"] is False
