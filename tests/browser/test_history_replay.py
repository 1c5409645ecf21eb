"""The replay and the review of a game that is over."""

import json
import re
from typing import NamedTuple, get_args

import pytest
from playwright.sync_api import expect

from games.review.shapes import Comparison, Explanation, Fortune
from tests.browser.helpers import DESKTOP, Player, started_room, wait_until

pytestmark = pytest.mark.slow

MARKUP = "<img src=x><b>Bo</b>"
HOST_OPENS = {"preset": "basic", "rules": {"first_opener": "host"}}


class Match(NamedTuple):
    id: str
    ann: Player
    bo: Player
    hands: list  # by round, then by seat


@pytest.fixture(scope="module")
def match(live_stack):
    """Bo loses two rounds, the first by challenging a call that his own dice prove. Ten steps:
    deal, Ann's call, challenge, reveal; deal, Bo's call, Ann's call, challenge, reveal; the end."""
    ann, bo = Player(live_stack.url, "Ann"), Player(live_stack.url, MARKUP)
    game = started_room(ann, bo, dice=2, **HOST_OPENS)
    path = f"/games/{game}"
    ann.post(f"{path}/call", quantity=1, face=bo.get(path)["hand"][0])
    bo.post(f"{path}/challenge")
    for player in (ann, bo):
        player.post(f"{path}/continue")
    # Ann's answer to the lowest call is true between them, whatever they hold.
    held = ann.get(path)["hand"] + bo.get(path)["hand"]
    bo.post(f"{path}/call", quantity=1, face=1)
    ann.post(f"{path}/call", quantity=1 if max(held) > 1 else 2, face=max(held))
    bo.post(f"{path}/challenge")
    yield Match(game, ann, bo, [deal["hands"] for deal in ann.events(game, "round_started")])
    ann.http.close()
    bo.http.close()


def at_step(visitor, step):
    expect(visitor.page.get_by_role("slider")).to_have_value(str(step))


def shows_dice(visitor, *hands):
    """A list for a lifted cup, and a number for that many hidden dice."""
    seats = visitor.page.locator(".stage-seats li")
    for seat, hand in zip(seats.all(), hands, strict=True):
        faces = [] if isinstance(hand, int) else hand
        expect(seat.locator(".hidden-die")).to_have_count(0 if faces else hand)
        shown = seat.locator(".stage-hand .die").evaluate_all("d => d.map((e) => +e.dataset.face)")
        assert shown == faces


def test_a_replay_steps_by_button_key_slider_and_list(visit, match):
    visitor = visit(f"/g/{match.id}", player=match.ann, viewport=DESKTOP)
    page, said = visitor.page, visitor.page.locator("[aria-live] .commentary-head")
    expect(page.get_by_role("heading", level=1)).to_have_text("You won!")
    expect(said).to_have_text("Round 1. You had the first call.")
    shows_dice(visitor, *match.hands[0])

    for name, step in [
        ("Next move", 1),
        ("Next round", 4),
        ("Previous move", 3),
        ("Previous round", 0),
    ]:
        visitor.button(name).click()
        at_step(visitor, step)
    keys = [("End", 9), ("ArrowRight", 9), ("p", 4), ("ArrowLeft", 3), ("Home", 0), ("n", 4)]
    for key, step in keys:
        visitor.press(key)
        at_step(visitor, step)
    shows_dice(visitor, *match.hands[1])

    page.get_by_role("slider").fill("2")
    expect(said).to_have_text(f"{MARKUP} challenged.")
    visitor.sees("so the challenge could only lose.")
    visitor.check_screen()
    page.get_by_role("slider").press("n")
    at_step(visitor, 4)
    visitor.button("Game over").click()
    visitor.press("ArrowLeft")
    expect(said).to_contain_text(f"{MARKUP} went out.")
    expect(page.locator(".move-list [aria-current]")).to_be_focused()


def test_one_seats_eyes_hide_the_other_dice_and_a_link_keeps_the_moment(visit, match):
    visitor = visit(f"/g/{match.id}", color_scheme="dark")
    page, (anns, bos) = visitor.page, match.hands[0]
    visitor.button("Ann").click()
    visitor.press("ArrowRight", "ArrowRight")
    at_step(visitor, 2)
    shows_dice(visitor, anns, 2)
    expect(page.locator(".stage-tally dd").last).to_have_text("?")
    judged = page.locator(".move-note, .move-list [aria-current] .glyph")
    expect(judged).to_have_count(0)
    visitor.press("2")
    shows_dice(visitor, 2, bos)
    expect(judged).to_have_count(2)
    visitor.check_screen()

    page.wait_for_url("**&seat=1")
    page.reload()
    at_step(visitor, 2)
    shows_dice(visitor, 2, bos)
    visitor.button("Next move").click()
    shows_dice(visitor, anns, bos)


def test_through_one_seats_eyes_nothing_tells_what_is_to_come(visit, match):
    visitor = visit(f"/g/{match.id}?seat=1")
    page, moves = visitor.page, visitor.page.locator(".move-list li")
    expect(moves).to_have_text(["Round 1"])
    shows_dice(visitor, 2, match.hands[0][1])
    visitor.sees("Winning chances")
    expect(page.locator(".chance-bands, .scrubber-marks .glyph")).to_have_count(0)
    visitor.press("ArrowRight", "ArrowRight")
    expect(moves).to_have_count(3)
    expect(page.locator(".scrubber-marks .glyph")).to_have_count(1)
    visitor.press("0")
    expect(moves).to_have_count(10)
    expect(page.locator(".chance-bands")).to_have_count(1)


def test_back_returns_to_the_same_place_and_filters_in_the_review(visit, match):
    visitor = visit(f"/g/{match.id}?view=review", player=match.bo)
    page, moves = visitor.page, visitor.page.locator(".reviewed-moves > li")
    visitor.button("Everyone").click()
    visitor.choose("Moves to show", "All")
    page.get_by_text("What the figures mean").click()
    moves.first.get_by_text("Look closer").click()
    expect(page.locator(".other-hands")).to_have_count(1)
    watch = moves.nth(3).get_by_role("link", name="Watch")
    watch.scroll_into_view_if_needed()
    place = page.evaluate("scrollY")
    assert place > 500
    box = watch.bounding_box()
    watch.click()
    at_step(visitor, 6)
    assert page.evaluate("scrollY") == 0
    page.go_back()
    expect(moves).to_have_count(5)
    page.wait_for_function("(place) => scrollY === place", arg=place)
    assert watch.bounding_box() == pytest.approx(box, abs=1)


def test_autoplay_runs_to_the_end_and_stops_when_asked(visit, match):
    visitor = visit(f"/g/{match.id}", clock=True)
    clock = visitor.page.clock
    at_step(visitor, 0)
    visitor.stop_the_clock()
    visitor.button("Play").click()
    clock.run_for(1700)
    at_step(visitor, 1)
    visitor.button("Pause").click()
    clock.run_for(60_000)
    at_step(visitor, 1)
    visitor.button("Speed: 1×").click()
    visitor.button("Play").click()
    clock.run_for(900)
    at_step(visitor, 2)
    clock.run_for(60_000)
    at_step(visitor, 9)
    visitor.button("Play").click()
    at_step(visitor, 0)


def test_a_game_is_shared_downloaded_and_reported(visit, match, live_stack):
    permissions = ["clipboard-read", "clipboard-write"]
    visitor = visit(f"/g/{match.id}?view=dice", player=match.ann, permissions=permissions)
    page = visitor.page
    visitor.button("Share").click()
    visitor.sees("Copied")
    assert page.evaluate("navigator.clipboard.readText()") == f"{live_stack.url}/g/{match.id}"

    with page.expect_download() as download:
        visitor.button("Download").click()
    assert download.value.suggested_filename == f"liarsdice-{match.id}.json"
    saved = json.loads(download.value.path().read_text())
    assert saved == match.ann.get(f"/games/{match.id}/export")

    visitor.button("Details").click()
    profile = page.get_by_role("dialog").get_by_role("link", name=MARKUP, exact=True)
    expect(profile).to_have_attribute("href", f"/u/{match.bo.id}")
    visitor.press("Escape")
    visitor.button("Report").click()
    visitor.choose("Reason", "Offensive name")
    visitor.button("Send report").click()
    visitor.sees("A moderator will look at your report.")
    [report] = visitor.sent("/reports")
    assert report.post_data_json == {"seat": 1, "reason": "name", "text": ""}


def test_the_review_draws_the_game_and_leads_to_the_mistake(visit, match):
    review = match.bo.get(f"/games/{match.id}/review")
    visitor = visit(f"/g/{match.id}?view=review", player=match.bo)
    page = visitor.page
    page.get_by_role("slider", name="Winning chances").press("Home")
    expect(page.locator(".standings li")).to_have_text(["Ann2 dice50%", "You2 dice50%"])
    visitor.press("End")
    expect(page.locator(".standings li")).to_have_text(["Ann2 dice100%", "YouOut0%"])
    points = page.locator(".turning-point")
    expect(points).to_have_count(len(review["turning_points"]))
    expect(points.first).to_contain_text("You made a mistake and paid for it.")

    own = page.locator(".seat-card").first
    shares = [float(b.replace("−", "-")) for b in own.locator(".shares b").all_inner_texts()]
    parts = [100 * review["seats"][1][part] for part in ("decisions", "gifts", "outplay", "luck")]
    assert shares == pytest.approx(parts, abs=0.51)
    expect(own).to_contain_text("Challenges won0 of 2")
    moves = page.locator(".reviewed-moves > li")
    expect(moves.first).to_contain_text("Mistake The dice in hand already made one")
    visitor.choose("Moves to show", "Lost")
    expect(moves).to_have_count(2)
    expect(moves.first).to_contain_text("It cost a die. That was not bad luck")
    faced = moves.first.locator(".faced .die").evaluate_all("d => d.map((e) => +e.dataset.face)")
    assert faced == [*match.hands[0][1], review["moves"][0]["call"]["face"]]
    moves.first.get_by_text("Look closer").click()
    expect(moves.first.locator(".likely-dice > span")).to_have_count(6)
    expect(moves.first.locator(".other-hands > li")).to_have_count(3)
    held = review["moves"][1]["held"]
    expect(moves.first.locator(".other-hands > [aria-current=true] b")).to_have_text(str(held))
    visitor.button("Everyone").click()
    visitor.choose("Moves to show", "All")
    expect(moves).to_have_count(5)
    visitor.check_screen()

    points.first.get_by_role("link").press("Enter")
    expect(page.locator(".commentary-head")).to_have_text("You challenged.")
    expect(page.locator(".replay")).to_be_focused()


def test_every_code_has_its_own_sentence_in_each_language(visit, match):
    review = match.ann.get(f"/games/{match.id}/review")
    call = review["moves"][0] | {"judgement": "doubtful", "bluff": False, "comparison": "riskier"}
    codes = [
        *({"explanation": code} for code in get_args(Explanation)),
        *({"comparison": code} for code in get_args(Comparison) if code != "riskier"),
        *({"fortune": code} for code in get_args(Fortune)),
    ]
    call |= {"explanation": "weak_call", "fortune": None}
    review["moves"] = [call | code | {"version": n} for n, code in enumerate(codes)]
    visitor = visit("/", viewport=DESKTOP, color_scheme="dark")
    visitor.page.route("**/review", lambda route: route.fulfill(json=review))
    visitor.page.goto(f"/g/{match.id}?view=review")
    notes = visitor.page.locator(".move-note > p")
    for language, heading, sentence in [
        ("English", "Winning chances", r"Doubtful [A-Z].{20,}\."),
        ("日本語", "勝率の推移", r"疑問手 [^a-z]{10,}。"),
        ("简体中文", "胜率走势", r"欠妥 [^a-z]{8,}。"),
    ]:
        visitor.choose_language(language)
        visitor.sees(heading)
        said = notes.all_inner_texts()
        assert len(set(said)) == len(codes)
        assert all(re.fullmatch(sentence, note, re.DOTALL) for note in said)
        assert not re.search("undefined|NaN", " ".join(said))
    visitor.check_screen()


def test_a_note_says_how_a_move_lost_and_what_the_calls_changed(visit, match):
    review = match.ann.get(f"/games/{match.id}/review")
    lost = review["moves"][0] | {"loss": {"seat": 0, "dice": 1, "lives": 0}, "judgement": "good"}
    cornered = {"explanation": "cornered_call", "probability": 0.4, "read_probability": 0.006}
    certain = {"explanation": "certain_call", "probability": 1, "read_probability": 1}
    review["moves"] = [
        lost | cornered | {"version": 1, "true": False, "fortune": "against_odds"},
        lost | certain | {"version": 2, "true": True, "fortune": "read"},
    ]
    visitor = visit("/")
    visitor.page.route("**/review", lambda route: route.fulfill(json=review))
    visitor.page.goto(f"/g/{match.id}?view=review")
    visitor.choose("Moves to show", "Lost")
    caught, spot_on = (visitor.page.locator(".move-note > p").nth(n) for n in range(2))
    expect(caught).to_contain_text("under 1% likely to be true. The dice in hand alone made it 40%")
    expect(caught).to_contain_text("It was challenged, and cost a die. This move was not unlucky")
    expect(spot_on).to_contain_text("said exact and was right, which cost a die.")
    expect(spot_on).not_to_contain_text("alone")


def test_a_voided_game_keeps_the_leavers_name_and_labels_the_cpus_moves(
    visit, new_player, moderate
):
    leaver, stayer = new_player("Leaver"), new_player("Stayer")
    game = started_room(leaver, stayer, cpu_level="easy", **HOST_OPENS)
    leaver.post(f"/games/{game}/leave")
    wait_until(lambda: stayer.events(game, "call_made"))
    moderate(f"store.execute({game!r}, Void())")

    visitor = visit(f"/g/{game}", player=stayer)
    expect(visitor.page.get_by_role("heading", level=1)).to_have_text("This game was voided")
    visitor.button("Next move").click()
    expect(visitor.page.locator(".commentary-head")).to_contain_text("A CPU (for Leaver) called")
    visitor.link("Review").click()
    visitor.sees("1 move made by a CPU for the absent player is not counted.")
    visitor.button("Everyone").click()
    visitor.choose("Moves to show", "All")
    visitor.sees("A CPU (for Leaver) called")


def test_a_live_game_has_no_review_and_an_abandoned_one_shows_what_there_is(visit, new_player):
    player = new_player()
    unplayed, unstarted = player.start(seats=6), player.post("/games")["id"]
    visitor = visit(f"/g/{unplayed}?view=review", player=player)
    expect(visitor.page.locator(".hand .die")).to_have_count(5)
    assert not visitor.sent("/review")
    for game in (unplayed, unstarted):
        player.post(f"/games/{game}/leave")

    visitor.link("Replay").click()
    expect(visitor.page.get_by_role("heading", level=1)).to_have_text("This game was abandoned")
    shows_dice(visitor, *player.events(unplayed, "round_started")[0]["hands"])
    visitor.check_screen()
    visitor.link("Review").click()
    visitor.sees("No move was made")
    visitor.page.goto(f"/g/{unstarted}")
    visitor.sees("No dice were rolled")
    visitor.button("Rematch").click()
    expect(visitor.page.locator(".hand .die")).to_have_count(5)
