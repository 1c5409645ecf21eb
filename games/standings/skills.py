"""What one game does to its players' ratings. No database."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from functools import cache, partial
from itertools import combinations
from math import sqrt
from statistics import fmean
from typing import NamedTuple
from uuid import UUID

from openskill.models import PlackettLuce

# A change to any of these changes ratings that were given, so it needs a new `table_version`.
FIRST_RATING = 1000
_POINTS = 40  # For each unit of mu − 3 sigma, which is 0 for a newcomer.
_MODEL = PlackettLuce(mu=25, sigma=25 / 3, beta=25 / 6, kappa=0.0001, tau=25 / 300)
_FULL_ROUNDS = 5  # The fewest in which five dice are lost one by one.
_REPEATS_WORTH = 4  # Any run of games between two players adds up to this many games.
_REPEATS_HALF_LIFE = timedelta(days=7)


class Skill(NamedTuple):
    rating: int = FIRST_RATING
    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma
    games: int = 0
    opponents: int = 0


class Entrant(NamedTuple):
    """A rated player's part in a game. The fields are those of `Tally`."""

    user_id: UUID
    place: int
    rounds: int | None
    stake: int


class Game(NamedTuple):
    id: UUID
    finished_at: datetime
    entrants: Sequence[Entrant]


class Repeats(NamedTuple):
    """When two players last met, and how many games' worth they had lately played by then."""

    at: datetime
    worth: float


Pair = tuple[UUID, UUID]


def pair_of(one: Entrant, other: Entrant) -> Pair:
    return min(one.user_id, other.user_id), max(one.user_id, other.user_id)


@dataclass
class Ledger:
    """Everyone's skill, and who has met whom, after the games so far."""

    skills: dict[UUID, Skill] = field(default_factory=dict)
    repeats: dict[Pair, Repeats] = field(default_factory=dict)

    def rate(self, game: Game) -> tuple[dict[UUID, Skill], dict[Pair, Repeats]]:
        """Apply a game, and return what it changed."""
        after = cache(partial(self._after, game))  # Usually everyone has the same table.
        skills = {
            own.user_id: after(table)[own.user_id]
            for own in game.entrants
            if len(table := _table_of(own, game)) > 1
        }
        movers = [entrant for entrant in game.entrants if entrant.rounds != 0]
        repeats = {}
        for one, other in combinations(movers, 2):
            worth = self._worth(pair := pair_of(one, other), game.finished_at)
            added = 0 if one.rounds is None else _freshness(worth)
            repeats[pair] = Repeats(game.finished_at, worth + added)
        self.skills |= skills
        self.repeats |= repeats
        return skills, repeats

    def skill(self, user_id: UUID) -> Skill:
        return self.skills.get(user_id, Skill())

    def _after(self, game: Game, table: Sequence[Entrant]) -> dict[UUID, Skill]:
        """These players' new skills, if they are rated against each other alone."""
        before = [self.skill(entrant.user_id) for entrant in table]
        teams = [[_MODEL.rating(skill.mu, skill.sigma)] for skill in before]
        teams = _MODEL.rate(teams, ranks=[entrant.place for entrant in table])
        skills = {}
        for own, old, (full,) in zip(table, before, teams, strict=True):
            mu, sigma, others = full.mu, full.sigma, [other for other in table if other != own]
            losing = _rating(mu, sigma) <= old.rating
            share = fmean([self._weight(game, own, other, losing=losing) for other in others])
            if share < 1:
                mu = old.mu + share * (mu - old.mu)
                sigma = sqrt(old.sigma**2 + share * (sigma**2 - old.sigma**2))
            met = {pair_of(own, other) for other in others if _both_moved(own, other)}
            opponents = old.opponents + sum(pair not in self.repeats for pair in met)
            skills[own.user_id] = Skill(_rating(mu, sigma), mu, sigma, old.games + 1, opponents)
        return skills

    def _weight(self, game: Game, own: Entrant, other: Entrant, *, losing: bool) -> float:
        """How much the game says about two players, from 0 to 1."""
        if own.rounds is None or other.rounds is None:
            return 1
        rounds = min(own.rounds, other.rounds)
        if losing:
            rounds = max(rounds, own.stake)
        worth = self._worth(pair_of(own, other), game.finished_at)
        return min(1, rounds / _FULL_ROUNDS) * _freshness(worth)

    def _worth(self, pair: Pair, now: datetime) -> float:
        last = self.repeats.get(pair)
        return last.worth * 0.5 ** ((now - last.at) / _REPEATS_HALF_LIFE) if last else 0.0


def _table_of(own: Entrant, game: Game) -> tuple[Entrant, ...]:
    """A player, with those against whom the game rates them.

    Both must have moved. But leaving must not dodge a loss, so someone who was absent also loses
    to everyone who outlasted them.
    """
    return tuple(
        other
        for other in game.entrants
        if other == own or _both_moved(own, other) or (own.stake and other.place < own.place)
    )


def _both_moved(one: Entrant, other: Entrant) -> bool:
    return 0 not in (one.rounds, other.rounds)


def _freshness(worth: float) -> float:
    return 1 - worth / _REPEATS_WORTH


def _rating(mu: float, sigma: float) -> int:
    return round(FIRST_RATING + _POINTS * (mu - 3 * sigma))
