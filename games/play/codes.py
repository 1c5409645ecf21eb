"""Room codes: four letters that are easy to read out and spell nothing."""

import secrets
import unicodedata

LENGTH = 4
# No vowels or Y, so no words; no I, L, O or Q, which look like 1, 0 or each other; no V (like U).
ALPHABET = "BCDFGHJKMNPRSTWXZ"
# Rude words that can still be recognised without their vowels.
_RUDE = (
    *("BCH", "BTCH", "CCK", "CNT", "CRP", "DCK", "DMN", "FCK", "FGG", "FGT", "FKN", "FKK", "FFS"),
    *("GTF", "JZZ", "KKK", "KNT", "NGG", "NGR", "NZ", "PNS", "PRN", "PSS", "RTRD", "SCK", "SHT"),
    *("SPC", "STF", "SX", "TTS", "TWT", "WNK", "WTF", "XXX"),
)


def is_rude(code: str) -> bool:
    return any(part in code for part in _RUDE)


def random_code(length: int = LENGTH) -> str:
    while is_rude(code := "".join(secrets.choice(ALPHABET) for _ in range(length))):
        pass
    return code


def clean_code(typed: str, length: int = LENGTH) -> str | None:
    """The code that someone meant, in any case or width; None if it cannot be one."""
    code = "".join(unicodedata.normalize("NFKC", typed).upper().split())
    return code if len(code) == length and code.isascii() and code.isalpha() else None
