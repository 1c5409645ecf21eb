"""Passwords as keyboards send them: an é may be one code point or two, and a digit full-width."""

import unicodedata
from typing import Any

from django.contrib.auth import password_validation


def normalized(password: str) -> str:
    """The form that is judged and hashed."""
    return unicodedata.normalize("NFKC", password)


def spellings(password: str) -> list[str]:
    """The forms that a stored hash may be of. Early releases hashed whichever they were sent."""
    others = (unicodedata.normalize(form, password) for form in ("NFC", "NFD"))
    return list(dict.fromkeys([normalized(password), password, *others]))


class MinimumLengthValidator(password_validation.MinimumLengthValidator):
    def validate(self, password: str, user: Any = None) -> None:
        super().validate(normalized(password), user)


class CommonPasswordValidator(password_validation.CommonPasswordValidator):
    def validate(self, password: str, user: Any = None) -> None:
        super().validate(normalized(password), user)
