import csv
import io
import json

import pytest

from games.models.tournaments import Tournament
from games.notifications import inbox
from games.tournaments import documents, entry
from tests.bots.support import member
from tests.support.players import Player, eventually, http_client, outcome, over
from tests.support.streams import Stream
from tests.tournaments.support import SETUP, Cup, guests

PLAN = {"name": "Friday", "rounds": 3, "table_size": 4}


def test_an_organiser_needs_an_account_and_is_not_entered(olga, ann):
    assert outcome(ann.send("POST", "/tournaments", PLAN)) == "403 forbidden"
    made = olga.post("/tournaments", name=" 金曜の会 ", rounds="３", table_size=4.0, starts_at="")
    shown = [made[name] for name in ("name", "rounds", "status", "round", "tables", "standings")]
    assert shown == ["金曜の会", 3, "open", 0, [], []]
    assert ann.get(f"/tournaments/codes/{made['code'].lower()}") == made
    assert outcome(ann.send("GET", "/tournaments/codes/AAAAAA")) == "404 not_found"
    assert outcome(ann.send("POST", f"/tournaments/{ann.id}/join")) == "404 not_found"
    assert outcome(ann.send("GET", f"/tournaments/{ann.id}/stream")) == "404 not_found"


@pytest.mark.parametrize(
    "wrong",
    [
        {"name": " "},
        {"name": "x" * 61},
        {"name": "a\u202eb"},
        {"rounds": 21},
        {"table_size": 1},
        {"starts_at": "2001-01-01T00:00:00Z"},
        {"starts_at": "9999-12-31T23:59:59Z"},
        {"starts_at": "soon"},
        {"setup": {"seats": 3}},
        {"setup": {"listed": True}},
        {"setup": {"turn_seconds": 601}},
    ],
    ids=str,
)
def test_bad_input_names_its_field_and_makes_nothing(olga, wrong):
    answer = olga.send("POST", "/tournaments", PLAN | wrong)
    assert (outcome(answer), answer.json()["errors"].keys()) == ("400 invalid", wrong.keys())
    assert not Tournament.objects.exists()


def test_only_the_organiser_runs_it(olga, ann, bob):
    cup = Cup(olga, [ann], start=False)
    for action in ("start", "hold", "resume", "end", "cancel", "again"):
        assert outcome(cup.attempt(action, ann)) == "403 not_host"
    assert outcome(cup.attempt("remove", ann, user=bob.id)) == "403 not_host"
    assert outcome(cup.attempt("start")) == "409 wrong_phase"
    cup.do("cancel")
    assert outcome(cup.attempt("join", bob)) == "409 game_over"


def test_a_repeat_with_its_key_does_nothing_twice(olga, ann, bob):
    made = [olga.send("POST", "/tournaments", PLAN, {"Idempotency-Key": "a"}) for _ in range(2)]
    assert [outcome(answer) for answer in made] == ["201", "201"]
    assert Tournament.objects.count() == 1

    cup = Cup(olga, [ann, ann], start=False)
    assert outcome(cup.attempt("start", key="b")) == "409 wrong_phase"
    cup.enter(bob)
    assert cup.do("start", key="b") == cup.do("start", key="b")
    assert outcome(cup.attempt("start")) == "409 already_started"
    assert outcome(cup.attempt("cancel", key="b")) == "422 idempotency_mismatch"


def test_a_user_has_only_so_many_unfinished_tournaments(olga, ann, settings, monkeypatch):
    first, second = Cup(olga, [ann], start=False), Cup(olga, start=False)
    settings.THROTTLE = True
    monkeypatch.setattr(entry, "MAX_UNFINISHED", 1)
    assert outcome(olga.send("POST", "/tournaments", PLAN)) == "403 forbidden"
    assert outcome(second.attempt("join", ann)) == "403 forbidden"
    first.do("join", ann)
    first.do("leave", ann)
    second.do("join", ann)


def test_the_inbox_and_its_stamp_follow_a_tournament(olga, ann, bob, clock):
    seen = {}

    def look():
        cup.read()
        mine = ann.get("/me/inbox")
        assert seen.setdefault(inbox.stamps([ann.id]).get(ann.id), mine) == mine
        return mine

    cup = Cup(olga, [bob], start=False)
    assert look()["tournaments"] == []
    cup.enter(ann)
    assert look()["tournaments"][0]["game"] is None
    cup.do("start")
    [tournament], [seat] = look()["tournaments"], look()["invitations"]
    assert (tournament["game"], seat["tournament"], seat["rematch"]) == (seat["id"], cup.id, False)
    cup.play_round()
    assert [look()["tournaments"][0][name] for name in ("round", "game")] == [1, None]
    assert olga.get("/me/inbox")["tournaments"][0]["organising"]
    cup.do("end")
    assert look()["tournaments"] == []
    [own] = ann.get("/tournaments")["results"]
    assert (own["status"], own["my_rank"]) == ("finished", cup.column("rank")[ann.id])


def test_the_list_is_paged_newest_first(olga, clock):
    made = []
    for _ in range(3):
        clock.skip(seconds=1)
        made.insert(0, Cup(olga, start=False).id)
    page = olga.get("/tournaments?limit=2")
    assert [row["id"] for row in page["results"] + olga.get(page["next"])["results"]] == made


def test_a_table_shows_its_progress_and_no_die(olga, ann, bob):
    cup = Cup(olga, [ann, bob], setup={"dice": 2})
    stamps = [documents.stamps([cup.id])]
    game = cup.sit(ann)
    [table] = cup.tables()
    assert table["progress"]["present"] == [user == ann.id for user in table["users"]]
    cup.sit(bob)
    stamps.append(documents.stamps([cup.id]))
    for _ in range(2):
        assert any(player.move(player.view(game)) for player in (ann, bob))
    stamps.append(documents.stamps([cup.id]))
    dice = [seat["dice"] for seat in ann.view(game)["seats"]]
    assert cup.tables()[0]["progress"] == {
        "round": 2,
        "dice": dice,
        "lives": None,
        "present": [True, True],
        "frozen": False,
    }
    ann.send("PATCH", "/me", {"name": "Anna"})
    stamps.append(documents.stamps([cup.id]))
    assert len(set(map(json.dumps, stamps))) == 4


def test_the_csv_has_each_round_and_keeps_names_as_text(olga):
    people = [Player(name=name) for name in ("=1+1", "さくら", "さくら")]
    cup = Cup(olga, people, rounds=1)
    final = cup.play_round()
    answer = olga.send("GET", f"{cup.path}/export")
    assert answer.content.startswith(b"\xef\xbb\xbf")
    rows = list(csv.DictReader(io.StringIO(answer.content.decode("utf-8-sig"))))
    assert sorted(row["name"] for row in rows) == ["'=1+1", "さくら", "さくら (2)"]
    assert [(row["user"], row["points"], row["round_1"]) for row in rows] == [
        (row["user"], f"{row['points']:g}", f"{row['points']:g}") for row in final["standings"]
    ]


def test_latest_leaves_out_the_tables_of_earlier_rounds(olga, clock):
    cup = Cup(olga, guests(2))
    cup.play_round()
    whole = cup.take_break(clock)
    assert olga.get(f"{cup.path}?latest=true") == whole | {"tables": whole["tables"][1:]}


class TournamentStream(Stream):
    def __init__(self, client, player, path, headers=None):
        self._open(client, player, f"/api/v1{path}/stream", headers)

    def _check(self, fields, data):
        assert fields["event"] == "tournament"

    def until(self, condition):
        return eventually(lambda: condition(shown := self.frame()) and shown)


@pytest.mark.slow
def test_a_real_worker_finishes_it_and_the_stream_tells(live_stack):
    with http_client(live_stack.url) as client:
        olga, people = member("Olga", over(client)), [Player(over(client)) for _ in range(2)]
        cup = Cup(olga, start=False, rounds=1, setup=SETUP | {"turn_seconds": 600})
        with TournamentStream(client, olga, cup.path) as stream:
            assert stream.frame() == olga.get(cup.path)
            cup.enter(*people)
            stream.until(lambda shown: len(shown["standings"]) == 2)
            [table] = cup.do("start")["tables"]
            people[0].do({"id": table["game"]}, "join")
            stream.until(lambda s: s["tables"] and any(s["tables"][0]["progress"]["present"]))
            cup.play(table)
            assert stream.until(lambda shown: shown["status"] == "finished") == olga.get(cup.path)
            with TournamentStream(client, olga, cup.path, {"Accept-Language": "ja"}) as japanese:
                japanese.frame()
                people[0].send("DELETE", "/me")
                assert "Former player" in json.dumps(stream.frame())
                assert "Former player" not in json.dumps(japanese.frame())
