"""The tells of every seat at a batch of tables, kept up as they play."""

import numpy as np

from games.cpu.arrays import Floats, Ints
from games.cpu.situations import SEATS, Situations
from games.cpu.tells import CHANNELS, FADES, evidence
from games.cpu.training.tables import Step, Tables


class Notebook:
    def __init__(self, tables: Tables) -> None:
        self._tables = tables
        count = len(tables.rows)
        self._hidden = np.zeros((count, SEATS, CHANNELS), dtype=np.float32)
        self._revealed = np.zeros((count, SEATS, len(FADES), CHANNELS), dtype=np.float32)

    def notes(self, rows: Ints) -> Floats:
        """What the movers at these tables have been shown, as `tells.notes_before` gives it."""
        seats = rows[:, None], self._tables.order()[rows]
        notes: Floats = self._revealed[seats] * (self._tables.dice[seats] > 0)[:, :, None, None]
        return notes

    def observe(self, situations: Situations, movers: Ints, actions: Ints, step: Step) -> None:
        self._hidden[situations.rows, movers] += evidence(situations, situations.spell(actions))
        rows = step.revealed
        self._revealed[rows] = self._revealed[rows] * FADES + self._hidden[rows, :, None]
        self._hidden[rows] = 0
        self._revealed[step.finished] = 0
