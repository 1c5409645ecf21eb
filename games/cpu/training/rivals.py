"""Styles bred from those that beat the learner, so that the league finds its weaknesses."""

import numpy as np

from games.cpu.arrays import Floats, Ints

POPULATION = 160
# What wins with wild ones differs from what wins without, so each has its own population.
HABITATS = 2
_MUTATION = 0.04
_CROSSING = 0.15


class Rivals:
    def __init__(self, founders: Floats, rng: np.random.Generator) -> None:
        self._styles = np.stack([founders] * HABITATS)
        self._rng = rng

    def admit(self, winners: Floats, habitats: Ints) -> None:
        """Each winner takes the place of a member picked at random."""
        self._styles[self._members(habitats)] = winners

    def offspring(self, fresh: Floats, habitats: Ints) -> Floats:
        """Copies of members, with a few traits from a second member and a few from `fresh`."""
        parents, mates = (self._styles[self._members(habitats)] for _ in range(2))
        chance = self._rng.random(fresh.shape)
        return np.select([chance < _MUTATION, chance > 1 - _CROSSING], [fresh, mates], parents)

    def _members(self, habitats: Ints) -> tuple[Ints, Ints]:
        return habitats, self._rng.integers(POPULATION, size=len(habitats))
