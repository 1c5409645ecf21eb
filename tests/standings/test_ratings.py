"""How ratings are kept. These games count in full, so that OpenSkill itself is the referee."""

import random
import uuid

import pytest
from django.db import connection
from django.db.models import F
from openskill.models import PlackettLuce

from games import feed, store
from games.engine import Call, commands
from games.models.ratings import FoldRequest, Meeting, Rating, RatingChange, Tally
from games.standings import ratings, updates
from tests.engine.table import USERS
from tests.history.games import audit, beat, keep, move, online, standings_rows, won_by
from tests.support.players import Player, eventually, http_client, over, room, together

pytestmark = pytest.mark.usefixtures("members")


@pytest.fixture(autouse=True)
def first_table_version(monkeypatch):
    monkeypatch.setattr("games.engine.table.lobby.TABLE_VERSION", 1)


def stored():
    return {str(row.user_id): (row.mu, row.sigma, row.games) for row in Rating.objects.all()}


def by_openskill(*results):
    """The library's own answer for games given in order, each as the places of USERS[0], …"""
    model, skills = PlackettLuce(), {}
    for places in results:
        before = [skills.get(user, (25, 25 / 3, 0)) for user in USERS[: len(places)]]
        teams = model.rate([[model.rating(mu, sigma)] for mu, sigma, _ in before], list(places))
        for user, old, (new,) in zip(USERS, before, teams, strict=False):
            skills[user] = (new.mu, new.sigma, old[2] + 1)
    return skills


def test_a_first_win_moves_both_ratings_by_known_amounts(ann):
    table = won_by(1)
    keep(table)
    first, second = ann.get("/leaderboard")["results"]
    assert (first["user"], first["rank"], first["rating"]) == (USERS[1], 1, 1138)
    assert (second["user"], second["rank"], second["rating"]) == (USERS[0], 2, 927)
    assert (first["mu"], first["sigma"]) == pytest.approx((27.6354, 8.0659), abs=1e-4)

    profile = ann.get(f"/users/{USERS[0]}")
    assert profile["rating"] == {k: v for k, v in second.items() if k not in ("user", "name")}
    assert profile["rating"]["provisional"] is True
    assert profile["rating_history"] == [
        {
            "game": table.state.id,
            "at": "2026-01-01T00:00:00.000Z",
            "rating": 927,
            "change": -73,
            "place": 2,
            "players": 2,
        }
    ]


def test_only_registered_players_are_placed():
    keep(beat(online(3, seats=4, registered=[USERS[0], USERS[2]]), 0, 2, 3))
    assert {str(t.user_id): t.place for t in Tally.objects.all()} == {
        USERS[0]: 2,
        USERS[1]: None,
        USERS[2]: 1,
    }
    assert stored().keys() == {USERS[0], USERS[2]}


@pytest.mark.parametrize("options", [{"hints": True}, {"rated": False}, {"registered": USERS[:1]}])
def test_hints_a_casual_setup_or_a_lone_account_leave_a_game_unrated(options):
    keep(won_by(0, **options))
    assert Tally.objects.count() == 2
    assert stored() == {}


def test_leaving_with_dice_is_going_out_then_even_if_the_cpu_wins():
    table = beat(online(4), 3)
    table.do(commands.Leave(USERS[0]))
    table.do(commands.Leave(USERS[3]))  # Already out, so this changes nothing.
    keep(beat(table, 1, 2))
    assert table.state.winner == 0
    assert stored() == by_openskill((3, 2, 1, 4))
    assert not Tally.objects.filter(won=True).exists()


def test_seats_that_go_out_together_tie():
    table = online(3, rules={"exact": "others_lose"})
    dice = [die for hand in table.state.round.hands for die in hand]
    move(table, Call(dice.count(dice[0]), dice[0]))
    move(table, "exact")
    keep(table)
    assert stored() == by_openskill((2, 1, 2))


def test_games_are_rated_by_finish_time_then_id_however_they_arrive(monkeypatch):
    monkeypatch.setattr(feed, "BATCH", 2)
    monkeypatch.setattr(ratings, "_GAMES_AT_ONCE", 3)
    rng = random.Random(6)
    tables, results = [], []
    for number in range(12):
        size = rng.randint(2, 5)
        order = rng.sample(range(size), size)
        table = online(size, minute=number // 3, id=str(uuid.UUID(int=number % 3 * 16 + number)))
        tables.append(beat(table, *order[:-1]))
        results.append([size - order.index(seat) for seat in range(size)])
    rng.shuffle(tables)
    for table in tables[:7]:
        keep(table)
    keep(*tables[7:])
    assert stored() == by_openskill(*results)
    assert audit()[0]


def test_a_void_takes_the_game_out_of_every_later_rating(ann):
    voided = beat(online(3, minute=1), 0, 1)
    keep(won_by(0), voided, won_by(1, minute=2))
    assert stored() == by_openskill((1, 2), (3, 2, 1), (2, 1))

    store.execute(voided.state.id, commands.Void())
    assert audit()[0], "a count that is still to come is no fault"
    assert updates.catch_up() == 1
    assert stored() == by_openskill((1, 2), (2, 1))
    profile = ann.get(f"/users/{USERS[2]}")
    assert (profile["games"], profile["rating"], profile["rating_history"]) == (0, None, [])
    assert audit()[0]


def test_a_game_counted_again_counts_once():
    table = won_by(0)
    keep(table, won_by(1, minute=1))
    before = standings_rows()
    updates.request_recount(table.state)
    assert updates.catch_up() == 1
    assert standings_rows() == before


@pytest.mark.parametrize(("module", "broken"), [(ratings, "_rating_rows"), (updates, "tallies_of")])
def test_an_update_that_fails_leaves_its_work_for_the_next(monkeypatch, module, broken):
    keep(won_by(0), count=False)
    with monkeypatch.context() as patch:
        patch.setattr(module, broken, lambda *_: 1 / 0)
        with pytest.raises(ZeroDivisionError):
            updates.catch_up()
    assert not Tally.objects.exists()
    assert updates.catch_up() == 1
    assert stored() == by_openskill((1, 2))


@pytest.mark.parametrize(
    "damage",
    ["schema = 9 WHERE", "data = data || '{\"round\": 7}' WHERE type = 'dice_revealed' AND"],
)
def test_a_damaged_game_holds_up_no_other(caplog, damage):
    damaged = won_by(1)
    keep(damaged, won_by(0, minute=1), count=False)
    with connection.cursor() as cursor:
        cursor.execute("SET LOCAL session_replication_role = replica")
        cursor.execute(f"UPDATE games_event SET {damage} game_id = %s", [damaged.state.id])
    updates.catch_up()
    assert stored() == by_openskill((1, 2))
    assert damaged.state.id in caplog.text


def test_with_nothing_new_the_job_is_one_query(django_assert_num_queries):
    keep(won_by(0))
    with django_assert_num_queries(1):
        assert feed.catch_up(updates.CONSUMER) == 0


@pytest.mark.django_db(transaction=True)
def test_workers_that_race_count_each_game_once(monkeypatch):
    monkeypatch.setattr(feed, "BATCH", 3)
    keep(*(won_by(number % 2, minute=number) for number in range(20)), count=False)
    jobs = [lambda wait=wait: updates.catch_up(wait=wait) for wait in (True, False) * 3]
    assert sum(together(jobs)) == 20
    assert stored() == by_openskill(*[(1, 2), (2, 1)] * 10)


DAMAGE = {
    "a count": (lambda: Tally.objects.update(bluffs=F("bluffs") + 1), "statistics differ"),
    "a place": (lambda: Tally.objects.update(place=3 - F("place")), "statistics differ"),
    "a lost tally": (lambda: Tally.objects.filter(won=True).delete(), "statistics differ"),
    "a stray tally": (
        lambda: Tally.objects.filter(finished_at__minute=1).update(game_id=uuid.uuid4()),
        "no events",
    ),
    "a change": (lambda: RatingChange.objects.update(mu=F("mu") + 1e-6), "rating changes differ"),
    "lost changes": (lambda: RatingChange.objects.all().delete(), "rating changes differ"),
    "a stray change": (
        lambda: RatingChange.objects.create(
            **RatingChange.objects.values()[0] | {"game_id": uuid.uuid4()}
        ),
        "no rated game",
    ),
    "a meeting": (lambda: Meeting.objects.update(worth=2), "rating changes differ"),
    "a stray meeting": (
        lambda: Meeting.objects.create(**Meeting.objects.values()[0] | {"game_id": uuid.uuid4()}),
        "no rated game",
    ),
    "a rating": (lambda: Rating.objects.update(rating=3000), f"User {USERS[0]}"),
    "a stray rating": (
        lambda: Rating.objects.create(user_id=USERS[5], rating=1, mu=1, sigma=1, games=1),
        f"User {USERS[5]}",
    ),
}


@pytest.mark.parametrize(("damage", "complaint"), DAMAGE.values(), ids=DAMAGE)
def test_the_audit_finds_damage_and_a_rebuild_restores_every_bit(damage, complaint):
    for minute in range(3):
        keep(won_by(minute % 2, minute=minute))
    before = standings_rows()
    damage()
    passed, output = audit()
    assert not passed
    assert complaint in output
    assert audit("--rebuild")[0]
    assert standings_rows() == before
    assert not FoldRequest.objects.exists()


def test_a_worker_rates_a_game_played_over_http(live_stack):
    with http_client(live_stack.url) as client:
        players = [Player(over(client)), Player(over(client))]
        for player in players:
            player.post("/auth/register", username=player.id, password="three fours, honestly")
        game = room(*players, start=True, seats=2, dice=1, pace="instant")
        game = players[1].move(players[1].view(players[0].move(game)))
        winner = players[game["winner"]]
        rating = eventually(lambda: winner.get(f"/users/{winner.id}")["rating"])
    assert (rating["rating"], rating["games"]) == (1027, 1), "one round is a fifth of a game"
