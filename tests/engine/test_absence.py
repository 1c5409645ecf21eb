"""What leaving and staying away do to a game, and what its view then says."""

import pytest

from games.engine import Call, commands, next_due
from games.engine.visibility import insiders
from tests.engine.table import USERS, Table

ANN, BOB, CAT = USERS[:3]


def time_out(table, move):
    assert table.wait_until_due() in ("timeout", "cpu_move")
    table.do(commands.CpuPlay(Call(*move) if isinstance(move, tuple) else move))
    return table


def ann_goes_away(table):
    """She misses two turns, and it is then Bob's."""
    time_out(table, (1, 2)).moves((1, 3))
    return time_out(table, (1, 5))


def results(table):
    return [table.view(user)["result"] for user in table.state.players]


def heads_up():
    return Table("online", people=2, seats=2, dice=1).start().deal([5], [2])


def test_a_win_by_the_cpu_that_took_a_seat_is_not_its_players():
    table = heads_up()
    table.do(commands.Leave(ANN))
    time_out(table, (1, 5)).moves("challenge")
    game = table.view(ANN)
    assert (game["winner"], game["my_former_seat"], results(table)) == (0, 0, ["lost", "lost"])
    seat = game["seats"][0]
    assert (seat["kind"], seat["former_user"], seat["forfeited"]) == ("cpu", ANN, True)
    assert (table.view(CAT)["result"], table.view(BOB)["my_former_seat"]) == (None, None)


@pytest.mark.parametrize(("returns", "result"), [(False, "lost"), (True, "won")])
def test_a_stand_ins_win_counts_only_for_someone_who_came_back(returns, result):
    table = ann_goes_away(heads_up())
    if returns:
        table.do(commands.Rejoin(ANN))
    table.moves("challenge")
    assert (table.view()["winner"], results(table)) == (0, [result, "lost"])


def test_a_game_from_before_table_version_2_keeps_its_result():
    table = heads_up()
    table.state = table.state._replace(table_version=1)
    assert results(ann_goes_away(table).moves("challenge")) == ["won", "lost"]


def test_a_leavers_loss_outlasts_an_abandonment():
    table = Table("online", people=2, seats=2).start()
    table.do(commands.Leave(ANN))
    for call in [(1, 2), (1, 3), (1, 4), (1, 5)]:
        time_out(table, call)
    assert table.wait_until_due() == "expire"
    table.do(commands.Advance())
    assert (table.view()["status"], results(table)) == ("abandoned", ["lost", None])


def test_play_goes_on_while_someone_who_is_out_watches():
    table = Table("online", people=2, seats=3).start().deal([2, 2], [], [3, 3])
    for call in [(1, 2), (1, 3), (1, 4)]:
        time_out(table, call)
    assert [seat["away"] for seat in table.view()["seats"]] == [True, False, False]
    assert (table.view()["waiting"], next_due(table.state).work) == (False, "cpu_move")
    table.do(commands.Leave(BOB))
    assert (table.view()["waiting"], next_due(table.state).work) == (True, "expire")


def test_the_view_says_which_moves_a_cpu_made():
    table = time_out(Table("online", people=2, seats=2).start(), (1, 2)).moves((1, 3))
    assert [call.get("auto") for call in table.round["calls"]] == [True, None]
    assert time_out(table, "challenge").view()["last_auto"] == [0]
    table.wait_until_due()
    table.do(commands.Advance())
    assert (table.round["calls"], table.view()["last_auto"]) == ([], [0])


def test_the_view_remembers_that_the_last_round_was_locked():
    table = Table(seats=3, dice=1, preset="locked_face").start().moves((1, 3), "challenge")
    game = table.next_round().view()
    assert (game["round"]["locked"], game["last_locked"]) == (False, True)


def test_only_insiders_get_a_view_of_their_own():
    table = Table("online", people=3)
    table.do(commands.Kick(ANN, 2))
    table.start().do(commands.Leave(BOB))
    assert {user for user in USERS if table.view(user) != table.view(None)} == {ANN, BOB, CAT}
    assert insiders(table.state) == {ANN, BOB, CAT}
