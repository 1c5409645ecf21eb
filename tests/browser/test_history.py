"""My games, the profile and the leaderboard."""

import csv
from datetime import datetime, timedelta

import pytest
from playwright.sync_api import expect

from tests.browser.helpers import DESKTOP, duel, registered, wait_until

FORMULA_AND_MARKUP = "=1+1<img src=x>"


@pytest.fixture(scope="module")
def rivals(live_stack):
    """Ann has beaten Bo twice and lost once, and has 21 later games waiting in lobbies."""
    ann, bo = registered(live_stack.url, "Ann"), registered(live_stack.url, FORMULA_AND_MARKUP)
    games = [duel(ann, bo, "big_talk"), duel(ann, bo, "big_talk"), duel(bo, ann, "basic")]
    for _ in range(21):
        ann.post("/games", mode="pass_and_play")
    wait_until(lambda: len(ann.get(f"/users/{ann.id}")["rating_history"]) == len(games))
    yield ann, bo, games
    ann.http.close()
    bo.http.close()


def test_my_games_are_paged_filtered_and_downloaded(visit, rivals):
    ann, _, games = rivals
    visitor = visit("/history", player=ann)
    page, rows = visitor.page, visitor.page.locator(".game-row")
    expect(rows).to_have_count(20)
    visitor.button("Show more").click()
    expect(rows).to_have_count(24)
    expect(rows.nth(20)).to_be_focused()
    expect(visitor.button("Show more")).to_have_count(0)
    listed = [f"/g/{game['id']}" for game in ann.get("/games", limit=50)["results"]]
    assert rows.evaluate_all("rows => rows.map((row) => row.pathname)") == listed

    visitor.choose("Result", "Won")
    expect(rows).to_have_count(2)
    for fact in ("Won", f"vs {FORMULA_AND_MARKUP}", "Big talk · 2 players · 1 die", "rated"):
        expect(rows.first).to_contain_text(fact)
    with page.expect_download() as download:
        visitor.button("Download CSV").click()
    saved = list(csv.DictReader(download.value.path().read_text("utf-8-sig").splitlines()))
    assert [row["game"] for row in saved] == [games[1], games[0]]
    assert saved[0]["seat_1"] == f"'{FORMULA_AND_MARKUP}"

    visitor.button("Filters").click()
    visitor.check_screen()
    page.get_by_label("Rules").select_option("Perudo")
    visitor.sees("No game matches these filters.")
    visitor.link("Clear filters").click()
    page.get_by_label("Mode").select_option("Online")
    expect(rows).to_have_count(3)
    rows.first.click()
    expect(page.get_by_role("heading", level=1)).to_have_text(f"{FORMULA_AND_MARKUP} won!")
    page.go_back()
    expect(rows).to_have_count(3)


def test_back_returns_to_the_same_rows_and_place(visit, rivals):
    visitor = visit("/history", player=rivals[0])
    page, rows = visitor.page, visitor.page.locator(".game-row")
    visitor.button("Show more").click()
    expect(rows).to_have_count(24)
    rows.last.scroll_into_view_if_needed()
    place = page.evaluate("scrollY")
    rows.last.click()
    visitor.sees("You won!")
    for come_back in (page.go_back, page.reload):
        come_back()
        expect(rows).to_have_count(24)
        page.wait_for_function("(place) => scrollY === place", arg=place)


def test_days_are_the_readers_own_and_nonsense_filters_are_dropped(visit, rivals):
    ann, _, games = rivals
    [lost] = ann.get("/games", result="lost")["results"]
    created = datetime.fromisoformat(lost["created_at"])
    # Twelve hours towards the nearer midnight, it is another day than in UTC.
    hours = 12 if created.hour >= 12 else -12
    zone, day = f"Etc/GMT{-hours:+}", (created + timedelta(hours=hours)).date()
    visitor = visit(
        f"/history?result=lost&mode=constructor&since={day}&until={day}",
        player=ann,
        timezone_id=zone,
    )
    expect(visitor.page.locator(".game-row")).to_have_attribute("href", f"/g/{games[2]}")
    visitor.page.get_by_label("From").fill(str(day + timedelta(days=1)))
    visitor.sees("No game matches these filters.")


def test_the_leaderboard_leads_to_a_profile_with_figures_and_a_rating_graph(visit, rivals):
    ann, bo, games = rivals
    profile = ann.get(f"/users/{ann.id}")
    visitor = visit("/leaderboard", player=ann, viewport=DESKTOP, color_scheme="dark")
    page = visitor.page
    own = page.locator("tr[data-own=true]")
    expect(own).to_contain_text(f"AnnYou{profile['rating']['rating']}?Provisional3")
    expect(own.locator("[data-medal]")).to_have_count(0)
    expect(page.locator(f"a[href='/u/{bo.id}']")).to_have_text(FORMULA_AND_MARKUP)
    visitor.check_screen()

    own.get_by_role("link").click()
    expect(page.locator(".figures > div")).to_have_text(
        [
            "Games32 wins",
            "Win rate67%2 of 3 games",
            "Calls that were bluffs0%0 of 2 calls",
            "Challenges won0%0 of 1",
        ]
    )
    expect(page.locator(".preset-rates > div")).to_have_text(
        ["Big talk2 of 2 games100%", "Custom0 of 1 game0%"]
    )
    page.get_by_role("slider", name="Online rating over time").press("ArrowLeft")
    second = profile["rating_history"][1]
    expect(page.locator(".rating-readout")).to_contain_text(
        f"{second['rating']} +{second['change']} 1st of 2 rated players"
    )
    expect(visitor.link("Replay")).to_have_attribute("href", f"/g/{games[1]}")
    visitor.check_screen()


def test_more_of_the_leaderboard_starts_after_the_last_row_shown(visit, rivals):
    visitor = visit("/privacy", player=rivals[0])
    page, rows = visitor.page, visitor.page.locator("tbody tr")

    def one_at_a_time(route):
        route.continue_(
            url=route.request.url + ("&" if "?" in route.request.url else "?") + "limit=1"
        )

    page.route("**/api/v1/leaderboard*", one_at_a_time)
    page.goto("/leaderboard")
    visitor.button("Show more").click()
    expect(rows).to_have_count(2)
    assert "after=" in visitor.sent("/api/v1/leaderboard")[-1].url
    assert len(set(rows.locator("a").evaluate_all("links => links.map((a) => a.href)"))) == 2


def test_a_newcomer_finds_empty_pages_that_say_what_to_do(visit):
    visitor = visit("/history", locale="ja-JP")
    visitor.sees("まだ対戦していません。")
    visitor.link("プロフィール").click()
    expect(visitor.link("登録してオンラインのレート戦に参加")).to_be_visible()
    expect(visitor.page.locator(".figures .figure")).to_have_text(["0", "–", "–", "–"])
    visitor.check_screen()

    visitor.expect_errors("404")
    visitor.page.goto("/u/00000000-0000-4000-8000-000000000000")
    visitor.sees("このプレイヤーは存在しないか")


def test_a_voided_game_is_not_listed_as_rated(visit, live_stack, moderate):
    ann, bo = registered(live_stack.url, "Ann"), registered(live_stack.url, "Bo")
    game = duel(ann, bo, "basic")
    moderate(f"store.execute({game!r}, Void())")
    row = visit("/history", player=ann).page.locator(".game-row")
    expect(row).to_contain_text("Voided")
    expect(row).not_to_contain_text("rated")
    ann.http.close()
    bo.http.close()
