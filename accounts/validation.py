"""What a display name and a username may be."""

import unicodedata

import regex
from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

NAME_LENGTH = 24  # In graphemes, which are what a reader takes for characters.
_LONGEST_GRAPHEME = 12  # In code points. The longest emoji has ten.
NAME_CODE_POINTS = NAME_LENGTH * _LONGEST_GRAPHEME
USERNAME_LENGTH = 64

# Unicode files these under letters and symbols, but they are as empty as a space.
BLANKS = "\u2800\ufffc\U00013441\U00013442\U0001d159"
_UNSEEN = rf"\p{{Default_Ignorable_Code_Point}}{BLANKS}"
# Extended_Pictographic includes the code points that are reserved for future emoji.
_VISIBLE = regex.compile(
    rf"(?![{_UNSEEN}])[\p{{L}}\p{{N}}\p{{P}}\p{{S}}\p{{Extended_Pictographic}}]"
)
_CONTROL = regex.compile(r"[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}]")
_USERNAME = regex.compile(rf"(?:(?![{_UNSEEN}])[\p{{L}}\p{{M}}\p{{N}}@.+_-])+")
_INVISIBLE_SPACES = dict.fromkeys(map(ord, "\u200b\u2060\ufeff"))


def graphemes(text: str) -> list[str]:
    return regex.findall(r"\X", text)


def clean_name(text: str, most: int = NAME_LENGTH) -> str:
    """Return the name trimmed and composed, or raise ValidationError."""
    # Cut first: composing a long run of marks takes quadratic time, and it is refused anyway.
    typed = text.translate(_INVISIBLE_SPACES).strip()[: 4 * NAME_CODE_POINTS]
    name = unicodedata.normalize("NFC", typed)
    if _CONTROL.search(name):
        raise ValidationError(_("A name cannot contain control or text-direction characters."))
    characters = graphemes(name)
    if not 1 <= len(characters) <= most:
        raise ValidationError(_("A name has 1 to %(most)d characters.") % {"most": most})
    if max(map(len, characters)) > _LONGEST_GRAPHEME:
        raise ValidationError(_("A character in this name has too many accents or joined parts."))
    if not _VISIBLE.search(name):
        raise ValidationError(_("A name needs a character that can be seen."))
    return name


def fold_username(text: str) -> str:
    """Return the one stored spelling of a username, whatever its case or width."""
    return unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", text).casefold()).strip()


def validate_username(text: str) -> None:
    username = fold_username(text)
    if not 1 <= len(username) <= USERNAME_LENGTH or not _VISIBLE.search(username):
        raise ValidationError(
            _("A username has 1 to %(most)d characters.") % {"most": USERNAME_LENGTH}
        )
    if not _USERNAME.fullmatch(username):
        raise ValidationError(_("A username may contain only letters, digits and @ . + - _"))
