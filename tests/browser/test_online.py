import pytest
from playwright.sync_api import expect

from tests.browser.helpers import DESKTOP, Player, started_room, wait_until

MARKUP = "<img src=x><b>Bo</b>"
IN_BACKGROUND = "Object.defineProperty(document, 'hidden', { value: true })"
DISCONNECTED = "ERR_INTERNET_DISCONNECTED"


@pytest.fixture(scope="module", autouse=True)
def absent(live_stack):
    """A player who misses turns in two games while the other tests run."""
    player = Player(live_stack.url)
    yield player, [started_room(player, seats=2, turn_seconds=5) for _ in range(2)]
    player.http.close()


def test_two_browsers_finish_a_game_on_a_home_network_after_one_drops_out(
    visit, home_network, new_player
):
    ann = new_player("Ann")
    host = visit("/new/room", player=ann, origin=home_network, viewport=DESKTOP)
    assert (
        host.page.evaluate("[crypto.randomUUID, crypto.subtle, navigator.clipboard]") == [None] * 3
    )
    host.choose("Seats", "2")
    host.choose("Starting dice", "1")
    host.choose("Seconds per turn", "180")
    host.button("Create room").click()
    game = host.game
    code = ann.get(f"/games/{game}")["code"]
    expect(
        host.page.get_by_role("img", name=f"QR code for {home_network}/r/{code}")
    ).to_be_visible()
    host.button("Copy link").click()
    host.sees("Copied")
    host.page.get_by_label("Your name").fill("")
    host.press("ControlOrMeta+v")
    link = host.page.get_by_label("Your name").input_value()
    assert link == f"{home_network}/r/{code}"

    guest = visit(link, origin=home_network)
    guest.page.get_by_label("Your name").fill(MARKUP)
    guest.check_screen()
    guest.button("Join").click()
    guest.sees("Waiting for the host to start.")
    expect(host.page.locator(".seat-list bdi")).to_have_text(["Ann", MARKUP])
    host.check_screen()
    host.button("Start game").click()
    expect(host.page).to_have_title("● Your turn · Liar’s Dice")
    expect(guest.page).to_have_title("Online · Liar’s Dice")
    expect(guest.page.get_by_role("timer")).to_contain_text("Time left 1")
    assert all(ann.get(f"/games/{game}")["seeds"])
    hand = guest.page.locator(".hand button").get_attribute("aria-label")

    guest.expect_errors(DISCONNECTED)
    guest.context.set_offline(True)
    guest.sees("Offline")
    host.settle()
    host.press("2", "Enter")
    host.sees(f"{MARKUP} to move")
    expect(guest.page.locator(".call-list li")).to_have_count(0)
    guest.context.set_offline(False)
    guest.sees("Connected")
    expect(guest.page.locator(".announcer")).to_have_text("Ann called one two. Your turn.")
    guest.page.reload()
    expect(guest.page.locator(".hand button")).to_have_attribute("aria-label", hand)
    guest.check_screen()

    host.play_to_the_end(guest)
    results = [visitor.page.locator(".winner").inner_text() for visitor in (host, guest)]
    assert results in (["You won!", "Ann won!"], [f"{MARKUP} won!", "You won!"])
    assert host.page.locator("main img").count() == 0

    guest.button("Rematch").click()
    host.button("Join the rematch").click()
    expect(host.page.locator(".seat-list bdi")).to_have_text([MARKUP, "Ann"])


def test_the_host_changes_the_set_up_and_removes_a_player(visit, new_player):
    ann, bob = new_player("Ann"), new_player("Bob")
    room = ann.post("/games", mode="online")
    host = visit(f"/r/{room['code']}", player=ann)
    guest = visit("/join", player=bob)
    guest.page.get_by_label("Room code").fill(f" {room['code'].lower()} ")
    guest.check_screen()
    guest.press("Enter")
    guest.sees("Big talk · 4 players")
    expect(guest.button("Start game")).to_have_count(0)

    host.button("Change set-up").click()
    host.choose("Rules", "Perudo")
    host.page.get_by_role("dialog").get_by_role("button", name="Save").click()
    guest.sees("Perudo · 4 players")
    host.confirm("Remove Bob")
    guest.sees("You were removed from this room")
    guest.page.reload()
    guest.sees("You were removed from this room")

    guest.page.goto(f"/r/{room['code']}")
    guest.sees("You were removed from this room")
    expect(guest.button("Join")).to_have_count(0)


@pytest.mark.slow
def test_many_tabs_leave_connections_free_and_all_stay_current(visit, new_player):
    ann, bob = new_player(), new_player()
    game = started_room(ann, bob)
    visitor = visit(f"/g/{game}", player=ann)
    tabs = [visitor.page]
    for _ in range(6):
        expect(tabs[-1].get_by_text("Connected")).to_be_visible()
        tabs.append(visitor.context.new_page())
        tabs[-1].goto(f"/g/{game}")
    tabs[-1].get_by_role("button", name="Twos").click()
    tabs[-1].get_by_role("button", name="Make call").click()
    for tab in tabs:
        expect(tab.locator(".standing")).to_contain_text("One two")


def test_another_players_seat_can_be_reported(visit, new_player):
    ann, bob, cy = new_player("Ann"), new_player("Bob"), new_player("Cy")
    visitor = visit(f"/g/{started_room(ann, bob, cy, seats=4)}", player=ann)
    visitor.button("Report").click()
    expect(visitor.page.get_by_role("group", name="Player").locator("label")).to_have_text(
        ["Bob", "Cy"]
    )
    visitor.choose("Player", "Cy")
    visitor.choose("Reason", "Stalling")
    visitor.page.get_by_label("What happened?").press_sequentially("2c")
    visitor.check_screen()
    visitor.button("Send report").click()
    visitor.sees("A moderator will look at your report.")
    [report] = visitor.sent("/reports")
    assert report.post_data_json == {"seat": 2, "reason": "stalling", "text": "2c"}
    assert report.response().status == 201
    expect(visitor.button("Make call")).to_be_disabled()


def test_a_move_that_comes_too_late_is_dropped_and_the_table_catches_up(visit, new_player):
    ann, bob = new_player("Ann"), new_player("Bob")
    game = started_room(ann, bob)
    visitor = visit("/privacy", player=ann)
    visitor.expect_errors("ERR_FAILED.*/stream|409.*/call")
    visitor.page.route("**/stream?*", lambda route: route.abort())
    visitor.page.goto(f"/g/{game}")
    visitor.sees("Reconnecting…")
    ann.post(f"/games/{game}/call", quantity=1, face=2)
    bob.post(f"/games/{game}/call", quantity=1, face=3)
    visitor.press("6", "Enter")
    visitor.sees("The game moved on before that arrived.")

    visitor.page.unroute("**/stream?*")
    expect(visitor.page.locator(".standing")).to_contain_text("One three")
    assert len(ann.events(game, "call_made")) == 2


def test_players_are_told_what_moderators_did(visit, new_player, moderate):
    ann, bob, cy = new_player("Ann"), new_player("Bob"), new_player("Cy")
    game = started_room(ann, bob, cy)
    visitor, troll = (visit(f"/g/{game}", player=player) for player in (ann, bob))

    moderate(f"store.execute({game!r}, Freeze())", f"store.execute({game!r}, HandToCpu(2))")
    visitor.sees("A moderator froze this table")
    visitor.sees("A moderator handed a seat to CPU 2.")
    expect(visitor.button("Make call")).to_have_count(0)
    expect(visitor.button("Resume")).to_have_count(0)
    visitor.check_screen()

    troll.expect_errors("403")
    moderate(
        f"ban(User.objects.get(id={bob.id!r}), 'Stalling', datetime(2099, 6, 15, 12, tzinfo=UTC))",
        f"store.execute({game!r}, Void())",
    )
    visitor.sees("This game was voided")
    troll.sees("Reason: Stalling")
    troll.sees("Jun 2099")
    troll.check_screen()


def test_an_away_player_returns_by_opening_the_table_or_with_one_tap(visit, absent):
    player, (first, second) = absent
    wait_until(lambda: player.get(f"/games/{first}")["waiting"])
    in_background = visit(f"/g/{first}", player=player, script=IN_BACKGROUND)
    in_background.sees("You are marked away")
    in_background.check_screen()
    in_background.button("I’m back").click()
    expect(in_background.button("I’m back")).to_have_count(0)
    assert player.events(first, "player_returned") == [{"seat": 0}]

    wait_until(lambda: player.get(f"/games/{second}")["waiting"])
    visit(f"/g/{second}", player=player)
    wait_until(lambda: player.events(second, "player_returned"))
