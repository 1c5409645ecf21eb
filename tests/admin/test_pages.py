"""What the dashboard, the lists, a game's pages and a player's record show."""

import re
from datetime import timedelta
from pathlib import Path

import pytest
from django.contrib.staticfiles import finders
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from games import bulk, store
from games.engine import count_matching, seat_view
from games.models import Game, Heartbeat, StoredEvent
from games.moderation import actions, evidence
from games.play import lobbies
from games.scheduling import liveness
from tests.accounts.support import last_used
from tests.admin.support import (
    every_page,
    finished_game,
    listed,
    live_game,
    lobby,
    page,
    person,
    play_round,
    report_of,
    simulated,
    text_of,
    words_on,
)
from tests.store.database import tamper


@pytest.mark.usefixtures("clock")  # Or midnight could fall between the games.
def test_each_figure_and_bar_links_to_the_rows_that_it_counts(moderator, ann, bob, game):
    finished_game(ann, bob)
    old = lobbies.create(ann, "computer", {"preset": "perudo"}).state.id
    Game.objects.filter(id=old).update(created_at=timezone.now() - timedelta(days=1))
    Game.objects.filter(id=game).update(due_at=timezone.now() - timedelta(minutes=1))
    report_of(ann, game)
    last_used(bob.token, minutes=6)

    shown = moderator.browser.get("/admin/").context_data
    assert {figure["label"]: figure["value"] for figure in shown["figures"]} == {
        "Open reports": 1,
        "Players online": 1,
        "Live games": 2,
        "Overdue turns": 1,
        "Worker": "Down",
    }
    links = [(figure["url"], figure["value"]) for figure in shown["figures"][:-1]]
    styles = Path(finders.find("operators/pages.css")).read_text()
    for chart in shown["charts"]:
        for part in chart["legend"]:
            assert f'[data-colour="{part["colour"]}"]' in styles, f"{part['label']} has no colour."
        bars = [bar for bar in chart["bars"] if bar["games"]]
        assert [bar["games"] for bar in bars] == [1, 2]
        links += [(each["url"], each["games"]) for bar in bars for each in (bar, *bar["parts"])]
    for url, count in set(links):
        assert moderator.browser.get(url).context_data["cl"].result_count == count, url

    liveness.beat(Heartbeat.Role.WORKER)
    assert "Worker Alive" in words_on(moderator.browser.get("/admin/"))


def test_games_are_found_by_id_code_or_player(moderator, ann, bob, game):
    other = finished_game(ann, person("Catherine"))
    code = store.load(game).state.code
    for term in (game, game[:8].upper(), f"http://dice.test/g/{game}?view=replay", code.lower()):
        assert listed(moderator, "games_game", q=f" {term} ") == [game], term
    assert listed(moderator, "games_game", q=f"http://dice.test/r/{code}") == [game]
    for term in ("bOB", bob.username, str(bob.id)):
        assert listed(moderator, "games_game", q=term) == [game], term
        assert listed(moderator, "accounts_user", q=term) == [str(bob.id)], term
    assert listed(moderator, "games_game", q="Ann") == [other, game]
    assert listed(moderator, "games_game", q="%") == []
    blank_form = dict.fromkeys(("now", "mode__exact", "preset__exact", "created_at_to"), "")
    assert listed(moderator, "games_game", status__exact="finished", **blank_form) == [other]
    assert listed(moderator, "games_game", players__user=bob.id) == [game]


def test_reports_and_the_log_are_found_by_player_or_game(moderator, ann, bob, game):
    report = report_of(ann, game)
    actions.hand_to_cpu(moderator, game, 1, "Stalling")
    for section, key in (("report", report.id), ("moderationentry", bob.moderation.get().id)):
        for query in ({"q": "bob"}, {"q": game}, {"player": bob.id}, {"game": game}):
            assert listed(moderator, f"games_{section}", **query) == [str(key)], query
        assert listed(moderator, f"games_{section}", q="Ann") == []


def test_a_list_says_whose_rows_a_link_narrowed_it_to(moderator, ann, bob, game):
    for url, words in (
        (f"game/?players__user={bob.id}", "Only the games of Bob"),
        (f"report/?reporter={ann.id.hex}", "Only reports from Ann"),
        (f"report/?game={game}", f"Only reports in game {game[:8]}"),
        (f"moderationentry/?moderator={moderator.id}", "Only actions by Moderator"),
    ):
        assert words in words_on(moderator.browser.get(f"/admin/games/{url}"))
    assert f"?moderator={moderator.id}" in text_of(moderator.browser.get(page(moderator)))


def test_a_refused_page_says_why_and_keeps_the_menu(moderator, bob):
    for url, status, words in (
        (page(str(bob.id)), 404, "Nothing here has this id"),
        (page(bob, "erase"), 403, "Your access does not cover this"),
        (page(bob, "delete"), 403, "Your access does not cover this"),
    ):
        answer = moderator.browser.get(url)
        assert answer.status_code == status
        assert words in answer.text
        assert "Moderation log" in answer.text


def test_a_report_says_that_the_record_leaves_its_live_game_out(moderator, ann, game):
    url = page(report_of(ann, game))
    assert "not counted here yet" in words_on(moderator.browser.get(url))
    actions.void(moderator, game, "Why")
    assert "not counted here yet" not in words_on(moderator.browser.get(url))


def test_bad_addresses_are_never_a_server_error(moderator, bob, game):
    for url in (
        *(f"/admin/games/game/?{query}" for query in ("now=x", "p=9", "q=%00", "mode__exact=%00")),
        *(f"/admin/games/game/?created_at_to={day}" for day in ("soon", "9999-12-31")),
        "/admin/games/report/?player=x",
        "/admin/autocomplete/?app_label=games&model_name=report&field_name=player&term=%00",
        "/admin/games/report/99999999999999999999/change/",
        "/admin/games/game/x/events/",
        *(f"{page(game)}?at={n}&page={n}" for n in ("x", "-1", "9" * 30)),
        f"{page(bob)}?page={'9' * 30}",
    ):
        assert moderator.browser.get(url).status_code < 500, url


@pytest.mark.parametrize("damage", [{"data": {}}, {"type": "unheard_of"}])
def test_the_integrity_check_names_a_damaged_event(moderator, ann, bob, damage):
    game = finished_game(ann, bob)
    assert "Sound. All 8 events pass" in words_on(moderator.browser.get(page(game, "integrity")))
    connection.cursor().execute("SET LOCAL session_replication_role = replica")
    StoredEvent.objects.filter(version=5).update(**damage)
    told = words_on(moderator.browser.get(page(game), follow=True))
    assert "Failed: event 5: its hash does not match" in told
    assert "No challenges yet" in words_on(moderator.browser.get(page(bob)))


@pytest.mark.slow
def test_more_rows_cost_no_more_queries(moderator, ann, bob):
    def grow():
        game = finished_game(person("New"), bob)
        actions.void(moderator, game, "Why")
        live = live_game(ann, bob, person("Third"))
        actions.hand_to_cpu(moderator, live, 1, "Why")
        return every_page(live, bob, report_of(ann, live))

    def queries(url):
        with CaptureQueriesContext(connection) as captured:
            text_of(moderator.browser.get(url))
        return len(captured)

    grow()
    few = [queries(url) for url in grow()]
    lobby(ann, person("Fourth"))
    grow()
    assert [queries(url) for url in grow()] == few


def peeker(dice):
    """Sees all `dice`: challenges a false call, and else makes the lowest true one it can."""

    def move(view, events):
        calls = view["round"]["calls"]
        counts = {face: count_matching(dice, face, view["round"]["wild"]) for face in range(1, 7)}
        lowest = {int(face): least for face, least in view["legal"]["min_quantity"].items()}
        if not lowest or (calls and counts[calls[-1]["face"]] < calls[-1]["quantity"]):
            return {"move": "challenge"}
        face = min(lowest, key=lambda face: (lowest[face] > counts[face], lowest[face]))
        return {"move": "call", "quantity": lowest[face], "face": face}

    return move


def test_the_record_flags_a_cheat_within_twenty_games_and_punishes_nobody(
    moderator, ann, bob, monkeypatch
):
    dealt = []

    def spy(state, seat, now):
        dealt[:] = [die for hand in state.round.hands for die in hand]
        return seat_view(state, seat, now)

    monkeypatch.setattr("games.engine.seat_view", spy)
    players = ["normal", peeker(dealt)]
    bulk.store_games(dict(simulated([ann, bob], players, seed) for seed in range(20)))

    cheat, honest = (moderator.browser.get(page(player)) for player in (bob, ann))
    assert "Flagged" in words_on(cheat)
    assert "Nothing implausible" in words_on(honest)
    assert bob.api.get("/api/v1/me").status_code == 200
    link, version, anchor = re.search(r'href="([^"]+at=(\d+))#(round-\d+)', text_of(cheat)).groups()
    opened = moderator.browser.get(link)
    assert f'id="{anchor}"' in text_of(opened)
    event = StoredEvent.objects.get(game=opened.context_data["original"], version=version)
    assert (event.type, event.data["seat"]) == ("challenge_made", 1)


def test_the_record_passes_over_a_damaged_game(ann, bob):
    sound, damaged = finished_game(ann, bob), finished_game(ann, bob)
    tamper("DELETE FROM games_event WHERE game_id = %s AND type = 'call_made'", damaged)
    found = {game.game_id: len(game.challenges) for game in evidence.evidence_of(bob.id).games}
    assert found == {sound: 1, damaged: 0}


def test_the_record_reads_no_live_game_and_pages_back(ann, bob, game, monkeypatch):
    monkeypatch.setattr(evidence, "GAMES", 1)
    play_round(game)
    assert evidence.evidence_of(bob.id).games == []
    older, newer = finished_game(ann, bob), finished_game(ann, bob)
    found = [evidence.evidence_of(bob.id, skip) for skip in (0, 1)]
    assert [(each.games[0].game_id, each.has_older) for each in found] == [
        (newer, True),
        (older, False),
    ]
