"""Table talk between two browsers, and bots from the account page to the table."""

import pytest
from playwright.sync_api import expect

from tests.browser.helpers import DESKTOP, Player, started_room

pytestmark = pytest.mark.slow

# A bubble lasts five seconds, which a slow machine could miss.
BUBBLES_STAY = """{
  const real = setTimeout;
  window.setTimeout = (action, ms, ...rest) => real(action, ms === 5000 ? 600000 : ms, ...rest);
}"""
# What each bubble in a row of hands lies over, its own cup aside.
COVERED = """() => [...document.querySelectorAll("li .bubble")].flatMap((bubble) => {
  const [a, row] = [bubble.getBoundingClientRect(), bubble.closest("li")];
  const others = [...row.parentElement.children].filter((other) => other !== row);
  return [...others, ...row.querySelectorAll("bdi, .die, .change, .lives")].filter((node) => {
    const b = node.getBoundingClientRect();
    return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  }).map((node) => `${bubble.textContent} | ${node.className || node.tagName}`);
})"""


def say(visitor, words, button="Talk"):
    visitor.button(button).click()
    with visitor.page.expect_response("**/say"):
        visitor.button(words).click()


def test_two_players_talk_in_two_languages_mute_and_find_it_in_the_replay(visit, new_player):
    ann, bo = new_player("Ann"), new_player("Bo")
    game = started_room(ann, bo, dice=1, rules={"first_opener": "host"})
    first = visit(f"/g/{game}", player=ann, script=BUBBLES_STAY)
    second = visit(f"/g/{game}", player=bo, script=BUBBLES_STAY, locale="ja", viewport=DESKTOP)
    at_bos_cup = first.page.locator(".opponents .bubble")

    first.button("Sixes").click()
    call = first.page.locator(".dock .primary")
    place = first.box(call)
    say(second, "本当に？", "トーク")
    expect(at_bos_cup).to_have_text("Are you sure?")
    expect(first.page.locator(".talk-announcer")).to_have_text("Bo said: “Are you sure?”")
    assert (first.box(call), first.overflow()) == (place, {"x": 0, "y": 0})

    first.button("Talk").click()
    expect(first.button("Trust me.")).to_be_visible()
    first.check_screen()
    first.page.get_by_label("Mute Bo").check()
    first.button("Trust me.").click()
    expect(second.page.locator(".opponents .bubble")).to_have_text("信じて。")
    expect(first.page.locator(".bubble")).to_have_text(["Trust me."])

    call.click()  # The draft has outlasted the talk.
    second.sees("あなたの番")
    bo.post(f"/games/{game}/challenge")
    expect(first.page.locator(".winner")).to_be_visible()
    say(first, "Good game!")
    expect(second.page.locator(".hands .bubble").first).to_have_text("いい勝負でした！")

    second.page.goto(f"/g/{game}?view=replay")
    expect(second.page.locator(".stage .bubble")).to_have_text(["信じて。", "本当に？"])
    expect(second.page.locator(".talk-mark")).to_have_count(2)
    expect(second.page.locator(".stage-seats > li").first).to_have_css("position", "absolute")
    second.check_screen()
    first.page.goto(f"/g/{game}?view=replay")
    expect(first.page.locator(".transcript")).to_have_text("You said: “Trust me.”")

    # Talk that the server withholds from a blocker must not look like a broken hash chain.
    bo.http.put(f"/me/blocks/{ann.id}").raise_for_status()
    second.page.reload()
    expect(second.page.locator(".stage .bubble")).to_have_text(["本当に？"])
    second.page.goto(f"/g/{game}?view=dice")
    expect(second.page.locator("[data-part=chain]")).to_have_attribute("data-outcome", "passed")


@pytest.mark.parametrize(("people", "locale"), [(2, "ja"), (6, "en-GB")])
def test_on_a_phone_talk_covers_nothing_in_a_reveal_or_its_replay(
    visit, new_player, moderate, people, locale
):
    ann, bo, *_ = players = [new_player(f"Player {n}") for n in range(people)]
    # A slow game's reveal stays until it is closed.
    game = started_room(*players, turn_seconds=86400, rules={"first_opener": "host"})
    page = visit(f"/g/{game}", player=ann, script=BUBBLES_STAY, locale=locale).page
    expect(page.locator(".opponents")).to_be_visible()
    for player in players:
        player.post(f"/games/{game}/say", phrase="would_i_lie")
    ann.post(f"/games/{game}/call", quantity=people, face=2)
    bo.post(f"/games/{game}/challenge")
    expect(page.locator(".hands .bubble")).to_have_count(people)
    assert page.evaluate(COVERED) == []

    moderate(f"store.execute({game!r}, Void())")
    page.goto(f"/g/{game}?view=replay")
    expect(page.locator(".stage .bubble")).to_have_count(people)
    assert page.evaluate(COVERED) == []


def test_talk_from_those_who_are_out_moves_no_button_at_the_end(visit, new_player):
    players = [new_player(f"Player {n}") for n in range(6)]
    game = started_room(*players, dice=1, pace="instant")
    visitor = visit(f"/g/{game}", player=players[0], script=BUBBLES_STAY)
    expect(visitor.page.locator(".opponents")).to_be_visible()
    while (view := players[0].get(f"/games/{game}"))["status"] == "playing":
        mover = players[view["turn"]]
        if view["round"]["calls"]:
            mover.post(f"/games/{game}/challenge")
        else:
            mover.post(f"/games/{game}/call", quantity=2, face=6)
    place = visitor.box(visitor.button("Rematch"))
    for player in players:
        player.post(f"/games/{game}/say", phrase="good_game")
    expect(visitor.page.locator(".onlookers .bubble")).to_have_count(4)
    assert visitor.box(visitor.button("Rematch")) == place


def test_cpus_greet_unless_talk_is_muted(visit, new_player):
    ann = new_player("Ann")
    visitor = visit("/new/computer", player=ann, script=BUBBLES_STAY)
    # The host opens. A CPU that did might remark on its call, and so replace its greeting.
    visitor.choose("Rules", "Big talk")
    visitor.button("Start game").click()
    expect(visitor.page.locator(".talk-announcer")).to_contain_text("CPU 1 said: “Good luck!”")
    visitor.button("Talk").click()
    visitor.page.get_by_label("Mute all talk").check()
    expect(visitor.page.locator(".bubble")).to_have_count(0)
    visitor.page.goto("/new/computer")
    visitor.button("Start game").click()
    assert ann.events(visitor.game, "phrase_said") == []


def test_an_owner_makes_a_bot_that_another_player_meets_with_its_label(
    visit, new_player, live_stack
):
    ann, bo = new_player("Ann", account=True), new_player("Bo")
    owner = visit("/account", player=ann)
    owner.expect_errors("me/bots")

    def lose_the_answer(route):
        route.fetch()
        route.abort()

    expect(owner.page.locator(".loading")).to_have_count(0)
    owner.page.get_by_label("Bot’s name").fill("<b>Robo</b>")
    owner.page.route("**/me/bots", lose_the_answer, times=1)
    owner.button("Make a bot").click()
    owner.sees("The server cannot be reached")
    owner.button("Make a bot").click()
    command = owner.page.locator(".new-token code")
    lost = command.inner_text()
    expect(owner.page.locator(".bot-row bdi")).to_have_text(["[Bot] <b>Robo</b>"])
    owner.confirm("New token")
    expect(command).not_to_have_text(lost)
    owner.check_screen()

    bot = Player(live_stack.url)
    token = command.inner_text().split()[0].removeprefix("LIARSDICE_TOKEN=")
    bot.http.headers["Authorization"] = f"Bearer {token}"
    owner.button("Rename").click()
    owner.submit("Save", name=(name := f"Robo {ann.id[:6]}"))
    owner.sees(f"[Bot] {name}")
    game = started_room(bo, bot)
    bot.http.close()

    other = visit("/bots", player=bo)
    expect(other.link(f"[Bot] {name}")).to_be_visible()
    other.check_screen()
    other.link(f"[Bot] {name}").click()
    expect(other.link("Its owner")).to_have_attribute("href", f"/u/{ann.id}")
    expect(other.page.locator(".profile-actions .badge")).to_have_text("Online")
    assert len({tab.bounding_box()["y"] for tab in other.page.locator(".tabs a").all()}) == 1
    other.page.goto(f"/g/{game}")
    expect(other.page.locator(".opponents .seat-name")).to_have_text(f"[Bot] {name}")

    owner.confirm("Delete bot")
    expect(owner.page.locator(".bot-row, .new-token")).to_have_count(0)
    expect(other.page.locator(".opponents .seat-name")).to_have_text("CPU 1")
