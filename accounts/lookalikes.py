"""Names that a reader would take for each other."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import count

import disarm
import regex

from accounts.validation import BLANKS, fold_username

_INVISIBLE = regex.compile(r"[\p{Default_Ignorable_Code_Point}\p{Cf}]")
# disarm folds only toward Latin. These kana have twins among the kanji or the other kana.
_TWINS = str.maketrans(
    "カタトニハロエーヘベペ" + BLANKS, "力夕卜二八口工一へべぺ" + " " * len(BLANKS)
)


@lru_cache(20_000)
def skeleton(name: str) -> str:
    """A key that look-alikes share, whatever their case, spacing, alphabet or unseen characters.

    It follows Unicode's report 39, in which I, l and 1 are one letter, as are O and 0, rn and m.
    """
    key = disarm.skeleton_key(_INVISIBLE.sub("", name), digit_policy="tr39")
    return " ".join(key.translate(_TWINS).replace("rn", "m").split())


def look_alike(name: str, other: str) -> bool:
    # "IAN" and "ian" have different skeletons, as a capital I is taken for an l.
    return skeleton(name) == skeleton(other) or skeleton(name.lower()) == skeleton(other.lower())


def told_apart(names: Sequence[str | None]) -> list[str | None]:
    """The names of one table, with a number after each that looks like an earlier one."""
    shown: list[str | None] = []
    for name in names:
        if name and _is_like_any(name, shown):
            numbered = (f"{name} ({number})" for number in count(2))
            shown.append(next(new for new in numbered if not _is_like_any(new, [*shown, *names])))
        else:
            shown.append(name)
    return shown


def told_apart_by_id(names: Mapping[str, str], reserved: Sequence[str | None]) -> dict[str, str]:
    """The same for people by their ids, at a table where the `reserved` names come first."""
    shown = told_apart([*reserved, *names.values()])[len(reserved) :]
    return {user: name for user, name in zip(names, shown, strict=True) if name}


def _is_like_any(name: str, others: Sequence[str | None]) -> bool:
    return any(other and look_alike(name, other) for other in others)


def username_skeleton(username: str) -> str:
    """The stored key of a username, read as it is mostly written: `ivan` as `Ivan`, like `lvan`."""
    return skeleton(fold_username(username).capitalize())
