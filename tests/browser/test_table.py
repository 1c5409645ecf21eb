import pytest
from playwright.sync_api import expect

from tests.browser.helpers import DESKTOP, started_room

pytestmark = pytest.mark.slow

COUNT_SOUNDS = """window.sounds = 0;
const start = AudioBufferSourceNode.prototype.start;
AudioBufferSourceNode.prototype.start = function (at) { sounds++; start.call(this, at); };"""
CUT_SHORT = "all => all.filter((it) => it.scrollWidth > it.clientWidth).map((it) => it.textContent)"


@pytest.fixture
def player(new_player):
    return new_player()


@pytest.fixture
def facing_three_fours(visit, player, new_player):
    """An online table, where nothing moves by itself, with the visitor to answer three fours."""
    rival = new_player("Rival")
    rules = {"first_opener": "host", "exact": "others_lose"}
    room = rival.post(
        "/games",
        mode="online",
        seats=2,
        preset="wild_ones",
        rules=rules,
        hints=True,
        turn_seconds=600,
    )
    player.post(f"/rooms/{room['code']}/join")
    rival.post(f"/games/{room['id']}/start")
    rival.post(f"/games/{room['id']}/call", quantity=3, face=4)
    visitor = visit(f"/g/{room['id']}", player=player, viewport=DESKTOP)
    visitor.sees("Your turn: pick a face")
    return visitor


def calls(player, visitor):
    return [(c["quantity"], c["face"]) for c in player.events(visitor.game, "call_made")]


def test_a_draft_is_separate_from_the_standing_call_until_it_is_made(facing_three_fours, player):
    visitor = facing_three_fours
    page, make_call = visitor.page, visitor.button("Make call")
    expect(make_call).to_be_disabled()
    for cancel in (
        visitor.button("Fives").click,
        visitor.button("Clear draft").click,
        page.locator(".round-line").click,
        lambda: visitor.press("Escape"),
    ):
        visitor.button("Fives").click()
        expect(page.locator(".draft")).to_contain_text("Three fives")
        expect(page.locator(".standing")).to_contain_text("Three fours")
        cancel()
        expect(make_call).to_be_disabled()
        visitor.sees("Your turn: pick a face")

    face = player.get(f"/games/{visitor.game}")["hand"][0]
    page.locator(".hand button").first.click()
    visitor.button("7").click()
    quantity = page.get_by_label("Type a quantity")
    expect(quantity).to_have_value("7")
    for illegal in ("2", "11", "4.5", "x", ""):
        quantity.fill("５")
        expect(make_call).to_be_enabled()
        quantity.fill(illegal)
        expect(make_call).to_be_disabled()
        quantity.press("Enter")
    quantity.fill("５")
    make_call.dblclick()
    visitor.sees("Rival to move")
    assert calls(player, visitor) == [(3, 4), (5, face)]
    assert len(visitor.sent("/call")) == 1


def test_keys_make_a_call_but_browser_shortcuts_and_focused_controls_do_not(
    facing_three_fours, player
):
    visitor = facing_three_fours
    visitor.press("2", "ArrowUp", "ArrowUp", "ArrowDown")
    expect(visitor.page.locator(".draft")).to_contain_text("Five twos")
    visitor.press("Control+c", "Meta+c", "Alt+e", "Control+e", "Control+Enter")
    visitor.page.get_by_label("Type a quantity").press("c")
    visitor.page.get_by_label("Type a quantity").fill("5")
    visitor.button("Sound").press("Enter")
    expect(visitor.button("Sound")).to_have_attribute("aria-pressed", "true")
    assert [r.url for r in visitor.requests if r.method == "POST"] == []

    visitor.button("Threes").focus()
    visitor.press("6", "Enter")
    visitor.sees("Rival to move")
    assert calls(player, visitor) == [(3, 4), (5, 6)]


@pytest.mark.parametrize(("key", "kind"), [("c", "challenge"), ("E", "exact")])
def test_the_reveal_marks_the_dice_that_count(facing_three_fours, player, key, kind):
    visitor = facing_three_fours
    visitor.press(key)
    hands = visitor.page.locator(".hands")
    expect(hands.locator(".die")).to_have_count(10)
    marks = hands.locator(".die").evaluate_all("dice => dice.map((die) => die.dataset.mark)")
    said = visitor.page.locator(".reveal").inner_text()
    counted = visitor.page.locator(".tally b").all_inner_texts()

    [reveal] = player.events(visitor.game, "dice_revealed")
    assert reveal["kind"] == kind
    dice = [die for hand in reveal["hands"] for die in hand]
    assert marks == [{4: "match", 1: "wild"}.get(die, "miss") for die in dice]
    assert counted == ["3", str(reveal["count"])]
    rival_lost = "Rival lost a die" if kind == "challenge" else "everyone else lost a die"
    assert (rival_lost if reveal["changes"][0] else "You lost a die") in said
    expect(visitor.page.locator(".announcer")).to_contain_text("lost a die")


def test_the_hint_shows_the_servers_odds(facing_three_fours, player):
    visitor = facing_three_fours
    visitor.button("Hint").click()
    hint = player.get(f"/games/{visitor.game}/hint")
    card = visitor.page.locator(".hint")
    expect(card).to_contain_text(f"{hint['call']['probability']:.0%}chance of at least three fours")
    expect(card.locator("dd")).to_have_text([f"{hint['expected'][f]:.1f}" for f in "123456"])
    expect(card).to_contain_text("This uses only your own dice. It promises nothing.")
    visitor.check_screen()


def test_a_call_whose_answer_is_lost_is_retried_and_made_once(facing_three_fours, player):
    visitor = facing_three_fours
    visitor.expect_errors("ERR_FAILED.*/call")

    def lose_the_answer(route):
        route.fetch()
        route.abort()

    visitor.page.route("**/call", lose_the_answer, times=1)
    with visitor.page.expect_response("**/call") as retried:
        visitor.press("5", "Enter")
    assert retried.value.ok
    first, second = visitor.sent("/call")
    assert first.headers["idempotency-key"] == second.headers["idempotency-key"]
    assert calls(player, visitor) == [(3, 4), (3, 5)]


def test_pause_by_key_and_sound_that_is_remembered(visit, player):
    game = player.start()
    visitor = visit(f"/g/{game}", player=player, script=COUNT_SOUNDS)
    sound = visitor.button("Sound")
    expect(sound).to_have_attribute("aria-pressed", "false")
    visitor.press("p")
    visitor.sees("Nothing moves until you resume.")
    assert player.get(f"/games/{game}")["paused"] == "player"
    visitor.press("p")
    visitor.sees("Your turn: pick a face")
    visitor.settle()
    visitor.press("2", "Enter")
    expect(visitor.page.locator(".announcer")).to_contain_text("CPU 1")
    assert visitor.page.evaluate("sounds") == 0

    sound.click()
    assert visitor.page.evaluate("sounds") > 0
    visitor.page.reload()
    expect(sound).to_have_attribute("aria-pressed", "true")


@pytest.mark.parametrize("locale", ["en", "ja"])
def test_six_seats_fit_a_small_phone_with_the_roll_off_and_its_ties(visit, player, locale):
    # About half of all six-seat roll-offs have a tie.
    for _ in range(50):
        game = player.start(
            mode="pass_and_play", seats=6, preset="perudo", rules={"first_opener": "roll_off"}
        )
        if len(attempts := player.events(game, "opener_rolled")) == 2:
            break
    visitor = visit(f"/g/{game}", player=player, locale=locale, color_scheme="dark")
    page = visitor.page
    page.locator(".handover button").click()
    expect(page.locator(".hand .die")).to_have_count(5)
    visitor.sees({"en": "won the roll-off after a tie", "ja": "同点で振り直し"}[locale])
    shown = page.locator(".rolls").evaluate_all(
        "seats => seats.map((seat) => [...seat.children].map((die) => Number(die.dataset.face)))"
    )
    assert shown == [[a["rolls"][seat] for a in attempts if a["rolls"][seat]] for seat in range(6)]
    assert page.locator(".seat-name").evaluate_all(CUT_SHORT) == []
    visitor.press("3")
    assert visitor.overflow() == {"x": 0, "y": 0}
    visitor.check_screen()

    player.post(f"/games/{game}/call", quantity=30, face=6)
    player.post(f"/games/{game}/challenge")
    expect(page.locator(".hands .die")).to_have_count(30)
    assert visitor.overflow() == {"x": 0, "y": 0}
    visitor.check_screen()


def test_round_messages_follow_the_wilds_and_the_last_reveal_can_be_reopened(visit, player):
    game = player.start(mode="pass_and_play", preset="big_talk")
    visitor = visit(f"/g/{game}", player=player)
    visitor.sees("Ones are wild")
    player.post(f"/games/{game}/call", quantity=2, face=1)
    visitor.sees("no longer wild")
    player.post(f"/games/{game}/challenge")
    player.post(f"/games/{game}/continue")
    visitor.sees("Round 2 · 9 dice in play")
    visitor.button("Last round").click()
    expect(visitor.page.get_by_role("dialog").locator(".hands .die")).to_have_count(10)

    locked = player.start(mode="pass_and_play", preset="locked_face", seats=3, dice=1)
    visitor.page.goto(f"/g/{locked}")
    visitor.sees("Locked face, no wilds")


def test_enter_calls_a_keyed_draft_whichever_button_was_used_last(facing_three_fours, player):
    visitor = facing_three_fours
    visitor.button("Sound").click()
    visitor.press("5", "Enter")
    visitor.sees("Rival to move")
    assert calls(player, visitor) == [(3, 4), (3, 5)]


def test_namesakes_and_a_rival_called_you_are_told_apart(visit, player, new_player):
    game = started_room(player, *map(new_player, ["Sam", "you", "s\u00adam", "Kim"]))
    names = visit(f"/g/{game}", player=player).page.locator(".seat-name")
    expect(names).to_have_text(["Sam", "you (3)", "sam (2)", "Kim", "You"])


def test_a_spectator_sees_the_roll_off_until_the_first_call(visit, player):
    game = player.start(mode="pass_and_play", rules={"first_opener": "roll_off"})
    visitor = visit(f"/g/{game}")
    visitor.sees("won the roll-off")
    player.post(f"/games/{game}/call", quantity=1, face=2)
    expect(visitor.page.locator(".seat-call")).to_have_count(1)


def test_enter_calls_after_a_click_and_c_challenges_after_enter_in_the_box(
    visit, player, new_player
):
    rival = new_player("Rival")
    game = started_room(player, rival)
    visitor = visit(f"/g/{game}", player=player)
    visitor.button("Twos").click()
    visitor.press("Enter")
    visitor.sees("Rival to move")
    rival.post(f"/games/{game}/call", quantity=1, face=3)

    visitor.page.get_by_label("Type a quantity").fill("4")
    visitor.settle()
    visitor.press("Enter", "c")
    visitor.sees("You challenged.")
    assert calls(player, visitor) == [(1, 2), (1, 3)]


def test_a_key_that_is_barred_says_why_and_a_locked_reveal_explains_its_ones(visit, player):
    game = player.start(mode="pass_and_play", preset="wild_ones")
    visitor = visit(f"/g/{game}", player=player)
    visitor.button("Reveal my dice").click()
    draft = visitor.page.locator(".draft [aria-live=polite]")
    expect(draft).to_have_text("Your turn: pick a face")
    visitor.press("3", "1")
    expect(draft).to_have_text("A round cannot open with ones")
    expect(visitor.button("Make call")).to_be_disabled()
    visitor.press("c")
    expect(draft).to_have_text("There is no call to challenge yet")
    visitor.press("3")
    expect(draft).to_contain_text("One three")

    locked = player.start(mode="pass_and_play", preset="locked_face", seats=3, dice=1)
    player.post(f"/games/{locked}/call", quantity=1, face=4)
    visitor.page.goto(f"/g/{locked}")
    visitor.button("Reveal my dice").click()
    expect(draft).to_have_text("Your turn: pick a face")
    visitor.press("5")
    expect(draft).to_have_text("The face is locked to fours")
    visitor.press("c")
    visitor.sees("The round was locked, so ones were not wild.")
    visitor.button("Next round").click()
    visitor.button("Last round").click()
    visitor.sees("The round was locked, so ones were not wild.")
