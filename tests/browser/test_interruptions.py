"""The table, the room or the login changes while the player is busy with something else."""

import json
import secrets

import pytest
from playwright.sync_api import expect

from tests.browser.helpers import started_room

pytestmark = pytest.mark.slow

SHOW_THE_TAB = "document.dispatchEvent(new Event('visibilitychange'))"
SEED_KEPT = "(game) => JSON.parse(localStorage['liarsdice.witnessed'] ?? '{}')[game]?.seed"


def test_an_invitation_says_that_the_game_started_meanwhile(visit, new_player):
    host = new_player()
    room = host.post("/games", mode="online", turn_seconds=600)
    visitor = visit(f"/r/{room['code']}")
    visitor.expect_errors("409.*/join")
    expect(visitor.button("Join")).to_be_visible()
    host.post(f"/games/{room['id']}/start")
    visitor.button("Join").click()
    visitor.sees("This game has already started.")
    visitor.link("Watch").click()
    visitor.sees("You are watching")


def test_a_seed_is_given_up_with_its_seat_and_drawn_again(visit, new_player):
    host, player = new_player(), new_player()
    room = host.post("/games", mode="online", turn_seconds=600)
    game, seeds = room["id"], []
    visitor = visit("/privacy", player=player)

    def sit_down():
        # As quick play does: a seat, but no seed.
        player.post(f"/rooms/{room['code']}/join")
        visitor.page.goto(f"/g/{game}")
        seeds.append(visitor.page.wait_for_function(SEED_KEPT, arg=game).json_value())

    sit_down()
    visitor.button("Leave").click()
    visitor.sees("Play with people")
    sit_down()
    assert host.post(f"/games/{game}/start")["seeds"][1] == seeds[1] != seeds[0]


def test_departures_leave_a_small_phone_its_hand_and_controls(visit, new_player):
    player, others = new_player(), [new_player() for _ in range(5)]
    game = started_room(player, *others)
    visitor = visit(f"/g/{game}", player=player)
    others[0].post(f"/games/{game}/leave")
    visitor.sees("A player left.")
    visitor.button("Close").click()
    for other in others[1:4]:
        other.post(f"/games/{game}/leave")
    visitor.sees("4 players are gone.")
    assert visitor.overflow() == {"x": 0, "y": 0}


def test_a_player_whose_login_ended_is_asked_to_log_in(visit, new_player):
    player = new_player()
    visitor = visit(f"/g/{started_room(player, new_player())}", player=player)
    visitor.expect_errors("401")
    visitor.sees("Connected")
    player.http.post("/auth/logout").raise_for_status()
    visitor.page.evaluate(SHOW_THE_TAB)
    visitor.sees("You are watching")
    expect(visitor.page.locator(".notices")).to_contain_text("no longer logged in")
    expect(visitor.link("Log in")).to_be_visible()


def test_a_table_that_could_not_load_does_so_when_the_network_returns(visit, new_player):
    player = new_player()
    player.start()
    visitor = visit("/", player=player, clock=True)
    visitor.expect_errors("ERR_INTERNET_DISCONNECTED")
    expect(visitor.link("Continue")).to_be_visible()
    visitor.context.set_offline(True)
    visitor.link("Continue").click()
    for _ in range(200):
        if visitor.button("Try again").count():
            break
        visitor.page.clock.run_for(1000)
    visitor.sees("The server cannot be reached.")
    visitor.context.set_offline(False)
    visitor.sees("Your turn: pick a face")


def test_a_late_next_round_is_not_an_error(visit, new_player):
    player = new_player()
    game = player.start(mode="pass_and_play")
    player.post(f"/games/{game}/call", quantity=1, face=2)
    player.post(f"/games/{game}/challenge")
    visitor = visit(f"/g/{game}", player=player)
    visitor.expect_errors("409.*/continue")

    def overtake(route):
        player.post(f"/games/{game}/continue")
        route.continue_()

    visitor.page.route("**/continue", overtake)
    visitor.button("Next round").click()
    visitor.sees("take the device")
    assert visitor.page.locator(".toast").inner_text() == ""


def test_a_game_whose_rematch_is_over_can_be_played_again(visit, new_player):
    player = new_player()
    game = player.start(seats=3, dice=2)
    visitor = visit(f"/g/{game}", player=player)
    visitor.sees("Your turn: pick a face")
    player.post(f"/games/{game}/leave")
    follow_up = player.post(f"/games/{game}/rematch")["id"]
    player.post(f"/games/{follow_up}/leave")
    visitor.button("Rematch").click()
    expect(visitor.page.locator(".hand .die")).to_have_count(2)
    visitor.sees("3 players")
    assert visitor.game not in (game, follow_up)


def test_a_registration_and_a_new_password_survive_a_lost_answer(visit, new_player):
    visitor = visit("/account")
    visitor.expect_errors("ERR_FAILED")

    def lose_the_answer(route):
        route.fetch()
        route.abort()

    for path in ("register", "password"):
        visitor.page.route(f"**/auth/{path}", lose_the_answer, times=1)
    username = f"u{secrets.token_hex(6)}"
    visitor.submit("Create account", username=username, password="five sixes, honestly")
    visitor.sees(f"You are logged in as {username}.")
    visitor.submit("Change password", old="five sixes, honestly", new="only two, actually")
    visitor.sees("Password changed")
    assert [len(visitor.sent(path)) for path in ("/register", "/password")] == [2, 2]
    new_player().post("/auth/login", username=username, password="only two, actually")


def test_a_table_goes_back_with_a_server_that_was_restored_from_a_backup(visit, new_player):
    player = new_player()
    game = started_room(player, new_player())
    path = f"/games/{game}"
    events = player.get(f"{path}/events")["results"]
    backup = {"events": events, "outcomes": [], "game": player.get(path), "reset": True}
    player.post(f"{path}/call", quantity=1, face=2)
    visitor = visit(f"/g/{game}", player=player)
    visitor.sees("One two")
    frame = f"data: {json.dumps(backup)}\n\n"
    visitor.page.route("**/stream?*", lambda route: route.fulfill(body=frame))
    visitor.page.evaluate(SHOW_THE_TAB)
    visitor.sees("Your turn: pick a face")
    expect(visitor.page.locator(".call-list li")).to_have_count(0)
