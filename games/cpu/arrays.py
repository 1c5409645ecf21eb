"""Array types, and the two things every policy does with scores."""

import numpy as np
from numpy.typing import NDArray

Ints = NDArray[np.int64]
Floats = NDArray[np.float32]
Bools = NDArray[np.bool_]


def normalise(weights: Floats) -> Floats:
    shares: Floats = weights / weights.sum(axis=-1, keepdims=True)
    return shares.astype(np.float32, copy=False)


def softmax(scores: Floats, allowed: Bools) -> Floats:
    """One distribution a row, over the allowed columns. Every row must allow one."""
    scores = np.where(allowed, scores, np.float32(-1e30))
    # The floor keeps tiny chances out of the denormal range, where arithmetic crawls.
    return normalise(np.exp(np.maximum(scores - scores.max(axis=-1, keepdims=True), -30)) * allowed)


def sigmoid(log_odds: Floats) -> Floats:
    chances: Floats = (1 + np.tanh(log_odds / 2)) / 2
    return chances


def draw(chances: Floats, rng: np.random.Generator) -> Ints:
    """Sample one column from each row; a column with no chance is never drawn."""
    running = chances.cumsum(axis=1, dtype=np.float64)
    point = rng.random((len(chances), 1)) * running[:, -1:]
    column: Ints = (running <= point).sum(axis=1)
    return column
