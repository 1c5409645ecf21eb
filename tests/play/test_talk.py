"""Table talk through the API."""

import pytest

from games.models.people import Block
from tests.support.players import Player, http_client, outcome, over, room
from tests.support.streams import Stream


def test_phrases_come_in_the_readers_language(ann):
    def texts(language):
        found = ann.send("GET", "/phrases", headers={"Accept-Language": language}).json()
        return {each["phrase"]: each["text"] for each in found["results"]}

    english, japanese, chinese = map(texts, ["en", "ja", "zh"])
    assert (english["thanks"], japanese["thanks"], chinese["thanks"]) == (
        "Thanks!",
        "ありがとう！",
        "谢谢！",
    )
    assert len({*english.values(), *japanese.values(), *chinese.values()}) == 3 * 20


def test_a_phrase_is_one_event_that_leaves_the_view_as_it_was(ann, bob, clock):
    game = room(ann, bob, seats=2, start=True)
    clock.skip(seconds=10)
    for _ in range(2):
        bob.do(game, "say", key="once", phrase="Good Luck")
    assert [e["data"] for e in ann.events(game, "phrase_said")] == [
        {"seat": 1, "phrase": "good_luck"}
    ]
    after = ann.view(game)
    assert after == game | {"version": game["version"] + 1, "now": after["now"]}
    assert ann.call(game, 1, 2, expected_version=game["version"])["turn"] == 1


def test_talk_does_not_put_off_a_timeout(ann, bob, clock):
    game = room(ann, bob, seats=2, start=True)
    clock.run(seconds=44)
    ann.do(game, "say", phrase="one_moment")
    clock.run(seconds=1)
    assert [event["data"]["auto"] for event in ann.events(game, "call_made")] == [True]


@pytest.mark.parametrize(
    "body", [{}, {"phrase": "<b>you</b> lose"}, {"phrase": "wow", "text": "x"}]
)
def test_there_is_no_free_text(ann, body):
    game = ann.started()
    assert outcome(ann.attempt(game, "say", **body)) == "400 invalid"
    assert ann.view(game)["version"] == game["version"]


def test_talking_too_fast_is_refused_and_costs_no_move(ann, bob, settings):
    game = room(ann, bob, seats=2, start=True)
    settings.THROTTLE = True
    answers = [outcome(ann.attempt(game, "say", phrase="laugh")) for _ in range(13)]
    assert answers == ["200"] * 12 + ["429 throttled"]
    ann.call(game, 1, 2)
    bob.do(game, "say", phrase="wow")


@pytest.mark.parametrize(("asked", "phrases"), [({}, []), ({"talk": True}, ["good_luck"])])
def test_cpus_greet_only_when_the_start_asks(ann, asked, phrases):
    game = ann.do(ann.create(), "start", **asked)
    assert [event["data"]["phrase"] for event in ann.events(game, "phrase_said")] == phrases


def test_a_blocker_reads_no_talk_from_the_blocked_and_misses_no_version(ann, bob, cat):
    game = room(ann, bob, seats=2, dice=1, start=True)
    Block.objects.create(user_id=ann.id, other_id=bob.id)
    bob.do(game, "say", phrase="dare_you")
    ann.do(game, "say", phrase="hello")
    ann.call(game, 1, 2)
    assert bob.do(game, "challenge")["status"] == "finished"
    bob.do(game, "say", phrase="told_you")

    whole = cat.events(game)
    assert bob.events(game) == whole
    hidden = [(own, real) for own, real in zip(ann.events(game), whole, strict=True) if own != real]
    assert [real["data"]["phrase"] for _, real in hidden] == ["dare_you", "told_you"]
    assert all(own == real | {"type": "withheld", "data": {}} for own, real in hidden)


def test_a_block_takes_effect_in_streams_that_are_open(live_stack):
    with http_client(live_stack.url) as client:
        ann, bob, watcher, blocking_watcher = (Player(over(client)) for _ in range(4))
        game = room(ann, bob, seats=2, turn_seconds=600, start=True)
        streams = [Stream(client, player, game) for player in (ann, watcher, blocking_watcher)]
        for phrase in ("hello", "dare_you"):
            view = bob.do(game, "say", phrase=phrase)
            for stream in streams:
                stream.catch_up(view)
            for blocker in (ann, blocking_watcher):
                assert blocker.send("PUT", f"/me/blocks/{bob.id}").status_code == 204
        streams.append(Stream(client, ann, game, f"?after={game['version']}"))
        streams[-1].frame()
        heard = [[event["data"].get("phrase") for event in stream.events] for stream in streams]
        for stream in streams:
            stream.close()
    assert heard == [["hello", None], ["hello", "dare_you"], ["hello", None], [None, None]]
