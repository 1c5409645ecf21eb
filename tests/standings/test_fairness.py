"""Ways to a rating without playing for it, and what each now earns."""

import math
import random
import statistics
import uuid
from datetime import timedelta

import pytest

from games.engine import Call, commands
from games.models import Player
from games.models.ratings import Rating
from games.standings.skills import Entrant, Game, Ledger
from tests.engine.random_play import play_out
from tests.engine.table import START, USERS, Table
from tests.history.games import audit, beat, close_tab, duel, keep, move, online, standings_rows

pytestmark = pytest.mark.usefixtures("members")

A, B, C, D = USERS[:4]
FULL_WIN, FULL_LOSS = 1138, 927
WEEK = 7 * 24 * 60


def ratings():
    return {str(user): rating for user, rating in Rating.objects.values_list("user", "rating")}


def results():
    return list(Player.objects.order_by("seat").values_list("result", flat=True))


def desert(table):
    """Everyone closes the tab, until the game is abandoned."""
    close_tab(table, *USERS)
    while table.wait_until_due() != "expire":
        move(table, Call(len(table.state.round.calls) + 1, 2))
    table.do(commands.Advance())
    assert table.state.status == "abandoned"
    return table


def test_a_whole_game_between_strangers_counts_in_full():
    keep(duel(A, B))
    assert ratings() == {A: FULL_WIN, B: FULL_LOSS}


def test_starting_and_leaving_earns_nothing():
    for minute in range(12):
        table = online(minute=minute)
        table.do(commands.Leave(B))
        table.do(commands.Leave(A))
        keep(beat(table, minute % 2))
    assert ratings() == {}
    assert audit()[0]


@pytest.mark.parametrize("way_out", [commands.Leave(B), commands.HandToCpu(1), None])
def test_nobody_gains_from_a_player_who_never_moved_but_they_still_lose(way_out):
    table = close_tab(online(dice=5), B)
    if way_out:
        table.do(way_out)
    keep(beat(table, *[1] * 5))
    assert ratings() == {B: FULL_LOSS}
    assert Rating.objects.get().opponents == 0


def test_a_stand_in_that_wins_earns_its_player_a_loss(ann):
    keep(beat(close_tab(online(dice=5), B), *[0] * 5))
    assert (ratings(), results()) == ({B: FULL_LOSS}, ["lost", "lost"])
    assert ann.get(f"/users/{B}")["wins"] == 0


def test_a_win_by_one_missed_turn_rates_nobody():
    keep(beat(close_tab(online(), B), 0))
    assert ratings() == {}


def test_those_who_played_are_rated_as_if_the_idler_were_not_there():
    table = online(3, dice=5)
    table.do(commands.Leave(C))
    keep(beat(table, *[2] * 5, *[1] * 5))
    assert (ratings()[A], ratings()[B]) == (FULL_WIN, FULL_LOSS)
    assert ratings()[C] < 1000


def test_staying_away_is_leaving_when_one_went_away():
    table = beat(online(3, dice=5), 0, 1, 2, 1, 0, 2)
    keep(beat(close_tab(table, A), 1, 2, 1, 2, 1, 2))
    assert table.state.winner == 0
    assert sorted(ratings(), key=ratings().get) == [A, B, C]


def test_coming_back_in_time_keeps_the_seats_place():
    table = beat(close_tab(beat(online(dice=5), 1), A), 1, 1, 1)
    assert table.state.seats[0].away
    table.do(commands.Rejoin(A))
    keep(beat(close_tab(table), 1))
    assert results() == ["won", "lost"]
    assert 1000 < ratings()[A] < FULL_WIN, "two rounds of five were her own"


def test_coming_back_just_to_go_out_does_not_soften_the_loss():
    table = beat(close_tab(online(dice=5), B), 1, 1, 1, 1)
    table.do(commands.Rejoin(B))
    keep(beat(close_tab(table), 1))
    assert ratings()[B] == FULL_LOSS


def test_a_leavers_loss_stands_when_the_game_is_abandoned(ann):
    table = beat(online(dice=5), 0)
    table.do(commands.Leave(A))
    keep(desert(table))
    assert (ratings(), results()) == ({A: FULL_LOSS, B: 1027}, ["lost", ""])
    profiles = [ann.get(f"/users/{user}") for user in (A, B)]
    assert [(each["games"], len(each["presets"])) for each in profiles] == [(1, 1), (0, 0)]
    assert audit()[0]


@pytest.mark.parametrize("moves_first", [True, False])
def test_a_leaver_loses_even_to_someone_who_then_never_moves(moves_first):
    table = online(dice=5)
    if moves_first:
        move(table, Call(1, 1))
    table.do(commands.Leave(A))
    keep(desert(table))
    assert ratings() == {A: FULL_LOSS}
    assert Rating.objects.get().opponents == 0


def test_a_game_that_nobody_came_to_rates_nobody():
    keep(desert(online(dice=5)))
    assert ratings() == {}


def test_going_out_stands_when_the_others_desert():
    table = beat(online(3, dice=5), 2, 0, 2, 1, 2, 2, 2)
    table.do(commands.Leave(C))
    keep(desert(table))
    assert min(ratings(), key=ratings().get) == C


def test_an_abandoned_lobby_or_computer_game_is_nobodys_loss(ann):
    lobby = Table("online", people=2)
    lobby.wait(days=1)
    lobby.do(commands.Advance())
    keep(lobby)
    ann.do(ann.started("computer"), "leave")
    assert results() == ["", "", ""]


@pytest.mark.parametrize(("games", "dice", "most"), [(10, 1, 1110), (40, 1, 1115), (12, 5, 1420)])
def test_beating_one_account_again_and_again_leads_nowhere(ann, games, dice, most):
    keep(*(duel(A, B, dice=dice, minute=minute) for minute in range(games)))
    rating = ann.get(f"/users/{A}")
    changes = [each["change"] for each in rating["rating_history"]]
    assert changes[0] > changes[3] > changes[-1] >= 0
    assert rating["rating"]["rating"] < most
    assert (rating["rating"]["provisional"], rating["rating"]["opponents"]) == (True, 1)


def test_an_established_player_is_listed_above_a_farmed_rating(ann):
    keep(*(duel(A, B, minute=minute) for minute in range(10)))
    keep(*(duel(*[C, USERS[3 + n % 3]][:: (-1) ** n], dice=2, minute=10 + n) for n in range(10)))
    first, second, *_ = ann.get("/leaderboard")["results"]
    assert (first["user"], first["provisional"], second["user"]) == (C, False, A)
    assert first["rating"] < second["rating"]


def test_padding_a_one_die_game_with_calls_does_not_lengthen_it():
    table = online()
    for face in range(1, 7):
        move(table, Call(1, face))
    keep(beat(table, 0))
    assert ratings()[B] == 1027


def test_a_pair_counts_again_after_some_weeks(ann):
    keep(*(duel(A, B, minute=minute) for minute in (*range(8), 6 * WEEK)))
    *_, worn, fresh = (each["change"] for each in ann.get(f"/users/{A}")["rating_history"])
    assert fresh > 4 * worn > 0


def test_random_games_in_any_order_give_what_a_rebuild_gives_and_no_idler_gains(ann):
    rng = random.Random(4)
    tables = []
    for number in range(25):
        game_id = str(uuid.UUID(int=number))  # The dice follow from it.
        table = online(rng.randint(2, 4), dice=2, minute=rng.randrange(WEEK), id=game_id)
        tables.append(play_out(table, rng, absence=0.4))
    for table in tables:
        keep(table)
    before = standings_rows()
    assert audit()[0]
    assert audit("--rebuild")[0]
    assert standings_rows() == before

    changes = {
        (each["game"], user): each["change"]
        for user in USERS[:4]
        for each in ann.get(f"/users/{user}")["rating_history"]
    }
    idlers = [
        changes.get((table.state.id, user), 0)
        for table in tables
        for seat, user in enumerate(table.state.players)
        if not any(e.data.get("auto") is False and e.data["seat"] == seat for e in table.events)
    ]
    assert idlers
    assert max(idlers) <= 0


def simulate(players, games, hours_apart, rounds):
    """How well the ratings order players of known skill, who meet at random: Spearman's rho."""
    rng, ledger = random.Random(1), Ledger()
    skills = {uuid.UUID(int=number): rng.gauss(0, 1) for number in range(players)}
    for number in range(games):
        table = rng.sample(list(skills), rng.choice((2, 2, 3, 4)))
        # Luck as in the Plackett-Luce model: a Gumbel draw for each player.
        table.sort(key=lambda user: math.log(rng.expovariate(1)) - skills[user])
        entrants = [Entrant(user, place, rounds, 0) for place, user in enumerate(table, 1)]
        ledger.rate(Game(uuid.uuid4(), START + timedelta(hours=number * hours_apart), entrants))
    by_skill = sorted(skills, key=skills.get)
    by_rating = sorted(skills, key=lambda user: ledger.skill(user).rating)
    return statistics.correlation(range(players), [by_rating.index(user) for user in by_skill])


@pytest.mark.parametrize(("players", "games", "hours_apart"), [(60, 900, 0.5), (6, 300, 8)])
def test_honest_ratings_converge_about_as_well_as_undamped_ones(players, games, hours_apart):
    damped, undamped = (simulate(players, games, hours_apart, rounds) for rounds in (5, None))
    assert damped > max(0.85, undamped - 0.02)
