"""Computer opponents. They see a seat's view and the public events, and nothing else."""

import os

# The matrices are tiny, so a BLAS thread pool would only burn cores. NumPy reads these on import.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
os.environ.setdefault("VECLIB_MAXIMUM_THREADS", "1")

from games.cpu.player import Memory, Strategy, choose_move, hint, remembers, strategy
from games.engine import LEVELS

__all__ = ["LEVELS", "Memory", "Strategy", "choose_move", "hint", "remembers", "strategy"]
