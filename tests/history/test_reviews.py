"""Reviews are made once, and kept."""

from datetime import timedelta

import pytest
from django.db import OperationalError
from django.utils import timezone

from games import store
from games.engine import commands
from games.history import reviews
from games.models.reviews import StoredReview
from games.review import analysis
from tests.support.players import outcome


@pytest.fixture
def finished(ann):
    return ann.finish(ann.started("pass_and_play", dice=2))


@pytest.fixture
def path(finished):
    return f"/games/{finished['id']}/review"


@pytest.fixture
def analyses(monkeypatch):
    """Grows each time that a review is really made."""
    made, review = [], analysis.review
    monkeypatch.setattr(analysis, "review", lambda events: made.append(1) or review(events))
    return made


def test_a_review_is_made_once_for_each_release(ann, bob, finished, path, analyses, monkeypatch):
    first = ann.get(path)
    assert [move["version"] for move in first["moves"]] == [
        event["version"] for event in ann.events(finished, "call_made", "challenge_made")
    ]
    store.execute(finished["id"], commands.Void())
    assert (bob.get(path), len(analyses)) == (first, 1)
    monkeypatch.setattr(reviews, "analysis_release", lambda: "next")
    assert (ann.get(path), bob.get(path), len(analyses)) == (first, first, 2)
    assert StoredReview.objects.count() == 1


def test_new_weights_are_a_new_release(tmp_path, monkeypatch):
    weights = tmp_path / "cpu" / "data" / "judge.npz"
    weights.parent.mkdir(parents=True)
    monkeypatch.setattr(reviews.games, "__file__", str(tmp_path / "__init__.py"))
    releases = set()
    for content in (b"old", b"new"):
        weights.write_bytes(content)
        releases.add(reviews.analysis_release.__wrapped__())
    assert len(releases) == 2


@pytest.mark.parametrize("other_finishes", [True, False])
def test_a_request_waits_for_another_that_is_making_the_review_until_its_lease_ends(
    ann, path, analyses, monkeypatch, other_finishes
):
    first, rows = ann.get(path), StoredReview.objects.all()
    rows.update(release="", leased_until=timezone.now() + timedelta(days=1))
    waits = []

    def meanwhile(seconds):
        waits.append(seconds)
        release = reviews.analysis_release() if other_finishes else ""
        rows.update(release=release, leased_until=timezone.now())

    monkeypatch.setattr(reviews, "sleep", meanwhile)
    assert (ann.get(path), len(waits), len(analyses)) == (first, 1, 1 if other_finishes else 2)


def test_a_review_is_served_while_the_database_takes_no_writes(ann, path, monkeypatch):
    def refuse(*args, **kwargs):
        raise OperationalError

    monkeypatch.setattr(StoredReview, "save", refuse)
    assert ann.get(path)["moves"]
    assert not StoredReview.objects.exists()


def test_each_move_and_nothing_else_has_a_closer_look(ann, bob, finished, path):
    moves = {move["version"]: move for move in ann.get(path)["moves"]}
    for version in (*range(finished["version"] + 2), 10**30):
        answer = bob.send("GET", f"{path}/{version}")
        assert outcome(answer) == ("200" if version in moves else "404 not_found")
        if version in moves:
            assert [each["seat"] for each in answer.json()["opponents"]] == [
                1 - moves[version]["seat"]
            ]
