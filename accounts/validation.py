"""What a display name and a username may be."""

import unicodedata

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

NAME_LENGTH = 24
USERNAME_LENGTH = 64

_CONTROL_CATEGORIES = {"Cc", "Cs", "Zl", "Zp"}
_DIRECTION_MARKS = frozenset(
    "\u061c\u200e\u200f\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"
)
# Unicode files these under letters, marks and symbols, but they draw nothing.
_BLANKS = frozenset("\u034f\u17b4\u17b5\u115f\u1160\u2800\u3164\uffa0")
_INVISIBLE_SPACES = dict.fromkeys(map(ord, "\u200b\u2060\ufeff"))


def clean_name(text: str) -> str:
    """Return the name trimmed and composed, or raise ValidationError."""
    name = unicodedata.normalize("NFC", text.translate(_INVISIBLE_SPACES)).strip()
    if any(c in _DIRECTION_MARKS or unicodedata.category(c) in _CONTROL_CATEGORIES for c in name):
        raise ValidationError(_("A name cannot contain control or text-direction characters."))
    if len(name) > NAME_LENGTH or not any(map(_is_visible, name)):
        raise ValidationError(_("A name has 1 to %(most)d characters.") % {"most": NAME_LENGTH})
    return name


def fold_username(text: str) -> str:
    """Return the one stored spelling of a username, whatever its case or width."""
    return unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", text).casefold()).strip()


def validate_username(text: str) -> None:
    username = fold_username(text)
    if not 1 <= len(username) <= USERNAME_LENGTH or not any(map(_is_visible, username)):
        raise ValidationError(
            _("A username has 1 to %(most)d characters.") % {"most": USERNAME_LENGTH}
        )
    if not all(map(_fits_username, username)):
        raise ValidationError(_("A username may contain only letters, digits and @ . + - _"))


def _is_visible(character: str) -> bool:
    category = unicodedata.category(character)
    # "Cn" admits emoji newer than this Python's Unicode tables.
    return (category[0] in "LNPS" or category == "Cn") and character not in _BLANKS


def _fits_username(character: str) -> bool:
    if character in _BLANKS or "VARIATION SELECTOR" in unicodedata.name(character, ""):
        return False
    return character in "@.+-_" or unicodedata.category(character)[0] in "LMN"
