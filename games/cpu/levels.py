"""The three levels, as chances of each move."""

from games.cpu.arrays import Floats
from games.cpu.spots import Spots
from games.cpu.styles import EASY, NORMAL, styled

LEVELS = ("easy", "normal", "hard")


def chances(level: str, spots: Spots) -> Floats:
    return styled(spots, EASY if level == "easy" else NORMAL)
