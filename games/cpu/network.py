"""A small network that scores the menu, treating all six faces with the same weights."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple, Self

import numpy as np

from games.cpu.arrays import Bools, Floats, Ints
from games.cpu.situations import ACTIONS, CHALLENGE, STEPS

Weights = dict[str, Floats]


class Inputs(NamedTuple):
    faces: Floats  # (rows, 6, features): what is known about each face
    table: Floats  # (rows, features): everything else

    def take(self, rows: Ints | Bools) -> "Inputs":
        return Inputs(self.faces[rows], self.table[rows])


def side_by_side(*parts: Inputs) -> Inputs:
    return Inputs(*(np.concatenate(arrays, axis=-1) for arrays in zip(*parts, strict=True)))


def stacked(parts: Sequence[Inputs]) -> Inputs:
    return Inputs(*(np.concatenate(arrays) for arrays in zip(*parts, strict=True)))


class Layers(NamedTuple):
    """A forward pass, kept for the backward one."""

    seen: Floats  # each face, read alone
    pooled: Floats
    mixed: Floats
    context: Floats  # the whole position
    judged: Floats  # each face again, in that context
    scores: Floats


def _relu(values: Floats) -> Floats:
    rectified: Floats = np.maximum(values, 0, out=values)
    return rectified


def _over_faces(values: Floats) -> Floats:
    summed: Floats = np.einsum("rfh->rh", values.reshape(-1, 6, values.shape[1]))
    return summed


def _add_to_faces(by_face: Floats, by_row: Floats) -> Floats:
    grouped = by_face.reshape(-1, 6, by_face.shape[1])
    grouped += by_row[:, None]
    return by_face


@dataclass(frozen=True)
class Network:
    """One of the table's features is the constant 1, which gives the first layers their biases."""

    weights: Weights

    @classmethod
    def random(cls, like: Inputs, narrow: int, wide: int, rng: np.random.Generator) -> Self:
        face, table = like.faces.shape[2], like.table.shape[1]

        def layer(inputs: int, outputs: int, gain: float = 1.0) -> Floats:
            return rng.normal(0, gain / inputs**0.5, (inputs, outputs)).astype(np.float32)

        return cls(
            {
                "face_seen": layer(face, narrow, 1.4),
                "table_seen": layer(table, narrow, 0.7),
                "pooled_mixed": layer(narrow, wide),
                "table_mixed": layer(table, wide),
                "mixed_context": layer(wide, wide, 1.4),
                "context_bias": np.zeros(wide, dtype=np.float32),
                "seen_judged": layer(narrow, narrow),
                "context_judged": layer(wide, narrow),
                "judged_bias": np.zeros(narrow, dtype=np.float32),
                "judged_raises": layer(narrow, STEPS, 0.01),
                "context_endings": layer(wide, ACTIONS - CHALLENGE, 0.01),
            }
        )

    @classmethod
    def load(cls, path: Path) -> Self:
        with np.load(path, allow_pickle=False) as stored:
            return cls({name: stored[name].astype(np.float32) for name in stored.files})

    def save(self, path: Path) -> None:
        arrays: Mapping[str, Floats] = self.weights
        np.savez_compressed(path, allow_pickle=False, **arrays)

    def widened(self, like: Inputs) -> Self:
        """A copy that takes more features after its present ones, and ignores them so far."""
        face, table = like.faces.shape[2], like.table.shape[1]
        weights = {name: array.copy() for name, array in self.weights.items()}
        for name, rows in (("face_seen", face), ("table_seen", table), ("table_mixed", table)):
            weights[name] = np.pad(weights[name], ((0, rows - len(weights[name])), (0, 0)))
        return type(self)(weights)

    def silenced(self) -> Self:
        """A copy that sees positions as this one does, but scores every move 0."""
        outputs = ("judged_raises", "context_endings")
        weights = self.weights.items()
        return type(self)({name: array * (name not in outputs) for name, array in weights})

    def __call__(self, inputs: Inputs) -> Floats:
        """(rows, ACTIONS): a score for each move."""
        return self.forward(inputs).scores

    def forward(self, inputs: Inputs) -> Layers:
        w, rows = self.weights, len(inputs.table)
        faces = inputs.faces.reshape(rows * 6, inputs.faces.shape[2])
        seen = _relu(_add_to_faces(faces @ w["face_seen"], inputs.table @ w["table_seen"]))
        pooled = _over_faces(seen) / np.float32(3)
        mixed = _relu(pooled @ w["pooled_mixed"] + inputs.table @ w["table_mixed"])
        context = _relu(mixed @ w["mixed_context"] + w["context_bias"])
        shared = context @ w["context_judged"] + w["judged_bias"]
        judged = _relu(_add_to_faces(seen @ w["seen_judged"], shared))
        raises = (judged @ w["judged_raises"]).reshape(rows, CHALLENGE)
        scores = np.concatenate([raises, context @ w["context_endings"]], axis=1)
        return Layers(seen, pooled, mixed, context, judged, scores)

    def backward(self, inputs: Inputs, layers: Layers, d_scores: Floats) -> Weights:
        """The gradient of each weight, given the gradient of each score."""
        w, rows = self.weights, len(inputs.table)
        d_raises = d_scores[:, :CHALLENGE].reshape(rows * 6, STEPS)
        d_endings = d_scores[:, CHALLENGE:]
        d_judged = d_raises @ w["judged_raises"].T
        d_judged *= layers.judged > 0
        d_shared = _over_faces(d_judged)
        d_context = d_shared @ w["context_judged"].T + d_endings @ w["context_endings"].T
        d_context *= layers.context > 0
        d_mixed = d_context @ w["mixed_context"].T
        d_mixed *= layers.mixed > 0
        d_seen = _add_to_faces(d_judged @ w["seen_judged"].T, d_mixed @ w["pooled_mixed"].T / 3)
        d_seen *= layers.seen > 0
        return {
            "face_seen": inputs.faces.reshape(rows * 6, inputs.faces.shape[2]).T @ d_seen,
            "table_seen": inputs.table.T @ _over_faces(d_seen),
            "pooled_mixed": layers.pooled.T @ d_mixed,
            "table_mixed": inputs.table.T @ d_mixed,
            "mixed_context": layers.mixed.T @ d_context,
            "context_bias": d_context.sum(axis=0),
            "seen_judged": layers.seen.T @ d_judged,
            "context_judged": layers.context.T @ d_shared,
            "judged_bias": d_shared.sum(axis=0),
            "judged_raises": layers.judged.T @ d_raises,
            "context_endings": layers.context.T @ d_endings,
        }
