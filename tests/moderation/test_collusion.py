"""Accounts that play mostly each other, with one-sided results."""

import uuid

import pytest
from django.utils import timezone

from accounts.models import Ban
from games.models.ratings import Tally
from games.moderation import collusion
from games.review.collusion import Pairing
from games.standings import updates
from games.standings.tallies import COUNTS
from tests.admin.support import finished_game, page, person, report_of, words_on


@pytest.mark.parametrize(
    ("pairing", "flagged"),
    [
        (Pairing(12, 12, 0, 12, 12), True),
        (Pairing(12, 0, 12, 100, 23), True),
        (Pairing(20, 19, 1, 20, 20), True),
        (Pairing(11, 11, 0, 11, 11), False),
        (Pairing(20, 11, 0, 20, 20), False),  # Ties decide nothing.
        (Pairing(100, 94, 6, 100, 100), False),
        (Pairing(12, 12, 0, 24, 24), False),
    ],
)
def test_the_edges_of_the_rule(pairing, flagged):
    assert pairing.flagged == flagged


def results(times, *in_order):
    for _ in range(times):
        game = {"game_id": uuid.uuid4(), "finished_at": timezone.now(), **dict.fromkeys(COUNTS, 0)}
        Tally.objects.bulk_create(
            Tally(user_id=player.id, place=place, **game)
            for place, player in enumerate(in_order, 1)
        )


def test_a_fed_player_is_flagged_beside_the_other_evidence(moderator, ann, bob, game):
    cat = person("Cat")
    for _ in range(10):
        results(1, bob, cat)
        results(1, cat, bob)
    assert "No sign of collusion" in words_on(moderator.browser.get(page(bob)))
    results(12, bob, ann)
    assert collusion.pairings_of(bob.id) == {
        cat.id: Pairing(20, 10, 10, 32, 20),
        ann.id: Pairing(12, 12, 0, 32, 12),
    }
    for row in (bob, ann, report_of(ann, game)):
        assert "Flagged: likely collusion" in words_on(moderator.browser.get(page(row)))
    assert "No sign of collusion" in words_on(moderator.browser.get(page(cat)))
    assert not Ban.objects.exists()


def test_the_figures_follow_real_games(ann, bob):
    for _ in range(collusion.FEWEST_GAMES):
        finished_game(ann, bob)
    updates.catch_up()
    won = ann.played.filter(result="won").count()
    assert collusion.pairings_of(ann.id) == {bob.id: Pairing(5, won, 5 - won, 5, 5)}
