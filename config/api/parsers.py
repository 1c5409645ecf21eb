"""Reading a body. `curl -d` labels JSON as a form, so the content decides how it is read."""

import codecs
import json
import re
from collections.abc import Iterable, Mapping
from io import BytesIO
from typing import IO, Any
from urllib.parse import parse_qsl

from django.core.files.uploadhandler import MemoryFileUploadHandler
from django.http import HttpRequest
from django.http.multipartparser import MultiPartParser, MultiPartParserError
from django.utils.translation import gettext as _
from rest_framework.exceptions import ParseError
from rest_framework.parsers import BaseParser

MOST_LEVELS = 8
_FORM = re.compile(rb"[\w%&][^=]*=")


class BodyParser(BaseParser):
    media_type = "application/json"

    def parse(
        self,
        stream: IO[Any],
        media_type: str | None = None,
        parser_context: Mapping[str, Any] | None = None,
    ) -> dict[str, Any]:
        assert parser_context is not None
        return parse_body(parser_context["request"])


def parse_body(request: HttpRequest) -> dict[str, Any]:
    """A JSON object or a form, as a dict. In a form, `rules.exact=on` nests."""
    body = request.body  # Unlike its stream, this enforces the size limit.
    kind = request.META.get("CONTENT_TYPE", "").lower()
    if kind.startswith("multipart/form-data"):
        return _from_multipart(body, request.META)
    text = body.removeprefix(codecs.BOM_UTF8).strip()
    if not text:
        return {}
    if "json" in kind or not _FORM.match(text):
        return _from_json(body)
    try:
        return _nest(parse_qsl(text.decode(), keep_blank_values=True, errors="strict"))
    except UnicodeDecodeError:
        raise _not_text() from None


def _from_json(body: bytes) -> dict[str, Any]:
    try:
        data = json.loads(body)
        # Python reads NaN, infinities and half a surrogate pair, none of which can be stored.
        json.dumps(data, allow_nan=False, ensure_ascii=False).encode()
    except UnicodeDecodeError:
        raise _not_text() from None
    except RecursionError:
        raise _too_deep() from None
    except json.JSONDecodeError as error:
        raise _not_json(str(error)) from None
    except UnicodeEncodeError:
        raise _not_json(_("it has half of a surrogate pair.")) from None
    except ValueError:
        raise _not_json(_("a number is out of range.")) from None
    if not isinstance(data, dict):
        raise ParseError(_("The body must be a JSON object, such as {}."))
    _check_depth(data, MOST_LEVELS)
    return data


def _not_text() -> ParseError:
    return ParseError(_("The body is not UTF-8 text."))


def _not_json(cause: str) -> ParseError:
    return ParseError(_("The body is not valid JSON: %(cause)s") % {"cause": cause})


def _check_depth(value: object, levels_left: int) -> None:
    if isinstance(value, dict | list):
        if not levels_left:
            raise _too_deep()
        for inner in value.values() if isinstance(value, dict) else value:
            _check_depth(inner, levels_left - 1)


def _too_deep() -> ParseError:
    return ParseError(_("The body is nested too deeply."))


def _from_multipart(body: bytes, meta: dict[str, Any]) -> dict[str, Any]:
    handlers = [MemoryFileUploadHandler()]
    try:
        fields, files = MultiPartParser(meta, BytesIO(body), handlers, "utf-8").parse()
    except (MultiPartParserError, LookupError, ValueError):
        raise ParseError(_("The body is not a valid multipart form.")) from None
    if files:
        raise ParseError(_("This API takes no files."))
    # Django skips a part that it cannot read. An empty form is its closing boundary alone.
    if not fields and len(body.split()) > 1:
        raise ParseError(_("The body is not a valid multipart form."))
    return _nest(fields.dict().items())


def _nest(pairs: Iterable[tuple[str, Any]]) -> dict[str, Any]:
    data: dict[str, Any] = {}
    for key, value in pairs:
        outer, dot, inner = key.replace("[", ".").removesuffix("]").partition(".")
        if not dot:
            data[key] = value
        elif isinstance(data.get(outer), dict):
            data[outer][inner] = value
        else:
            data[outer] = {inner: value}
    return data
