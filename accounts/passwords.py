"""Passwords as keyboards send them: an é may be one code point or two, and a digit full-width."""

import unicodedata
from typing import Any

from django.contrib.auth import password_validation
from django.utils.translation import gettext as _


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

    def get_error_message(self) -> str:
        # Django's own wording is missing from its Chinese catalogue.
        message = _("This password is too short. Use at least %(least)d characters.")
        return message % {"least": self.min_length}


class CommonPasswordValidator(password_validation.CommonPasswordValidator):
    def validate(self, password: str, user: Any = None) -> None:
        super().validate(normalized(password), user)
