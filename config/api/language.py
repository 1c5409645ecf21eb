from functools import lru_cache

from django.conf import settings
from django.utils.translation.trans_real import parse_accept_lang_header


@lru_cache(maxsize=256)
def language_of(accept_language: str) -> str:
    """Return the language to answer in, given an Accept-Language header."""
    spoken = dict(settings.LANGUAGES)
    for tag, weight in parse_accept_lang_header(accept_language.replace("_", "-")):
        language = tag.partition("-")[0]
        if weight > 0 and language in spoken:
            return language
    return settings.LANGUAGE_CODE
