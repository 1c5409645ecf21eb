"""What takes real seconds to show. The scenes run side by side, and each test takes its result."""

import socket
import time
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime
from functools import partial
from urllib.parse import urlsplit

import psutil
import pytest

from tests.support.players import Player, eventually, http_client, outcome, over, room, together
from tests.support.streams import Stream

moment = datetime.fromisoformat


def two_real_timeouts(stack, http):
    ann, bob = Player(over(http)), Player(over(http))
    game = room(ann, bob, seats=2, turn_seconds=5, pace="instant", start=True)
    with Stream(http, bob, game, "?after=0") as stream:
        while not (view := stream.frame()["game"])["seats"][0]["away"]:
            bob.move(view)
    return stream.events


def moves_racing_their_timeouts(stack, http):
    def race(lateness):
        ann, bob = Player(over(http)), Player(over(http))
        game = room(ann, bob, seats=2, turn_seconds=5, start=True)
        time.sleep(
            max(0, (moment(game["deadline"]) - datetime.now(UTC)).total_seconds() + lateness)
        )
        answer = ann.attempt(game, "call", quantity=9, face=6, expected_version=game["version"])
        return outcome(answer), [event["data"] for event in ann.events(game, "call_made")]

    return together([partial(race, lateness / 10) for lateness in range(8)])


def an_idle_host(stack, http):
    """The stream's comments, and whether its reader was seen while it said nothing."""
    ann, bob = Player(over(http)), Player(over(http))
    game = room(ann, bob)
    last_seen = partial(
        stack.sql, "SELECT seen_at FROM games_presence WHERE user_id = %s", [ann.id]
    )
    with Stream(http, ann, game) as stream:
        stream.frame()
        comments = filter(None, stream.lines)
        lines, opened, first_seen = [next(comments)], time.monotonic(), last_seen()
        lines.append(next(comments))
        silence = time.monotonic() - opened
        return lines, silence, eventually(lambda: last_seen() > first_seen)


def a_reader_that_stops_reading(stack, http):
    ann = Player(over(http))
    game, address = ann.create("pass_and_play", seats=6), urlsplit(stack.url)
    with socket.socket() as stalled, Stream(http, ann, game) as healthy:
        # Small buffers at both ends, so that a few hundred frames fill them.
        stalled.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
        stalled.setsockopt(socket.IPPROTO_TCP, socket.TCP_MAXSEG, 256)
        stalled.connect((address.hostname, address.port))
        stalled.sendall(
            f"GET /api/v1/games/{game['id']}/stream HTTP/1.1\r\nHost: {address.netloc}\r\n"
            f"Authorization: Bearer {ann.token}\r\n\r\n".encode()
        )
        assert stalled.recv(12) == b"HTTP/1.1 200"

        def is_served():
            web = psutil.Process(stack.pid("web"))
            peers = [c.raddr for p in [web, *web.children()] for c in p.net_connections("tcp")]
            return stalled.getsockname() in peers

        assert is_served()
        for number in range(150):
            healthy.catch_up(ann.do(game, "join", client_seed=f"{number:064}"))
        eventually(lambda: not is_served())
        return healthy.catch_up(ann.do(game, "leave"))


@pytest.fixture(scope="module")
def result_of(live_stack):
    scenes = (
        two_real_timeouts,
        moves_racing_their_timeouts,
        an_idle_host,
        a_reader_that_stops_reading,
    )
    with http_client(live_stack.url) as http, ThreadPoolExecutor(len(scenes)) as threads:
        running = {scene: threads.submit(scene, live_stack, http) for scene in scenes}
        yield lambda scene: running[scene].result()


@pytest.mark.slow
def test_a_real_clock_runs_out_twice_and_the_seat_is_away(result_of):
    events = [event for event in result_of(two_real_timeouts) if event["type"] != "player_away"]
    waits = [
        (moment(event["at"]) - moment(events[index - 1]["at"])).total_seconds()
        for index, event in enumerate(events)
        if event["data"].get("auto")
    ][:2]
    assert len(waits) == 2
    assert 5 <= min(waits) < 7  # The quicker of the two, so that a busy machine may delay one.


def test_a_move_racing_its_timeout_applies_once_and_the_loser_is_told(result_of):
    for answer, calls in result_of(moves_racing_their_timeouts):
        own, *later = [call for call in calls if call["seat"] == 0]
        assert calls[0] is own
        assert [call["seat"] for call in calls[1:2]] in ([], [1])
        assert all(call["auto"] for call in later)  # On a slow machine, further clocks run out.
        assert answer == ("409 stale_version" if own["auto"] else "200")


def test_an_idle_stream_is_kept_alive_and_keeps_its_host_present(result_of):
    lines, silence, seen_meanwhile = result_of(an_idle_host)
    assert [line[0] for line in lines] == [":", ":"]
    assert silence <= 15
    assert seen_meanwhile


def test_a_reader_that_stops_reading_is_dropped_and_holds_nobody_up(result_of):
    assert result_of(a_reader_that_stops_reading)["status"] == "abandoned"
