import random
from datetime import timedelta

import pytest
from django.utils import timezone

from accounts import services as accounts
from games import store
from games.engine import commands
from games.models.ratings import FormerRating, Rating
from games.standings import updates
from tests.engine.table import USERS
from tests.history.games import audit, beat, duel, keep, online
from tests.support.players import outcome

pytestmark = pytest.mark.usefixtures("members")


def pages(reader, url):
    while url:
        page = reader.get(url)
        yield page["results"]
        url = page["next"]


@pytest.mark.parametrize("limit", [1, 2, 3, 50])
def test_established_players_come_first_and_equals_share_a_rank_across_pages(ann, limit):
    figures = [(1200, 9, 5), (1100, 10, 3), (1200, 1, 1), (900, 1, 1), (1200, 50, 2), (1500, 1, 1)]
    Rating.objects.bulk_create(
        Rating(user_id=user, rating=rating, mu=25, sigma=5, games=games, opponents=opponents)
        for user, (rating, games, opponents) in zip(USERS, figures, strict=False)
    )
    rows = [row for page in pages(ann, f"/leaderboard?limit={limit}") for row in page]
    assert [(row["rank"], row["name"][-1]) for row in rows] == [
        *((1, "1"), (2, "5"), (3, "0"), (3, "2"), (3, "4"), (6, "3"))
    ]
    assert [row["provisional"] for row in rows] == [False] + [True] * 5
    for row in rows:
        assert ann.get(f"/users/{row['user']}")["rating"]["rank"] == row["rank"]
    assert ann.get(f"/leaderboard?cursor=3&limit={limit}")["results"] == rows[3 : 3 + limit]


def test_a_bad_cursor_is_refused(ann):
    huge = f"after={10**20}_0_1_{'0' * 32}"
    for query in ("cursor=x", "cursor=-1", f"cursor={10**20}", "limit=1001", "after=x", huge):
        assert outcome(ann.send("GET", f"/leaderboard?{query}")) == "400 invalid"


@pytest.mark.parametrize("seed", range(3))
def test_paging_meets_everyone_once_through_wins_late_arrivals_and_voids(ann, seed):
    rng = random.Random(seed)
    played = [duel(USERS[n], USERS[n - 1], minute=n) for n in range(len(USERS))]
    keep(*played)
    before, rows = ann.get("/leaderboard")["results"], []
    for page in pages(ann, "/leaderboard?limit=2"):
        rows += page
        keep(duel(before[-1]["user"], rows[0]["user"], minute=rng.randrange(20)))
        keep(duel(*rng.sample(USERS, 2), minute=rng.randrange(20)))
        store.execute(played.pop(rng.randrange(len(played))).state.id, commands.Void())
        updates.catch_up()
    assert rows == before
    assert [row["user"] for row in ann.get("/leaderboard")["results"]] != [r["user"] for r in rows]
    assert audit()[0]


def test_a_lifted_ban_or_a_newcomer_pushes_nobody_onto_the_next_page(ann, members):
    keep(duel(USERS[0], USERS[1]), duel(USERS[2], USERS[3]))
    accounts.ban(members[0], "Stalling")
    first = ann.get("/leaderboard?limit=2")
    accounts.unban(members[0])
    keep(duel(USERS[4], USERS[5]))
    rows = first["results"] + ann.get(first["next"])["results"]
    assert [row["user"] for row in rows] == [USERS[2], USERS[1], USERS[3], USERS[5]]


def test_former_ratings_go_after_a_day():
    keep(duel(*USERS[:2]))
    keep(duel(*USERS[:2], minute=1))
    assert FormerRating.objects.update(replaced_at=timezone.now() - timedelta(days=2)) == 2
    keep(duel(*USERS[2:4], minute=2))
    assert not FormerRating.objects.exists()


def test_the_erased_and_the_banned_stay_off_the_leaderboard(ann, members):
    keep(beat(online(4), 3, 2, 1))
    accounts.erase(members[0])
    accounts.ban(members[1], "Stalling")
    accounts.ban(members[2], "Stalling", until=timezone.now() - timedelta(seconds=1))
    rows = ann.get("/leaderboard")["results"]
    assert [(row["rank"], row["user"]) for row in rows] == [(1, USERS[2]), (2, USERS[3])]
    assert ann.get(f"/users/{USERS[1]}")["rating"]["rank"] is None
    assert outcome(ann.send("GET", f"/users/{USERS[0]}")) == "404 not_found"
    assert audit()[0]
