"""The two networks that estimate what a raise leads to. `liarsdice train` makes them."""

from functools import cache

from games.cpu import hard
from games.cpu.arrays import Floats, sigmoid
from games.cpu.network import Inputs, Network


@cache
def _network(name: str) -> Network:
    return Network.load(hard.DATA / f"{name}.npz")


def risks(positions: Inputs) -> Floats:
    """(rows, ACTIONS): the chance of losing the round after each move."""
    return sigmoid(_network("risk")(positions))


def payoffs(positions: Inputs) -> Floats:
    """(rows, ACTIONS): each move's mean payoff, on the scale of `Stakes.payoff`."""
    return _network("judge")(positions)
