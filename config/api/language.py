from contextlib import suppress

from django.conf import settings
from django.utils.translation import get_supported_language_variant
from django.utils.translation.trans_real import parse_accept_lang_header


def language_of(accept_language: str) -> str:
    """Return the language to answer in, given an Accept-Language header.

    Django's `get_language_from_request` would let a cookie overrule the header, and ignores `q=0`.
    """
    for tag, weight in parse_accept_lang_header(accept_language.replace("_", "-")):
        if weight > 0:
            with suppress(LookupError):
                return get_supported_language_variant(tag)
    return settings.LANGUAGE_CODE
