"""Races and streams against real web, worker and sweeper processes."""

from collections import Counter
from contextlib import ExitStack
from functools import partial

import pytest

from tests.accounts.support import PASSWORD
from tests.support.players import (
    Player,
    eventually,
    fill_listed_rooms,
    http_client,
    outcome,
    over,
    room,
    together,
)
from tests.support.stack import Stack
from tests.support.streams import Stream

# Events that another event of the same command always follows.
NEVER_LAST = {"game_started", "opener_rolled", "challenge_made", "exact_called"}


@pytest.fixture(scope="module")
def http(live_stack):
    with http_client(live_stack.url) as client:
        yield client


@pytest.fixture
def guests(http):
    return lambda how_many: [Player(over(http)) for _ in range(how_many)]


def test_of_ten_people_racing_for_the_last_seat_one_gets_it(guests):
    host, *rivals = guests(11)
    game = room(host, seats=2)
    answers = together([partial(r.send, "POST", f"/rooms/{game['code']}/join") for r in rivals])
    assert Counter(map(outcome, answers)) == {"200": 1, "409 room_full": 9}
    (winner,) = [rival for rival, a in zip(rivals, answers, strict=True) if a.status_code == 200]
    assert [seat["user"] for seat in host.view(game)["seats"]] == [host.id, winner.id]


def test_one_person_joining_from_several_tabs_gets_one_seat(guests):
    host, guest = guests(2)
    game = room(host)
    assert [view["my_seats"] for view in together([partial(guest.join, game)] * 5)] == [[1]] * 5
    assert host.view(game)["version"] == 2


def test_people_who_ask_for_quick_play_together_fill_whole_rooms(guests, live_stack):
    fill_listed_rooms(live_stack.url)
    people = guests(8)
    views = together([partial(p.post, "/rooms/quick", preset="locked_face") for p in people])
    assert sorted(Counter(view["id"] for view in views).values()) == [4, 4]
    assert {people[0].view(view)["status"] for view in views} == {"playing"}


def test_six_players_pressing_next_round_at_once_all_succeed(guests):
    people = guests(6)
    game = people[0].call(room(*people, seats=6, start=True), 1, 2)
    game = people[1].do(game, "challenge")
    together([partial(p.do, game, "continue", expected_version=game["version"]) for p in people])
    after = [event["type"] for event in people[0].events(game)[game["version"] :]]
    assert after == ["player_ready"] * 6 + ["round_started"]


def test_players_who_ask_for_a_rematch_together_land_in_one_room(guests):
    people = guests(4)
    game = room(*people, dice=1, pace="instant", start=True)
    while game["status"] == "playing":
        player = people[game["turn"]]
        game = player.move(player.view(game))
    views = together([partial(player.do, game, "rematch") for player in people])
    assert {view["id"] for view in views} == {people[0].view(game)["rematch"]}
    assert sorted(view["my_seats"] for view in views) == [[0], [1], [2], [3]]


def test_every_tab_and_spectator_gets_each_event_once_in_whole_commands(http, guests):
    ann, bob, spectator = guests(3)
    game = room(ann, bob, seats=3, dice=2, preset="basic", pace="instant", cpu_level="easy")
    readers = [(ann, [0]), (ann, [0]), (bob, [1]), (spectator, [])]
    with ExitStack() as tabs:
        streams = [tabs.enter_context(Stream(http, reader, game)) for reader, _ in readers]
        assert [stream.frame()["events"] for stream in streams] == [[]] * 4
        game = ann.do(game, "start")
        while game["status"] == "playing":
            if game["turn"] != 2:
                player = [ann, bob][game["turn"]]
                player.move(player.view(game))
            game = streams[0].catch_up({"version": game["version"] + 1})
        for stream in streams:
            stream.catch_up(game)

    stored = ann.events(game)
    dealt = {e["data"]["round"]: e["data"]["hands"] for e in stored if "opener" in e["data"]}
    for stream, (_, seats) in zip(streams, readers, strict=True):
        assert stream.versions == list(range(3, len(stored) + 1))
        for frame in stream.frames[1:-1]:
            view, last = frame["game"], frame["events"][-1]
            assert last["version"] == view["version"]
            assert last["type"] not in NEVER_LAST | {"dice_revealed"}
            assert view["my_seats"] == seats
            assert view["hand"] == (dealt[view["round"]["number"]][seats[0]] if seats else None)
            for event in frame["events"]:
                assert "hash" not in event
                assert "hands" not in event["data"] or event["type"] == "dice_revealed"


def test_a_stream_resumes_from_every_version_with_no_gap_or_repeat(http, guests):
    (ann,) = guests(1)
    game = ann.do(ann.create("pass_and_play", pace="instant"), "start")
    game = ann.move(ann.move(game))
    cuts = range(game["version"] + 1)
    with ExitStack() as tabs:
        streams = [
            tabs.enter_context(Stream(http, ann, game, "?after=1", {"Last-Event-ID": str(cut)}))
            for cut in cuts
        ]
        game = ann.move(game)
        events = ann.events(game)
        for cut, stream in zip(cuts, streams, strict=True):
            stream.catch_up(game)
            assert stream.events == events[cut:]
    with Stream(http, ann, game, "?after=2") as stream:
        assert stream.frame()["events"] == events[2:]


def test_a_reader_that_keeps_reconnecting_during_play_misses_nothing(http, guests):
    ann, spectator = guests(2)
    game = ann.do(ann.create("pass_and_play", seats=3, pace="instant"), "start")

    def follow():
        versions, status = [], "playing"
        while status == "playing":
            resume = {"Last-Event-ID": str(versions[-1] if versions else 0)}
            with Stream(http, spectator, game, headers=resume) as stream:
                if (status := stream.frame()["game"]["status"]) == "playing":
                    status = stream.frame()["game"]["status"]
            versions += stream.versions
        return versions

    finished, versions = together([partial(ann.finish, game), follow])
    assert versions == list(range(1, finished["version"] + 1))


def test_a_stream_asks_not_to_be_buffered_and_is_never_compressed(http, guests):
    (ann,) = guests(1)
    with Stream(http, ann, ann.create(), headers={"Accept-Encoding": "gzip, br"}) as stream:
        headers = stream.response.headers
    assert headers["Content-Type"].startswith("text/event-stream")
    assert headers["X-Accel-Buffering"] == "no"
    assert "no-transform" in headers["Cache-Control"]
    assert not {"content-encoding", "content-length"} & set(headers)


def test_a_stream_that_cannot_open_says_why(http, guests):
    (ann,) = guests(1)
    path = f"/games/{ann.create()['id']}/stream"
    assert outcome(ann.send("GET", path, headers={"Last-Event-ID": "x"})) == "400 invalid"
    assert outcome(ann.send("GET", f"/games/{ann.id}/stream")) == "404 not_found"
    assert outcome(http.get(f"/api/v1{path}?token={ann.token}")) == "401 not_authenticated"


@pytest.fixture
def limited():
    with (
        Stack(workers=0, beat=False, env={"LIARSDICE_THROTTLE": "on"}) as stack,
        http_client(stack.url) as client,
    ):
        yield client


def test_with_limits_off_a_user_may_have_more_streams(http, guests):
    (ann,) = guests(1)
    game = ann.create()
    with ExitStack() as tabs:
        streams = [tabs.enter_context(Stream(http, ann, game)) for _ in range(21)]
        left = ann.do(game, "leave")
        assert {stream.catch_up(left)["status"] for stream in streams} == {"abandoned"}


def test_a_user_has_twenty_streams_at_most(limited):
    http = limited
    ann, bob = Player(over(http)), Player(over(http))
    game = ann.create()

    def opens(player):
        with Stream(http, player, game) as stream:
            return stream.response.status_code == 200

    with ExitStack() as tabs:
        streams = [tabs.enter_context(Stream(http, ann, game)) for _ in range(20)]
        assert all(stream.frame() for stream in streams)
        refused = ann.send("GET", f"/games/{game['id']}/stream")
        assert outcome(refused) == "429 throttled"
        assert refused.headers["Retry-After"]
        assert opens(bob)
        streams[0].close()
        eventually(lambda: opens(ann))


def test_a_stream_closes_when_its_token_ends(http, guests, live_stack):
    *ending, staying = logged_out, erased, expired, elsewhere, _ = guests(5)
    game = staying.create()
    account = {"username": f"u{elsewhere.id[:8]}", "password": PASSWORD}
    second_device = {
        "Authorization": f"Bearer {elsewhere.post('/auth/register', **account)['token']}"
    }
    with ExitStack() as tabs:
        *streams, kept = [tabs.enter_context(Stream(http, p, game)) for p in (*ending, staying)]
        assert all(stream.frame() for stream in streams)
        logged_out.send("POST", "/auth/logout")
        erased.send("DELETE", "/me")
        change = {"old_password": PASSWORD, "new_password": PASSWORD + "!"}
        elsewhere.send("POST", "/auth/password", change, second_device)
        live_stack.sql(
            "UPDATE accounts_token SET last_used_at = '2000-01-01' WHERE user_id = %s",
            [expired.id],
        )
        assert [stream.frame() for stream in streams] == [None] * 4
        assert kept.catch_up(staying.do(game, "leave"))["status"] == "abandoned"


@pytest.mark.parametrize("parameter", ["charset=hex", "charset*=x''%41"])
def test_an_odd_content_type_does_no_harm(guests, parameter):
    (ann,) = guests(1)
    headers = {"Content-Type": f"application/json; {parameter}"}
    assert outcome(ann.send("POST", "/games?x=1", {}, headers)) == "201"


def test_a_body_over_the_limit_is_too_large_even_in_chunks(guests):
    (ann,) = guests(1)
    for body in (b" " * (16 * 1024 + 1), iter([b" " * 1024] * 17)):
        assert outcome(ann.send("POST", "/games", body)) == "413 too_large"
    assert ann.get("/games")["results"] == []


def test_a_download_arrives_whole(guests):
    (ann,) = guests(1)
    game = ann.create()
    answer = ann.send("GET", "/games/export")
    assert game["id"] in answer.text
    assert len(answer.content) == int(answer.headers["Content-Length"])
