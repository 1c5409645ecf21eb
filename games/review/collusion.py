"""Evidence of collusion: two accounts that play mostly each other, with one-sided results."""

from typing import NamedTuple

GAMES = 100  # How many of a player's latest rated games count.
# One-sided is this share of at least so many games. Skill alone gives Hard about 90% against Easy.
ONE_SIDED_PERCENT, FEWEST_DECIDED = 95, 12


class Pairing(NamedTuple):
    """A player's rated games with one opponent, beside all that each played in the same time."""

    together: int
    ahead: int
    behind: int
    own_games: int
    other_games: int

    @property
    def flagged(self) -> bool:
        # One of the two is enough: whoever is fed wins may have several feeders, or real games.
        mostly_together = 2 * self.together > min(self.own_games, self.other_games)
        decided = self.ahead + self.behind
        one_sided = 100 * max(self.ahead, self.behind) >= ONE_SIDED_PERCENT * decided
        return mostly_together and one_sided and decided >= FEWEST_DECIDED
