"""Every message that a player can meet is in every language, and the catalogues hold no others."""

import functools
import re
from pathlib import Path

import pytest
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_file
from babel.messages.pofile import read_po
from django.conf import settings
from django.utils.translation import get_language_info, to_locale

ROOT = Path(__file__).parents[1]
KEYWORDS = {**DEFAULT_KEYWORDS, "gettext_noop": None, "gettext_lazy": None}

in_each_language = pytest.mark.parametrize(
    "language", [code for code, _ in settings.LANGUAGES if code != settings.LANGUAGE_CODE]
)


@functools.cache
def messages_in_source():
    sources = [
        path for app in ("accounts", "config", "games") for path in ROOT.glob(f"{app}/**/*.py")
    ]
    return {
        message
        for path in sources
        if "admin" not in {path.stem, path.parent.name}  # The admin speaks English.
        for _, message, *_ in extract_from_file("python", path, KEYWORDS)
    }


def entries(language):
    for path in ROOT.glob(f"*/locale/{to_locale(language)}/LC_MESSAGES/django.po"):
        with path.open("rb") as file:
            yield from (entry for entry in read_po(file) if entry.id)


def forms(text):
    """A message with plural forms is a tuple."""
    return [text] if isinstance(text, str) else text


def placeholders(text):
    return set(re.findall(r"\{\w+\}|%\(\w+\)", "".join(forms(text))))


@in_each_language
def test_django_knows_the_language(language):
    # The admin looks up every language, and fails on a code such as "zh-Hans".
    assert get_language_info(language)["code"] == language


@in_each_language
def test_every_message_is_translated(language):
    # A fuzzy entry is left out when the catalogue is compiled.
    done = {entry.id for entry in entries(language) if all(forms(entry.string)) and not entry.fuzzy}
    assert messages_in_source() - done == set()


@in_each_language
def test_no_translation_outlives_its_message(language):
    assert {entry.id for entry in entries(language)} - messages_in_source() == set()


@in_each_language
def test_translations_ask_only_for_values_that_their_message_has(language):
    for entry in entries(language):
        assert placeholders(entry.string) <= placeholders(entry.id), entry.id
