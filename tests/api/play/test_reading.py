"""Events, past views, the caller's games, and what stays hidden in all of them."""

import base64
import json
from urllib.parse import quote

import pytest

from games import store
from tests.store.database import everything
from tests.support.players import outcome, room


def pages(player, path):
    while path:
        page = player.get(path)
        yield page["results"]
        path = page["next"]


def test_events_come_in_pages_with_no_gap(ann):
    game = ann.finish(ann.started("pass_and_play", dice=2))
    path, last = f"/games/{game['id']}/events", game["version"]
    for limit in (3, last - 2):
        paged = list(pages(ann, f"{path}?after=2&limit={limit}"))
        assert all(0 < len(page) <= limit for page in paged)
        assert [event["version"] for page in paged for event in page] == list(range(3, last + 1))
    assert ann.get(f"{path}?after={last + 5}") == {"results": [], "outcomes": [], "next": None}


def test_at_gives_the_view_as_it_was_with_nothing_to_do(clock, ann, bob):
    game = room(ann, bob, seats=2)
    views = [game, ann.do(game, "start"), ann.call(game, 1, 2)]
    bob.do(game, "challenge")
    views.append(ann.view(game))
    ann.do(game, "continue")
    bob.do(game, "continue")
    for then in views:
        past = ann.get(f"/games/{game['id']}?at={then['version']}")
        assert past == {**then, "legal": None, "can_continue": False, "can_start": False}


def test_every_version_can_be_viewed_even_inside_a_command(ann):
    game = ann.finish(ann.do(ann.create("pass_and_play", seats=3, dice=1), "start"))
    for version in range(1, game["version"] + 1):
        assert ann.get(f"/games/{game['id']}?at={version}")["version"] == version


def test_a_bad_query_names_its_parameter(ann):
    game = f"/games/{ann.create()['id']}"
    forged = [base64.b64encode(text).decode() for text in (b"p=soon", b"p=2026-01-01", b"o=x")]
    for path, name, values in [
        (game, "at", ["0", "2", "x", "1.5", "9" * 40]),
        (f"{game}/events", "after", ["-1", "x"]),
        (f"{game}/events", "limit", ["0", "1001"]),
        (f"{game}/stream", "after", ["-1", "x"]),
        ("/games", "limit", ["0", "1001"]),
        ("/games", "status", ["won"]),
        ("/games", "since", ["yesterday", "2026-13-01", "0001-01-01T00:00:00+09:00", "\0"]),
        ("/games", "cursor", ["\0", "あ", *forged]),
        ("/rooms", "cursor", forged),
        ("/games", "sort", ["name"]),
    ]:
        for value in values:
            answer = ann.send("GET", f"{path}?{name}={quote(value)}")
            assert outcome(answer) == "400 invalid", (name, value)
            assert list(answer.json()["errors"]) == [name]


def test_the_callers_games_are_filtered_and_paged_newest_first(clock, ann, bob):
    def later(game):
        clock.skip(days=1)
        return game["id"]

    first_day = clock.now.date()
    lobby = later(ann.create(preset="perudo"))
    duel = room(ann, bob, seats=2, dice=1, start=True)
    ann.call(duel, 2, 6)
    winner = bob.do(duel, "challenge")["winner"]
    duel = later(duel)
    third_day = clock.now
    abandoned = later(ann.do(ann.started("pass_and_play"), "leave"))
    playing = later(ann.started())
    bob.create()

    def found(query, player=ann):
        return [game["id"] for page in pages(player, f"/games?limit=1&{query}") for game in page]

    assert found("") == [playing, abandoned, duel, lobby]
    assert found("status=Abandoned") == found("mode=pass-and-play") == [abandoned]
    assert found("mode=computer") == [playing, lobby]
    assert found("mode=computer&status=lobby") == found("preset=perudo") == [lobby]
    assert found(f"since={third_day.isoformat()}") == [playing, abandoned]
    assert found(f"until={first_day}") == [lobby]
    for seat, player in enumerate([ann, bob]):
        results = [found("result=won", player), found("result=lost", player)]
        assert results == ([[duel], []] if seat == winner else [[], [duel]])


def test_paging_skips_nothing_when_games_share_a_moment_or_arrive_meanwhile(clock, ann):
    made = [ann.create()["id"] for _ in range(5)]
    seen = []
    for page in pages(ann, "/games?limit=2"):
        seen += [game["id"] for game in page]
        clock.skip(seconds=1)
        ann.create()
    assert sorted(seen) == sorted(made)


def fields(value):
    """Every key and value, at any depth."""
    if isinstance(value, dict):
        yield from value.items()
    if isinstance(value, dict | list):
        for inner in value.values() if isinstance(value, dict) else value:
            yield from fields(inner)


@pytest.mark.parametrize("reader", [0, 1, 2], ids=["to move", "waiting", "spectator"])
def test_no_answer_gives_hidden_data_away_while_the_game_is_live(ann, bob, cat, reader):
    game = room(ann, bob, listed=True, hints=True, start=True)
    player, path = [ann, bob, cat][reader], f"/games/{game['id']}"
    state, events = store.load(game["id"])
    own = [list(state.round.hands[reader])] if player is not cat else []
    paths = [f"{path}/{tail}" for tail in ("", "events", "hand", "hint", "review", "export")]
    paths += [f"{path}?at={version}" for version in range(1, state.version + 1)]
    paths += ["/games", "/rooms", f"/rooms/{game['code']}", "/me"]
    before = everything()
    answers = [player.send("GET", path) for path in paths]
    answers += [player.attempt(game, name) for name in ("join", "challenge", "start", "rematch")]
    texts = [answer.content.decode() for answer in answers]
    stream = b"".join(player.send("GET", f"{path}/stream?after=0")).decode()
    for text in [*texts, stream.partition("data: ")[2]]:
        assert not any(word in text for word in [state.secret.hex(), *(e.hash for e in events)])
        for name, value in fields(json.loads(text)):
            assert name not in ("secret", "hash", "hands")
            if isinstance(value, list) and [type(item) for item in value] == [int] * 5:
                assert [value] == own
    assert everything() == before


def test_the_feed_is_the_same_for_all_and_opens_up_when_the_game_is_over(ann, cat):
    game = ann.started()
    assert ann.events(game) == cat.events(game)
    ann.do(game, "leave")
    created, *_, dealt, _ = events = cat.events(game)
    assert len(created["data"]["secret"]) == 64
    assert dealt["data"]["hands"][0] == game["hand"]
    assert all(len(event["hash"]) == 64 for event in events)
    assert "Ann" not in json.dumps(events)


def test_a_page_of_games_or_rooms_may_be_as_long_as_one_of_events(ann):
    game = ann.create("online", listed=True)
    for path in ("/games", "/rooms"):
        assert [row["id"] for row in ann.get(f"{path}?limit=1000")["results"]] == [game["id"]]


@pytest.mark.parametrize(("mode", "more"), [("computer", set()), ("online", {"code"})])
def test_the_end_adds_only_the_secret_and_a_rooms_code_to_the_first_event(ann, mode, more):
    game = ann.create(mode)
    live = ann.events(game)
    ann.do(game, "leave")
    assert ann.events(game)[0]["data"].keys() - live[0]["data"].keys() == {"secret", *more}
