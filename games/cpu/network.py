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


def concatenate_features(*parts: Inputs) -> Inputs:
    return Inputs(*(np.concatenate(arrays, axis=-1) for arrays in zip(*parts, strict=True)))


def concatenate_rows(parts: Sequence[Inputs]) -> Inputs:
    return Inputs(*(np.concatenate(arrays) for arrays in zip(*parts, strict=True)))


class Activations(NamedTuple):
    """A forward pass, kept for the backward one."""

    encoded: Floats  # each face, read alone
    pooled: Floats
    hidden: Floats
    context: Floats  # the whole position
    decoded: Floats  # each face again, in that context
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
                "face_encoder": layer(face, narrow, 1.4),
                "table_encoder": layer(table, narrow, 0.7),
                "pooled_hidden": layer(narrow, wide),
                "table_hidden": layer(table, wide),
                "hidden_context": layer(wide, wide, 1.4),
                "context_bias": np.zeros(wide, dtype=np.float32),
                "encoded_decoder": layer(narrow, narrow),
                "context_decoder": layer(wide, narrow),
                "decoder_bias": np.zeros(narrow, dtype=np.float32),
                "raises_output": layer(narrow, STEPS, 0.01),
                "endings_output": layer(wide, ACTIONS - CHALLENGE, 0.01),
            }
        )

    @classmethod
    def load(cls, path: Path) -> Self:
        with np.load(path, allow_pickle=False) as stored:
            return cls({name: stored[name].astype(np.float32) for name in stored.files})

    def save(self, path: Path) -> None:
        arrays: Mapping[str, Floats] = self.weights
        np.savez_compressed(path, allow_pickle=False, **arrays)

    def with_zero_output(self) -> Self:
        """A copy that keeps the hidden layers, and scores every move 0."""
        outputs = ("raises_output", "endings_output")
        weights = self.weights.items()
        return type(self)({name: array * (name not in outputs) for name, array in weights})

    def __call__(self, inputs: Inputs) -> Floats:
        """(rows, ACTIONS): a score for each move."""
        return self.forward(inputs).scores

    def forward(self, inputs: Inputs) -> Activations:
        w, rows = self.weights, len(inputs.table)
        faces = inputs.faces.reshape(rows * 6, inputs.faces.shape[2])
        encoded = _relu(_add_to_faces(faces @ w["face_encoder"], inputs.table @ w["table_encoder"]))
        pooled = _over_faces(encoded) / np.float32(3)
        hidden = _relu(pooled @ w["pooled_hidden"] + inputs.table @ w["table_hidden"])
        context = _relu(hidden @ w["hidden_context"] + w["context_bias"])
        shared = context @ w["context_decoder"] + w["decoder_bias"]
        decoded = _relu(_add_to_faces(encoded @ w["encoded_decoder"], shared))
        raises = (decoded @ w["raises_output"]).reshape(rows, CHALLENGE)
        scores = np.concatenate([raises, context @ w["endings_output"]], axis=1)
        return Activations(encoded, pooled, hidden, context, decoded, scores)

    def backward(self, inputs: Inputs, layers: Activations, d_scores: Floats) -> Weights:
        """The gradient of each weight, given the gradient of each score."""
        w, rows = self.weights, len(inputs.table)
        d_raises = d_scores[:, :CHALLENGE].reshape(rows * 6, STEPS)
        d_endings = d_scores[:, CHALLENGE:]
        d_decoded = d_raises @ w["raises_output"].T
        d_decoded *= layers.decoded > 0
        d_shared = _over_faces(d_decoded)
        d_context = d_shared @ w["context_decoder"].T + d_endings @ w["endings_output"].T
        d_context *= layers.context > 0
        d_hidden = d_context @ w["hidden_context"].T
        d_hidden *= layers.hidden > 0
        d_encoded = _add_to_faces(
            d_decoded @ w["encoded_decoder"].T, d_hidden @ w["pooled_hidden"].T / 3
        )
        d_encoded *= layers.encoded > 0
        return {
            "face_encoder": inputs.faces.reshape(rows * 6, inputs.faces.shape[2]).T @ d_encoded,
            "table_encoder": inputs.table.T @ _over_faces(d_encoded),
            "pooled_hidden": layers.pooled.T @ d_hidden,
            "table_hidden": inputs.table.T @ d_hidden,
            "hidden_context": layers.hidden.T @ d_context,
            "context_bias": d_context.sum(axis=0),
            "encoded_decoder": layers.encoded.T @ d_decoded,
            "context_decoder": layers.context.T @ d_shared,
            "decoder_bias": d_shared.sum(axis=0),
            "raises_output": layers.decoded.T @ d_raises,
            "endings_output": layers.context.T @ d_endings,
        }
