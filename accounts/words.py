"""Finding listed words in a name, through look-alike characters but not inside innocent words."""

import re
import unicodedata
from collections.abc import Iterable

import regex

from accounts.lookalikes import skeleton

# A reading is a name in plain lower-case letters. A space stands for any run of spaces and
# punctuation, and this mark for a place where a word may end without one, as in "BigCat".
_JOINT = "/"
_LETTER = r"[\p{L}\p{M}]"
_SIGN = "[0-9@$!|]"  # These can stand for letters.
_STAND_INS = {"a": "4@", "e": "3", "i": "l1!", "l": "1", "o": "0", "s": "5$", "t": "7"}

_INVISIBLE = regex.compile(r"[\p{Default_Ignorable_Code_Point}\p{Cf}]")
_ACCENT = regex.compile(r"[\u0300-\u036f]")
_IN_A_WORD = regex.compile(rf"{_LETTER}|{_SIGN}")
_BOXED_LETTER = regex.compile(r"[🅐-🅩🅰-🆉]")  # NFKC unwraps only the white ones, such as Ⓐ.
_AS_KATAKANA = {kana: kana + ord("ァ") - ord("ぁ") for kana in range(ord("ぁ"), ord("ゖ") + 1)}
_HAN = r"\p{Han}"
_SCRIPTS = (_HAN, r"\p{Hiragana}", r"[\p{Katakana}ー]")
_JOINTS = regex.compile(
    "|".join(
        [
            r"(?<=\p{Ll})(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll})",
            # Signs between letters are part of their word, or "Gl4ss" would end in another.
            rf"(?<={_LETTER})(?={_SIGN}++(?!{_LETTER}))",
            rf"(?<=(?<!{_LETTER}|{_SIGN}){_SIGN}+)(?={_LETTER})",
            # A number stays whole, or "Ana1990" would start with another word.
            rf"(?<={_SIGN})(?={_SIGN})(?!(?<=\d)\d)",
            *(rf"(?<={script})(?!{script})|(?<!{script})(?={script})" for script in _SCRIPTS),
        ]
    )
)


class WordList:
    """Entries as an operator writes them: `word`, `word*`, `*word*`, or `-exception`."""

    def __init__(self, entries: Iterable[str]) -> None:
        entries = list(entries)
        self._words = [_Entry(each) for each in entries if not each.startswith("-")]
        self._exceptions = [_Entry(each[1:]) for each in entries if each.startswith("-")]

    def finds(self, name: str) -> bool:
        return any(map(self._finds_in, readings(name)))

    def is_all_of(self, name: str) -> bool:
        """Whether the name has no letters besides these words."""
        rests = (_without(self._words, reading) for reading in readings(name))
        return any(not _has_letter(rest) for rest in rests)

    def _finds_in(self, reading: str) -> bool:
        reading = _without(self._exceptions, reading)
        return _without(self._words, reading) != reading


def letters_of(entry: str) -> str:
    """What an entry asks for, without its spaces and marks. Empty if it could match nothing."""
    letters = "".join(map(_plain, _composed(entry).lower())).replace(" ", "")
    return letters if _has_letter(letters) else ""


def readings(name: str) -> set[str]:
    """As it looks without its accents, and as it looks in lower case."""
    pieces = [piece for piece in _JOINTS.split(_composed(name)) if piece]
    bare = [_composed(_ACCENT.sub("", unicodedata.normalize("NFD", piece))) for piece in pieces]
    return {
        _JOINT.join("".join(map(_plain, piece)) for piece in spelling)
        for spelling in (bare, [piece.lower() for piece in pieces])
    }


class _Entry:
    def __init__(self, entry: str) -> None:
        self.outline = _outline(letters_of(entry))
        words = [letters for word in entry.split() if (letters := letters_of(word))]
        together = "[ /]*".join("/?".join(map(_letter, word)) for word in words)
        spelled_out = "/? [ /]*".join(map(_letter, "".join(words)))
        # Chinese marks no word's end, so only a single character has to stand alone.
        anywhere = regex.fullmatch(rf"{_HAN}{{2,}}", entry)
        start = "" if anywhere or entry.startswith("*") else "(?<![^ /])"
        end = "" if anywhere or entry.endswith("*") else "(?![^ /])"
        self.pattern = f"{start}(?:{together}|{spelled_out}){end}"


def _without(entries: Iterable[_Entry], reading: str) -> str:
    outline = _outline(reading)
    for entry in entries:
        if entry.outline in outline:  # Spares nearly every pattern from being compiled and run.
            reading = re.sub(entry.pattern, _blank_unless_a_number, reading)
    return reading


def _blank_unless_a_number(found: re.Match[str]) -> str:
    return found[0] if re.fullmatch(r"[\d /]+", found[0]) else " "


def _letter(letter: str) -> str:
    """Once, or drawn out. Twice is mostly another word, as "Shiite" is."""
    one = f"[{re.escape(letter + _STAND_INS.get(letter, ''))}]"
    return "(?:m|rn|m{3,})" if letter == "m" else f"{one}(?:{one}{{2,}})?"


_ALIKE = str.maketrans("4@31!l05$7", "aaeiiiosst", " /")


def _outline(text: str) -> str:
    """A rough form that is the same for every spelling that a pattern takes."""
    return re.sub(r"(.)\1+", r"\1", text.translate(_ALIKE).replace("m", "rn"))


def _composed(text: str) -> str:
    unboxed = _BOXED_LETTER.sub(lambda letter: unicodedata.name(letter[0])[-1], text)
    return unicodedata.normalize("NFKC", _INVISIBLE.sub("", unboxed))


def _plain(character: str) -> str:
    if character.isdigit():
        return character
    return skeleton(character.translate(_AS_KATAKANA)) if _IN_A_WORD.match(character) else " "


def _has_letter(text: str) -> bool:
    return any(map(str.isalpha, text))
