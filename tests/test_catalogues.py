"""Every message that a player can meet has its Japanese, and the catalogues hold no others."""

import re
from pathlib import Path

from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_file
from babel.messages.pofile import read_po

ROOT = Path(__file__).parents[1]
KEYWORDS = {**DEFAULT_KEYWORDS, "gettext_noop": None, "gettext_lazy": None}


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


def translations():
    found = {}
    for path in ROOT.glob("*/locale/ja/LC_MESSAGES/django.po"):
        with path.open("rb") as file:
            found |= {message.id: message.string for message in read_po(file) if message.id}
    return found


def placeholders(text):
    text = "".join(text)  # A message with plural forms is a tuple.
    return set(re.findall(r"\{\w+\}|%\(\w+\)", text))


def test_every_message_is_translated():
    assert (
        messages_in_source() - {message for message, text in translations().items() if text}
        == set()
    )


def test_no_translation_outlives_its_message():
    assert set(translations()) - messages_in_source() == set()


def test_translations_ask_only_for_values_that_their_message_has():
    for message, text in translations().items():
        assert placeholders(text) <= placeholders(message), message
