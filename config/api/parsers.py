"""Bodies in and out. The content of a request decides how it is read, not its Content-Type."""

import codecs
from collections.abc import Iterable, Mapping
from io import BytesIO
from typing import IO, Any
from urllib.parse import parse_qsl

import msgspec
from django.core.files.uploadhandler import MemoryFileUploadHandler
from django.http.multipartparser import MultiPartParser, MultiPartParserError
from django.utils.functional import Promise
from django.utils.http import parse_header_parameters
from django.utils.translation import gettext as _
from rest_framework.exceptions import ParseError
from rest_framework.metadata import BaseMetadata
from rest_framework.negotiation import BaseContentNegotiation
from rest_framework.parsers import BaseParser
from rest_framework.renderers import BaseRenderer
from rest_framework.request import Request

MOST_LEVELS = 8


class BodyParser(BaseParser):
    """Reads a JSON object or a form into a dict. In a form, `rules.exact=on` nests."""

    media_type = "application/json"

    def parse(
        self,
        stream: IO[Any],
        media_type: str | None = None,
        parser_context: Mapping[str, Any] | None = None,
    ) -> dict[str, Any]:
        assert parser_context is not None
        request = parser_context["request"]
        body: bytes = request.body  # Unlike the stream, this enforces the size limit.
        kind = (media_type or "").lower()
        if kind.startswith("multipart/form-data"):
            return _from_multipart(body, request.META)
        text = _decode(body).strip()
        if not text:
            return {}
        if "json" in kind or text.startswith(("{", "[", "'", '"')) or "=" not in text:
            return _from_json(text)
        try:
            return _nest(parse_qsl(text, keep_blank_values=True, errors="strict"))
        except UnicodeDecodeError:
            raise ParseError(_("The body is not UTF-8 text.")) from None


def _decode(body: bytes) -> str:
    # Windows PowerShell writes files as UTF-16.
    utf16 = body.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        return body.decode("utf-16" if utf16 else "utf-8").removeprefix("\ufeff")
    except UnicodeDecodeError:
        raise ParseError(_("The body is not UTF-8 text.")) from None


def _from_json(text: str) -> dict[str, Any]:
    try:
        data = msgspec.json.decode(text)
    except msgspec.DecodeError as error:
        cause = str(error).removeprefix("JSON is malformed: ")
        raise ParseError(_("The body is not valid JSON: %(cause)s") % {"cause": cause}) from None
    except RecursionError:
        raise _too_deep() from None
    if not isinstance(data, dict):
        raise ParseError(_("The body must be a JSON object, such as {}."))
    _check_depth(data, MOST_LEVELS)
    return data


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
    # Django passes over a part whose headers it cannot read, which would lose a field unseen.
    boundary = parse_header_parameters(meta["CONTENT_TYPE"])[1]["boundary"]
    read = sum(len(values) for _name, values in fields.lists())
    if body and read != body.count(f"--{boundary}".encode()) - 1:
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


def _as_text(value: object) -> str:
    if isinstance(value, str | Promise):
        return str.__str__(str(value))
    raise NotImplementedError(f"{type(value).__name__} cannot be rendered as JSON")


class JsonRenderer(BaseRenderer):
    media_type = "application/json"
    format = "json"
    charset = None
    _encoder = msgspec.json.Encoder(enc_hook=_as_text)

    def render(
        self,
        data: Any,
        accepted_media_type: str | None = None,
        renderer_context: Mapping[str, Any] | None = None,
    ) -> bytes:
        return b"" if data is None else self._encoder.encode(data)


class NoMetadata(BaseMetadata):
    """OPTIONS answers with its Allow header alone; the schema describes the rest."""

    def determine_metadata(self, request: Request, view: Any) -> dict[str, Any]:
        return {}


class NoNegotiation(BaseContentNegotiation):
    """One parser and one renderer serve every request, so nobody meets a 406 or a 415."""

    def select_parser(self, request: Request, parsers: Iterable[BaseParser]) -> BaseParser:
        return next(iter(parsers))

    def select_renderer(
        self, request: Request, renderers: Iterable[BaseRenderer], format_suffix: str | None = None
    ) -> tuple[BaseRenderer, str]:
        renderer = next(iter(renderers))
        return renderer, renderer.media_type
