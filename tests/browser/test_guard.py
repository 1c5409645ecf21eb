"""A tap or a key never lands on something that has just appeared, and what is final asks first."""

import pytest
from playwright.sync_api import expect

from tests.browser.helpers import DESKTOP, ENDLESS, started_room, wait_until

pytestmark = pytest.mark.slow

TIME_TO_SEND_MS = 200
NOTE_WAIT = """new MutationObserver(() => {
  const state = document.querySelector("[data-shortcut=C]")?.ariaDisabled;
  if (state) (window.since ??= {})[state] ??= performance.now();
}).observe(document, { subtree: true, childList: true, attributes: true });"""
SET_MOMENT = (
    """(ms) => document.documentElement.style.setProperty("--moment-ms", ms, "important")"""
)
NOTE_FLASH = """window.flashed = [];
Element.prototype.animate = function () { flashed.push(this.textContent); };"""
PLACE_AT = """(node, [x, y]) =>
  Object.assign(node.style, { position: "fixed", left: `${x - 20}px`, top: `${y - 20}px` })"""


def awaits_the_player(view):
    return view["can_continue"] or view["legal"]


def centre(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def tap(visitor, locator):
    """Unlike `click`, this does not wait for the control to be ready."""
    visitor.page.mouse.click(*centre(locator))


def commands(visitor):
    return [r.url.rpartition("/")[2] for r in visitor.requests if r.method == "POST"]


def assert_ignored(visitor, button):
    before = commands(visitor)
    expect(button).to_have_attribute("aria-disabled", "true")
    tap(visitor, button)
    button.focus()
    visitor.page.keyboard.press("Enter")
    visitor.page.wait_for_timeout(TIME_TO_SEND_MS)
    assert commands(visitor) == before


@pytest.fixture
def facing_a_call(new_player):
    rival, player = new_player("Rival"), new_player()
    game = started_room(rival, player)
    rival.post(f"/games/{game}/call", quantity=1, face=2)
    return player, game, rival


def test_the_wait_is_longer_than_a_slow_double_tap(visit, facing_a_call):
    player, game, _ = facing_a_call
    visitor = visit(f"/g/{game}", player=player, moment=None, script=NOTE_WAIT)
    expect(visitor.button("Challenge & reveal")).to_be_enabled()
    moment = "getComputedStyle(document.documentElement).getPropertyValue('--moment-ms')"
    assert 550 < int(visitor.page.evaluate(moment)) < 1000
    assert visitor.page.evaluate("since.false > since.true")
    visitor.button("Challenge & reveal").click()
    visitor.sees("You challenged.")


def test_a_table_that_has_just_opened_takes_no_move_and_shows_no_dice(visit, facing_a_call):
    player, _, _ = facing_a_call
    visitor = visit("/", player=player, moment=ENDLESS)
    visitor.link("Your turn").click()
    assert_ignored(visitor, visitor.button("Challenge & reveal"))
    visitor.page.keyboard.press("c")

    visitor.page.goto(f"/g/{player.start(mode='pass_and_play')}")
    assert_ignored(visitor, visitor.button("Reveal my dice"))
    assert (commands(visitor), visitor.sent("/hand")) == ([], [])


@pytest.mark.parametrize("cause", ["settings", "menu", "shift"])
def test_a_control_waits_again_when_it_is_uncovered_or_shifts(visit, facing_a_call, cause):
    player, game, _ = facing_a_call
    visitor = visit(f"/g/{game}", player=player)
    challenge = visitor.button("Challenge & reveal")
    expect(challenge).to_be_enabled()
    if cause != "shift":
        visitor.button({"settings": "Settings", "menu": "Language"}[cause]).click()
    visitor.page.evaluate(SET_MOMENT, ENDLESS)
    if cause == "shift":
        visitor.page.set_viewport_size({"width": 360, "height": 700})
    else:
        visitor.page.keyboard.press("Escape")
    assert_ignored(visitor, challenge)


def test_tapping_on_never_reaches_a_control_that_appears_under_the_finger(visit, new_player):
    rival, player = new_player(), new_player()
    game = started_room(rival, player)
    visitor = visit(f"/g/{game}", player=player)
    challenge = visitor.button("Challenge & reveal")
    visitor.sees("Connected")
    tap(visitor, challenge)
    rival.post(f"/games/{game}/call", quantity=1, face=2)
    expect(challenge).to_be_enabled()

    # The button's own wait is over, and the taps go on without a pause.
    visitor.page.evaluate(SET_MOMENT, ENDLESS)
    for _ in range(3):
        tap(visitor, challenge)
    visitor.page.wait_for_timeout(TIME_TO_SEND_MS)
    assert commands(visitor) == []

    visitor.page.evaluate(SET_MOMENT, 0)
    tap(visitor, challenge)
    visitor.sees("You challenged.")


def test_continue_cpu_is_not_where_challenge_will_be(visit, new_player):
    player = new_player()
    for _ in range(20):
        game = player.start(seats=6, cpu_level="normal")
        player.post(f"/games/{game}/call", quantity=1, face=2)
        visitor = visit(f"/g/{game}", player=player)
        visitor.page.locator("[data-shortcut=Enter]").wait_for()
        if visitor.button("Continue CPU").count():
            break
    step, challenge = (
        visitor.button(n).bounding_box() for n in ("Continue CPU", "Challenge & reveal")
    )
    assert step["x"] + step["width"] < challenge["x"]


@pytest.mark.parametrize("by", ["tap", "key"])
def test_a_steady_beat_steps_through_the_cpus_and_goes_no_further(visit, new_player, by):
    player = new_player()
    game = player.start(seats=6, cpu_level="normal")
    visitor = visit(f"/g/{game}", player=player, moment=None, clock=True)
    page = visitor.page
    visitor.button("Twos").click()
    expect(visitor.button("Make call")).to_be_enabled()
    spot = centre(visitor.button("Make call"))
    visitor.stop_the_clock()

    def beat():
        page.mouse.click(*spot) if by == "tap" else page.keyboard.press("Enter")
        visitor.settle()
        wait_until(lambda: awaits_the_player(player.get(f"/games/{game}")))
        view = player.get(f"/games/{game}")
        expect(page.locator(".call-list li")).to_have_count(len(view["round"]["calls"]))
        expect(page.locator(".table")).to_have_attribute("data-phase", view["phase"])
        page.clock.run_for(550)

    # The call, a press that comes too soon after Continue CPU appears, and the four CPUs.
    for _ in range(6):
        beat()
    expect(visitor.button("Continue CPU")).to_have_count(0)
    for _ in range(3):
        beat()
    assert set(commands(visitor)) <= {"call", "continue"}
    assert len(player.events(game, "round_started")) == 1


def test_a_repeat_that_wanders_onto_a_new_control_is_dropped_and_shown_so(visit, new_player):
    host = new_player()
    game = host.post("/games", mode="online")["id"]
    visitor = visit(f"/g/{game}", player=host, script=NOTE_FLASH)
    page = visitor.page
    box = visitor.button("Start game").bounding_box()
    x, edge = box["x"] + 50, box["y"]
    page.goto("/")
    visitor.link("Continue").evaluate(PLACE_AT, [x, edge - 5])
    page.mouse.click(x, edge - 5)
    expect(visitor.button("Start game")).to_be_enabled()

    page.evaluate(SET_MOMENT, ENDLESS)
    for y in (edge - 5, edge + 5):  # The first of these hits nothing.
        page.mouse.click(x, y)
    assert page.evaluate("flashed") == ["Start game"]
    assert host.get(f"/games/{game}")["status"] == "lobby"


def test_a_key_that_comes_too_soon_says_so_and_works_the_next_time(visit, new_player):
    rival, player = new_player(), new_player()
    game = started_room(rival, player)
    visitor = visit(f"/g/{game}", player=player, moment=None, script=NOTE_FLASH, clock=True)
    visitor.sees("Connected")
    visitor.stop_the_clock()
    rival.post(f"/games/{game}/call", quantity=1, face=2)
    visitor.sees("Your turn")
    visitor.page.keyboard.press("c")
    visitor.sees("Too soon: press C again")
    assert (visitor.page.evaluate("flashed"), commands(visitor)) == (["Challenge & reveal"], [])

    visitor.page.clock.run_for(1000)
    visitor.press("c")
    wait_until(lambda: player.events(game, "challenge_made"))


def test_a_second_enter_does_not_skip_the_reveal(visit, new_player):
    player = new_player()
    visitor = visit(f"/g/{player.start()}", player=player, moment=ENDLESS)
    visitor.page.get_by_label("Type a quantity").fill("10")
    visitor.button("Sixes").click()
    visitor.page.keyboard.press("Enter")
    visitor.sees("CPU 1 challenged.")
    visitor.page.keyboard.press("Enter")
    assert_ignored(visitor, visitor.button("Next round"))
    assert commands(visitor) == ["call"]


def test_a_double_click_on_settings_keeps_the_game_and_a_new_game_asks_first(visit, new_player):
    player = new_player()
    game = player.start()
    visitor = visit(f"/g/{game}", player=player, viewport=DESKTOP, moment=ENDLESS)
    visitor.button("Settings").dblclick()
    expect(visitor.page.get_by_role("dialog")).to_have_count(1)
    visitor.page.keyboard.press("Shift")  # Ends the run of repeats, as a pause would.
    visitor.button("Start new game").click()
    visitor.sees("Starting a new game ends this one")
    assert_ignored(visitor, visitor.button("Start new game").last)
    assert player.get(f"/games/{game}")["status"] == "playing"


def test_a_lobby_that_has_just_opened_is_neither_started_nor_left(visit, new_player):
    host, guest = new_player(), new_player()
    room = host.post("/games", mode="online")
    guest.post(f"/rooms/{room['code']}/join")
    visitor = visit("/privacy", player=host, moment=ENDLESS)
    with visitor.page.expect_response("**/join"):
        visitor.page.goto(f"/g/{room['id']}")
    for name in ("Start game", "Leave"):
        assert_ignored(visitor, visitor.button(name))


def test_the_last_to_leave_a_lobby_is_asked_first(visit, new_player):
    host = new_player()
    game = host.post("/games", mode="online")["id"]
    visitor = visit(f"/g/{game}", player=host)
    visitor.button("Leave").click()
    visitor.sees("the room closes")
    assert host.get(f"/games/{game}")["status"] == "lobby"
    visitor.button("Leave").last.click()
    visitor.sees("Play with people")
    assert host.get(f"/games/{game}")["status"] == "abandoned"
