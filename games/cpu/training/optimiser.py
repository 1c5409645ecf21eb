"""SOAP: Adam, run in the eigenbasis of each matrix's gradient covariances."""

import numpy as np

from games.cpu.arrays import Floats
from games.cpu.network import Network, Weights

_MOMENTUM, _SMOOTHING = 0.8, 0.99
_STEPS_PER_BASIS = 40
# Self-play circles round an equilibrium; the average of its weights sits nearer the centre.
_AVERAGING = 0.999
# Keeps a dead unit's moments from decaying into slow denormals.
_TINY = 1e-20


class _Moments:
    def __init__(self, weights: Floats) -> None:
        self._mean, self._square = np.zeros_like(weights), np.zeros_like(weights)
        self._covariances = [np.zeros((size, size), dtype=np.float32) for size in weights.shape]
        self._bases = [np.eye(size, dtype=np.float32) for size in weights.shape]

    def direction(self, gradient: Floats, new_basis: bool) -> Floats:
        self._mean += (1 - _MOMENTUM) * (gradient - self._mean) + _TINY
        for covariance, side in zip(self._covariances, (gradient, gradient.T), strict=True):
            covariance += (1 - _SMOOTHING) * (side @ side.T - covariance) + _TINY
        if new_basis:
            self._bases = [np.linalg.eigh(each).eigenvectors for each in self._covariances]
        left, right = self._bases
        self._square += (1 - _SMOOTHING) * ((left.T @ gradient @ right) ** 2 - self._square) + _TINY
        scaled = (left.T @ self._mean @ right) / (np.sqrt(self._square) + 1e-8)
        return np.asarray(left @ scaled @ right.T, dtype=np.float32)


class Optimiser:
    """Changes `network` in place, and keeps a running `average` of it."""

    def __init__(self, network: Network) -> None:
        self.network = network
        self.average = Network({name: array.copy() for name, array in network.weights.items()})
        self._moments = {
            name: _Moments(np.atleast_2d(array)) for name, array in network.weights.items()
        }
        self._steps = 0

    def descend(self, gradients: Weights, rate: float) -> None:
        self._steps += 1
        rate *= min(1, self._steps / 50) * (1 - _SMOOTHING**self._steps) ** 0.5
        new_basis = self._steps in (1, 4, 12) or self._steps % _STEPS_PER_BASIS == 0
        fresh = max(1 - _AVERAGING, 4 / (self._steps + 3))
        for name, gradient in gradients.items():
            weights, average = self.network.weights[name], self.average.weights[name]
            direction = self._moments[name].direction(np.atleast_2d(gradient), new_basis)
            weights -= rate * direction.reshape(weights.shape)
            average += fresh * (weights - average)
