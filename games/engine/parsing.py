"""Parse JSON values into annotated classes.

msgspec would do this, but the engine keeps to the standard library.
"""

from collections.abc import Callable
from functools import cache
from inspect import signature
from types import NoneType, UnionType
from typing import Any, Literal, TypeVar, Union, get_args, get_origin, get_type_hints

from games.engine.refusals import Refusal

Parsed = TypeVar("Parsed")
Parser = Callable[[Any, str], Any]  # Takes a value, and its field's name for errors.

_SCALARS = {bool: "true or false", int: "a whole number", str: "text"}


class Malformed(ValueError):
    """A value of the wrong shape. The message never quotes it, since it may hold dice."""


def parse(kind: type[Parsed], value: object) -> Parsed:
    """`value` as a dataclass or named tuple. A field with a default may be absent."""
    parsed: Parsed = _parser(kind)(value, "data")  # type: ignore[arg-type]
    return parsed


@cache
def _parser(kind: Any) -> Parser:
    origin, arguments = get_origin(kind), get_args(kind)
    if kind in _SCALARS:
        return _scalar(kind)
    if origin is Literal:
        return _choice(arguments)
    if origin is list:
        return _list(_parser(arguments[0]))
    if origin in (Union, UnionType):
        [present] = set(arguments) - {NoneType}
        return _optional(_parser(present))
    return _record(kind)


def _scalar(kind: type) -> Parser:
    def parser(value: Any, name: str) -> Any:
        if type(value) is not kind:  # Not isinstance, to which true is a number.
            raise Malformed(f"{name} must be {_SCALARS[kind]}")
        return value

    return parser


def _choice(choices: tuple[str, ...]) -> Parser:
    def parser(value: Any, name: str) -> Any:
        if value not in choices:
            raise Malformed(f"{name} must be one of {', '.join(choices)}")
        return value

    return parser


def _list(item: Parser) -> Parser:
    def parser(value: Any, name: str) -> Any:
        if type(value) is not list:
            raise Malformed(f"{name} must be a list")
        items = f"each of {name}"
        return [item(each, items) for each in value]

    return parser


def _optional(present: Parser) -> Parser:
    return lambda value, name: None if value is None else present(value, name)


def _record(kind: type) -> Parser:
    hints, parameters = get_type_hints(kind), signature(kind).parameters
    fields = {name: _parser(hints[name]) for name in parameters}
    required = {name for name, each in parameters.items() if each.default is each.empty}

    def parser(value: Any, name: str) -> Any:
        if type(value) is not dict:
            raise Malformed(f"{name} must be an object")
        if not value.keys() <= fields.keys():
            raise Malformed(f"{name} has an unknown field")
        if len(value) < len(fields) and not value.keys() >= required:
            raise Malformed(f"{name} lacks {', '.join(sorted(required - value.keys()))}")
        try:
            return kind(**{field: fields[field](each, field) for field, each in value.items()})
        except Refusal as refusal:  # Rules refuse options that conflict.
            raise Malformed(str(refusal).rstrip(".")) from None

    return parser
