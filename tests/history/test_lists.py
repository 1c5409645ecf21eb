"""Pages, lists and the CSV tell one story, and Home can offer Continue."""

from datetime import timedelta
from urllib.parse import urlencode

import pytest

from accounts.models import User
from games.engine import commands
from tests.engine.table import USERS
from tests.history.games import audit, beat, close_tab, keep, online, sheet, won_by
from tests.support.players import outcome, room


def listed(player, query=""):
    return player.get(f"/games{query}")["results"]


@pytest.mark.parametrize("leaves", [True, False], ids=["left", "stayed away"])
def test_a_seat_that_a_cpu_won_is_the_cpus_win_everywhere(member, leaves):
    table = close_tab(beat(online(dice=3), 0), USERS[0])
    if leaves:
        table.do(commands.Leave(USERS[0]))
    keep(beat(table, 1, 1, 1))
    (summary,), (row,) = listed(member), sheet(member)
    view = member.view(summary)
    assert view["result"] == summary["result"] == row["result"] == "lost"
    assert view["seats"][view["winner"]]["forfeited"]
    assert summary["seats"][summary["winner"]] == {
        "seat": 0,
        "kind": "cpu",
        "user": None,
        "name": "CPU 0",
        "level": "normal",
        "stood_in_for": "Member 0",
        "bot": False,
    }
    assert (row["winner_seat"], row["seat_0"]) == ("0", "CPU 0 (for Member 0)")
    assert int(row["rating_change"]) < 0
    assert listed(member, "?result=won") == []
    assert audit()[0]


def test_a_seat_that_was_left_and_lost_names_its_player(member):
    table = online()
    table.do(commands.Leave(USERS[0]))
    keep(beat(table, 0))
    seat = listed(member)[0]["seats"][0]
    assert (seat["user"], seat["name"], seat["stood_in_for"]) == (USERS[0], "Member 0", None)


@pytest.mark.parametrize("names", [("Mika Lee", "Mi\xadka  Lee"), ("CPU 2", "cpu 2")], ids=ascii)
def test_look_alikes_have_the_same_numbers_everywhere(member, names):
    for user, name in zip(USERS, names, strict=False):
        User.objects.filter(id=user).update(name=name)
    keep(beat(online(seats=3), 2, 1))
    (summary,), (row,) = listed(member), sheet(member)
    shown = [seat["name"] for seat in member.view(summary)["seats"]]
    assert shown[1] != names[1]
    assert [seat["name"] for seat in summary["seats"]] == shown
    assert [row[f"seat_{n}"] for n in range(3)] == shown


def test_resumable_games_are_those_one_still_sits_in_the_last_played_first(ann, bob, clock):
    games = []
    for _ in range(4):
        games.append(ann.started())
        clock.now += timedelta(seconds=1)
    ann.do(room(ann, bob, start=True), "leave")
    ann.finish(ann.started("pass_and_play", dice=1))
    clock.now += timedelta(seconds=1)
    played = ann.call(games[0], 1, 2)
    first = ann.get("/games?resumable=true&limit=3")
    rows = first["results"] + ann.get(first["next"])["results"]
    assert [row["id"] for row in rows] == [games[n]["id"] for n in (0, 3, 2, 1)]
    assert rows[0]["updated_at"] == ann.events(played)[-1]["at"]
    assert len(listed(bob, "?resumable=true")) == 1


@pytest.mark.parametrize(
    ("since", "found"),
    [
        *(
            (text, 1)
            for text in ("2026-1-1", "20260101", "2026/01/01 00:00", "2026-01-01T09:00+09")
        ),
        *((text, 0) for text in ("2026-01-02", "2026-W02-1", "20260101T000001Z")),
        *((text, None) for text in ("1901011200", "1901011200000", "2026", "2026-01-01-09:00")),
        *((text, None) for text in ("１９０１０１１２００", "1901011200.5", "01020304")),
    ],
)
def test_a_time_is_read_as_it_was_meant_or_refused(member, since, found):
    keep(won_by(0))
    answer = member.send("GET", f"/games?{urlencode({'since': since})}")
    if found is None:
        assert outcome(answer) == "400 invalid"
        assert "2026-12-25" in str(answer.json()["errors"]["since"])
    else:
        assert len(answer.json()["results"]) == found


def test_house_rules_are_listed_filtered_and_exported(member):
    keep(beat(online(preset="chui_niu", dice=5, lives=2), 1, 1), won_by(0))
    (summary,), (row,) = listed(member, "?preset=chui_niu"), sheet(member, "?preset=chui_niu")
    assert (summary["lives"], summary["rules"]["penalty"], summary["result"]) == (2, "life", "won")
    assert list(row.items())[-4:] == [
        *(("next_opener", "loser"), ("penalty", "life"), ("min_opening", "seats"), ("lives", "2"))
    ]
    assert listed(member, "?preset=custom")[0]["lives"] is None
    assert audit()[0]
