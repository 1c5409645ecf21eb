"""What the screens say of a player who ran out of time, was removed, or left."""

import pytest
from playwright.sync_api import expect

from tests.browser.helpers import started_room, wait_until

pytestmark = pytest.mark.slow


def test_a_move_made_when_time_ran_out_is_told_as_a_cpus(visit, new_player):
    rival, player = new_player("Rival"), new_player()
    game = started_room(
        rival, player, dice=1, turn_seconds=5, preset="basic", rules={"first_opener": "host"}
    )
    rival.post(f"/games/{game}/call", quantity=2, face=6)  # The highest call must be challenged.
    running = player.get(f"/games/{game}")
    visitor = visit("/privacy", player=player)
    visitor.page.route(f"**/games/{game}", lambda route: route.fulfill(json=running), times=1)
    visitor.page.goto(f"/g/{game}")
    visitor.sees("Rival called two sixes. A CPU (for you) challenged.")
    expect(visitor.page.locator(".announcer")).to_contain_text("A CPU (for you) challenged.")
    visitor.link("Replay").click()
    visitor.page.get_by_role("slider").fill("2")
    expect(visitor.page.locator(".commentary-head")).to_have_text("A CPU (for you) challenged.")


def test_a_removed_player_is_told_so_even_after_a_reload(visit, new_player, moderate):
    player = new_player()
    game = started_room(new_player(), player)
    visitor = visit(f"/g/{game}", player=player)
    visitor.sees("Connected")
    moderate(f"store.execute({game!r}, HandToCpu(1))")
    visitor.sees("You were removed from this game")
    visitor.page.reload()
    visitor.sees("You were removed from this game")


def test_a_seat_that_a_cpu_won_is_a_loss_on_every_page(visit, new_player):
    ann, bo = new_player("Ann"), new_player("Bo")
    # The highest call must be challenged, and Bo can see that it is false unless he holds a six.
    while True:
        game = started_room(bo, ann, dice=1, preset="basic", rules={"first_opener": "host"})
        if bo.get(f"/games/{game}")["hand"] != [6]:
            break
    ann.post(f"/games/{game}/leave")
    leaver, stayer = (visit(f"/g/{game}", player=player) for player in (ann, bo))
    leaver.sees("You left this game")
    stayer.sees("Your turn")
    bo.post(f"/games/{game}/call", quantity=2, face=6)
    wait_until(lambda: bo.get(f"/games/{game}")["winner"] == 1)

    for _ in ("the table", "the replay"):
        leaver.sees("A CPU won in your place")
        leaver.sees("It counts as a loss for you.")
        stayer.sees("A CPU won in place of Ann")
        expect(leaver.page.locator(".confetti")).to_have_count(0)
        for visitor in (leaver, stayer):
            visitor.page.reload()
    leaver.page.get_by_role("slider").press("End")
    expect(leaver.page.locator(".stage-tag").last).to_have_text("Forfeited")

    leaver.page.goto("/history")
    row = leaver.page.locator(".game-row").first
    expect(row).to_contain_text("Lost")
    expect(row).to_contain_text("A CPU won in your place")
    expect(row.locator(".game-company")).to_have_text("vs Bo")
    stayer.page.goto("/history")
    expect(stayer.page.locator(".game-row").first).to_contain_text("A CPU won in place of Ann")
