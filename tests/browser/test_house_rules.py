"""Bluff and the Chinese bar game: pure calls, lives and losses of several dice."""

import pytest
from playwright.sync_api import expect

from tests.browser.helpers import started_room

pytestmark = pytest.mark.slow


def labels(locator):
    return locator.evaluate_all("all => all.map((node) => node.ariaLabel)")


def test_a_pure_call_is_one_tap_or_key_and_reads_so_to_the_end(visit, new_player):
    player, rival = new_player(), new_player("Rival")
    game = started_room(player, rival, preset="chui_niu", lives=1)  # The last reveal stays up.
    visitor = visit(f"/g/{game}", player=player)
    page, draft, pure = visitor.page, visitor.page.locator(".draft b"), visitor.button("Pure")
    visitor.button("Ones").click()
    expect(draft).to_have_text("Two ones (pure)")
    expect(pure).to_have_attribute("aria-pressed", "true")
    visitor.button("Threes").click()
    expect(draft).to_have_text("Two threes")
    pure.click()
    expect(draft).to_have_text("Two threes (pure)")
    visitor.check_screen()
    visitor.press("Enter")
    visitor.sees("Pure: ones are not wild")
    expect(page.locator(".announcer")).to_contain_text("You called two threes (pure).")

    rival.post(f"/games/{game}/call", quantity=4, face=2)
    expect(page.locator(".announcer")).to_contain_text("Rival called four twos. Ones are wild.")
    visitor.sees("Rival called fei")
    visitor.settle()
    visitor.press("2")
    expect(draft).to_have_text("Five twos")
    visitor.press("z")
    expect(draft).to_have_text("Four twos (pure)")
    visitor.press("Enter")
    history = page.locator(".call-list .call-mark")
    expect(history).to_have_text(["2×pure", "4×", "4×pure"])
    assert labels(history) == ["two threes (pure)", "four twos", "four twos (pure)"]

    reveal = rival.post(f"/games/{game}/challenge")["last_reveal"]
    visitor.sees("The call was pure, so ones were not wild.")
    visitor.sees("lost a life:")
    marks = page.locator(".hands .die").evaluate_all("all => all.map((die) => die.dataset.mark)")
    assert marks == ["match" if d == 2 else "miss" for hand in reveal["hands"] for d in hand]


def test_after_a_pure_call_the_draft_and_the_hint_stay_pure_until_a_fei(visit, new_player):
    rival, player = new_player(), new_player()
    game = started_room(rival, player, preset="chui_niu", hints=True)
    rival.post(f"/games/{game}/call", quantity=3, face=4, pure=True)
    hint = player.get(f"/games/{game}/hint")
    visitor = visit(f"/g/{game}", player=player)
    visitor.button("Hint").click()
    visitor.sees("chance of at least three fours (pure)")
    visitor.press("5")
    for kind, words in (("pure", "Three fives (pure)"), ("ordinary", "(fei) Six fives")):
        expect(visitor.page.locator(".draft p")).to_have_text(f"Your draft {words}")
        expect(visitor.page.locator(".hint dd")).to_have_text(
            [f"{hint[f'expected_{kind}'][face]:.1f}" for face in "123456"]
        )
        visitor.press("z")


def test_chinese_has_the_words_of_the_bar_and_names_the_cpus(visit, new_player):
    player = new_player()
    game = player.start(preset="chui_niu", cpu_level="hard")
    visitor = visit(f"/g/{game}", player=player, locale="zh-CN")
    visitor.sees("吹牛 · 2人 · 5颗骰子 · 3条命 · 困难电脑")
    expect(visitor.page.locator(".seat-name")).to_have_text(["电脑1", "你"])
    visitor.button("五点").click()
    visitor.button("斋").click()
    expect(visitor.page.locator(".draft p")).to_have_text("准备叫 两个五斋")


def test_a_loss_of_three_dice_shows_as_three_at_the_table_and_in_the_replay(visit, new_player):
    player = new_player()
    game = player.start(mode="pass_and_play", preset="bluff", dice=3)
    # Six ones misses by three or more unless four of the six dice are ones: one game in 115.
    while sum(hand.count(1) for hand in challenge_ones(player, game)["hands"]) > 3:
        game = player.start(mode="pass_and_play", preset="bluff", dice=3)
    visitor = visit(f"/g/{game}", player=player)
    visitor.page.get_by_role("slider").fill("3")
    visitor.sees("Player 1 lost three dice")
    expect(visitor.page.locator(".change")).to_have_text("−3lost three dice Out")

    three_seats = player.start(mode="pass_and_play", preset="bluff", seats=3)
    lost = -challenge_ones(player, three_seats, quantity=15)["changes"][0]
    visitor.page.goto(f"/g/{three_seats}")
    expect(visitor.page.locator(".change [aria-hidden]")).to_have_text(f"−{lost}")
    assert lost > 1


def challenge_ones(player, game, quantity=6):
    player.post(f"/games/{game}/call", quantity=quantity, face=1)
    return player.post(f"/games/{game}/challenge")["last_reveal"]


@pytest.mark.parametrize("locale", ["en", "ja", "zh-CN"])
def test_six_seats_with_lives_and_pure_calls_fit_a_small_phone(visit, new_player, locale):
    players = [new_player() for _ in range(6)]
    game = started_room(*players, preset="chui_niu", hints=True)
    for quantity, player in enumerate(players[:5], start=23):
        player.post(f"/games/{game}/call", quantity=quantity, face=3, pure=True)
    visitor = visit("/privacy", player=players[5], locale=locale)
    page = visitor.page
    # Left unanswered, so that the page keeps the reveal when the server moves on.
    page.route("**/stream?*", lambda route: None)
    page.goto(f"/g/{game}")
    expect(page.locator(".seat .lives")).to_have_text(["3"] * 6)
    visitor.press("3")
    assert (visitor.overflow(), visitor.overlaps()) == ({"x": 0, "y": 0}, [])
    visitor.check_screen()
    page.locator(".draft [aria-expanded]").click()
    expect(page.locator(".hint")).to_be_visible()
    assert (visitor.overflow(), visitor.overlaps()) == ({"x": 0, "y": 0}, [])
    visitor.press("Escape", "c")
    expect(page.locator(".hands .die")).to_have_count(30)
    changes = players[5].events(game, "dice_revealed")[0]["life_changes"]
    expect(page.locator(".hands .lives")).to_have_text([str(3 + change) for change in changes])
    assert (visitor.overflow(), visitor.overlaps()) == ({"x": 0, "y": 0}, [])


@pytest.mark.parametrize("preset", ["Bluff", "Chui niu"])
def test_a_whole_game_against_the_computer_its_review_and_its_dice_check(visit, preset):
    visitor = visit("/new/computer")
    page = visitor.page
    visitor.choose("Rules", preset)
    expect(page.get_by_role("group", name="Penalty")).to_have_count(0)
    visitor.choose("Starting dice", "2")
    if preset == "Chui niu":
        visitor.choose("Lives", "2")
    visitor.check_screen()
    visitor.button("Start game").click()
    visitor.play_to_the_end()

    visitor.link("Replay").click()
    visitor.sees("had the first call")
    expect(page.locator(".stage .lives")).to_have_text(["2", "2"] if preset == "Chui niu" else [])
    visitor.check_screen()
    visitor.link("Review").click()
    page.get_by_role("slider", name="Winning chances").press("Home")
    stake = "2 lives" if preset == "Chui niu" else "2 dice"
    expect(page.locator(".standings .note")).to_have_text([stake, stake])
    visitor.check_screen()
    visitor.link("Dice check").click()
    visitor.sees("The dice check out")


def test_the_rules_page_compares_every_preset_and_gives_examples(visit, new_player):
    listed = new_player().get("/presets", rules_version=2)
    visitor = visit("/rules")
    rows = visitor.page.locator(".preset-table tbody tr")
    expect(rows).to_have_count(len({p["name"] for p in listed["results"]} - {"custom"}))
    expect(rows.last).to_contain_text("Chui niuUnless pureHighest")
    older = {(o["name"], v) for o in new_player().get("/presets")["options"] for v in o["values"]}
    added = [
        value
        for option in listed["options"]
        for value in option["values"]
        if (option["name"], value) not in older and value != option["default"]
    ]
    expect(visitor.page.locator(".example")).to_have_count(len(added))
