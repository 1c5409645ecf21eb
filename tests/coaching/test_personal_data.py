"""The coach's data in an export, a merge and an erasure."""

import pytest

from games.coaching import notes
from games.models.coaching import DailyAnswer, Drill, Study
from games.models.solo import SoloGame, SoloRating
from tests.coaching.support import follow_feed, review_all
from tests.history.games import audit
from tests.personal_data.conftest import mia
from tests.personal_data.support import download, merge

__all__ = ["mia"]

MODELS = (Study, Drill, DailyAnswer, SoloGame, SoloRating)
SECTIONS = ("insights", "drills", "daily_answers", "solo_rating_changes", "solo_ratings")


def leave_a_rated_game(player):
    return player.do(player.started(hints=False), "leave")


def use_the_coach(player):
    leave_a_rated_game(player)
    review_all()
    for path in ("/me/drills/next", "/drills/daily"):
        player.post(f"/drills/{player.get(path)['id']}/answer", move="challenge")


def sizes(player):
    data = download(player)
    return [len(data[section]) for section in SECTIONS]


def rows():
    return [model.objects.count() for model in MODELS]


def test_all_of_it_is_exported_and_goes_with_the_account(ann, bob):
    for player in (ann, bob):
        use_the_coach(player)
    assert sizes(ann) == [1] * 5
    leave_a_rated_game(ann)  # The feed reaches this one only after the erasure.
    assert ann.send("DELETE", "/me").status_code == 204
    review_all()
    assert rows() == [1] * 5
    assert audit("--rebuild")[0]
    assert rows() == sizes(bob) == [1] * 5


@pytest.mark.parametrize("erased", [True, False])
def test_a_review_that_is_under_way_follows_an_erasure_or_a_merge(ann, mia, monkeypatch, erased):
    study = notes.study

    def study_meanwhile(*arguments):
        ann.send("DELETE", "/me") if erased else merge(ann)
        return study(*arguments)

    leave_a_rated_game(ann)
    monkeypatch.setattr(notes, "study", study_meanwhile)
    review_all()
    assert Study.objects.count() == mia.get("/me/insights")["games"] == (not erased)


def test_a_guests_coaching_joins_the_account(ann, mia, clock):
    for player in (ann, mia):
        use_the_coach(player)
    leave_a_rated_game(ann)
    merge(ann)
    follow_feed()
    assert sizes(mia) == rows() == [3, 1, 1, 1, 1]


@pytest.mark.parametrize("has_rating", [False, True])
def test_a_guests_games_rate_only_an_account_without_rated_games(ann, mia, has_rating):
    """Or a player could try each game as a new guest, and merge only those who won."""
    own = [leave_a_rated_game(mia)] if has_rating else []
    read = leave_a_rated_game(ann)
    follow_feed()
    unread, live, lobby = leave_a_rated_game(ann), ann.started(hints=False), ann.create(hints=False)
    merge(ann)
    mia.do(live, "leave")
    mia.do(mia.do(lobby, "start"), "leave")
    follow_feed()
    counted = {game["id"] for game in [*(own or [read, unread, live]), lobby]}
    for options in ([], ["--rebuild"]):
        assert audit(*options)[0]
        history = mia.get(f"/users/{mia.id}")["solo_rating_history"]
        assert {change["game"] for change in history} == counted
    outcome = mia.get(f"/games/{live['id']}/solo_rating")
    assert (outcome["pending"], outcome["change"] is None) == (False, has_rating)
