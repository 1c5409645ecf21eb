"""Log lines that carry the request id, and never a token, a game's secret or dice."""

import json
import logging
import re
import traceback
from contextvars import ContextVar
from datetime import UTC, datetime

import msgspec
import psycopg
from django.db import Error as DjangoDatabaseError

request_id: ContextVar[str | None] = ContextVar("request_id", default=None)

_SECRETS = re.compile(
    r"""
      \bld_[\w-]{20,}                               # a token
    | [0-9a-fA-F]{64}                               # a secret, or a hash of a hand
    | \bb'(?:\\.|[^'\\])*' | \bb"(?:\\.|[^"\\])*"   # either of them as bytes
    | [\[({] [1-6] (?:,\ ?[1-6]){0,4} ,? [\])}]     # a hand
    | (?<=://) [^/\s:@]* : [^/\s@]+ (?=@)           # the password in a URL
    """,
    re.VERBOSE,
)
# Most of what is logged, and far quicker to recognise: words and paths too short for a hash.
_HARMLESS = re.compile(r"[\w./-]{0,63}", re.ASCII)
# After its first line, and after a colon, PostgreSQL quotes the values it refused.
_QUOTED_VALUES = re.compile(r'(: "|\n(DETAIL|CONTEXT|LINE \d+):).*', re.DOTALL)
# Attributes that are not a caller's `extra`, and extras of Django, Celery and uvicorn
# that repeat the message or hold whole objects.
_NOT_FIELDS = frozenset(vars(logging.makeLogRecord({}))) | {
    "asctime",
    "color_message",
    "data",
    "message",
    "request",
}
_DATABASE_ERRORS = (psycopg.Error, DjangoDatabaseError)
_NUMBERS = (int, float)


def redact(text: str) -> str:
    return (
        text
        if _HARMLESS.fullmatch(text) and "ld_" not in text
        else _SECRETS.sub("[withheld]", text)
    )


def _describe(error: BaseException) -> str:
    message = str(error)
    if isinstance(error, _DATABASE_ERRORS):
        message = _QUOTED_VALUES.sub("", message)
    return f"{type(error).__module__}.{type(error).__qualname__}: {message}"


def _trace(error: BaseException | None) -> str:
    """Format a chain of exceptions, innermost first, without what the database echoed."""
    chain: list[BaseException] = []
    while error is not None and error not in chain:
        chain.append(error)
        error = error.__cause__ or (None if error.__suppress_context__ else error.__context__)
    return "\n".join(
        "".join(traceback.format_tb(link.__traceback__)) + redact(_describe(link))
        for link in reversed(chain)
    )


def _fields(record: logging.LogRecord) -> dict[str, object]:
    message = record.getMessage()
    error = record.exc_info[1] if record.exc_info else None
    if isinstance(error, _DATABASE_ERRORS):
        # Celery repeats the error in its message.
        message = message.replace(repr(error), _describe(error))
    fields: dict[str, object] = {
        "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
        "level": record.levelname.lower(),
        "logger": record.name,
        "message": redact(message),
    }
    # Django logs a 5xx answer after the middleware has let go of the id.
    if current := request_id.get() or getattr(getattr(record, "request", None), "id", None):
        fields["request_id"] = current
    for name, value in vars(record).items():
        if name not in _NOT_FIELDS:
            fields[name] = value if isinstance(value, _NUMBERS) else redact(str(value))
    if error:
        fields["exception"] = _trace(error)
    return fields


class JsonFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        fields = _fields(record)
        try:
            return msgspec.json.encode(fields).decode()
        except UnicodeEncodeError:  # A lone surrogate, which only an escape can carry.
            return json.dumps(fields)


class TextFormatter(logging.Formatter):
    """The same fields for a person at a terminal."""

    def format(self, record: logging.LogRecord) -> str:
        fields = _fields(record)
        exception = fields.pop("exception", None)
        head = [fields.pop(name) for name in ("time", "level", "logger", "message")]
        line = " ".join([*map(str, head), *(f"{name}={value}" for name, value in fields.items())])
        # Escaped, so that nobody's text can forge a line or drive the terminal.
        line = "".join(c if c.isprintable() else ascii(c)[1:-1] for c in line)
        return f"{line}\n{exception}" if exception else line
