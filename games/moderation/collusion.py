"""Whom a player meets most in rated games, and how those games go."""

from collections import defaultdict
from uuid import UUID

from django.db.models import Count

from games.models.ratings import Tally
from games.review.collusion import GAMES, Pairing

FEWEST_GAMES = 5  # An opponent met less often is not worth a row.


def pairings_of(user_id: UUID) -> dict[UUID, Pairing]:
    """By opponent, the most often met first."""
    rated = Tally.objects.filter(place__isnull=False)
    own = list(rated.filter(user_id=user_id).order_by("-finished_at")[:GAMES])
    if not own:
        return {}
    places = {tally.game_id: tally.place or 0 for tally in own}
    leads: defaultdict[UUID, list[int]] = defaultdict(list)
    for tally in rated.filter(game_id__in=places).exclude(user_id=user_id):
        leads[tally.user_id].append((tally.place or 0) - places[tally.game_id])
    frequent = [other for other in leads if len(leads[other]) >= FEWEST_GAMES]
    meanwhile = rated.filter(
        user_id__in=frequent, finished_at__range=(own[-1].finished_at, own[0].finished_at)
    )
    games_of = dict(meanwhile.values_list("user_id").annotate(Count("game_id")))
    return {
        other: Pairing(
            together=len(leads[other]),
            ahead=sum(lead > 0 for lead in leads[other]),
            behind=sum(lead < 0 for lead in leads[other]),
            own_games=len(own),
            other_games=games_of.get(other, 0),
        )
        for other in sorted(frequent, key=lambda other: (-len(leads[other]), other))
    }
