"""Dice that anyone can check once the game's secret is published."""

import hashlib
import hmac
from collections.abc import Sequence
from itertools import count

SECRET_BYTES = 32
_FAIR_BYTES = 252  # The largest multiple of six that fits: higher bytes would favour low faces.


def commitment_to(secret: bytes) -> str:
    return hashlib.sha256(secret).hexdigest()


def roll(
    secret: bytes, game_id: str, seeds: Sequence[str | None], label: str, how_many: int
) -> list[int]:
    """The dice for `label`, in ascending order."""
    prefix = f"{game_id}:{','.join(seed or '' for seed in seeds)}:{label}"
    dice: list[int] = []
    blocks = count()
    while len(dice) < how_many:
        digest = hmac.digest(secret, f"{prefix}:{next(blocks)}".encode(), "sha256")
        dice.extend(byte % 6 + 1 for byte in digest if byte < _FAIR_BYTES)
    return sorted(dice[:how_many])
