"""Named OpenAPI components, made from Python annotations.

A TypedDict, dataclass or NamedTuple becomes an object, and a `Literal` an enum. In `Annotated`, a
string is a description, a pair is a JSON Schema keyword, and a class or a `Literal` stands in for
the annotated type.
"""

import inspect
from collections.abc import Collection, Iterable, Mapping
from dataclasses import MISSING, fields, is_dataclass
from datetime import datetime
from types import NoneType, UnionType
from typing import (
    Annotated,
    Any,
    Literal,
    NotRequired,
    Union,
    get_args,
    get_origin,
    get_type_hints,
    is_typeddict,
)
from uuid import UUID

Schema = dict[str, Any]

_SCALARS: dict[object, Schema] = {
    Any: {},
    bool: {"type": "boolean"},
    int: {"type": "integer"},
    float: {"type": "number", "format": "double"},
    str: {"type": "string"},
    UUID: {"type": "string", "format": "uuid"},
    datetime: {"type": "string", "format": "date-time"},
}


def ref(name: str) -> Schema:
    return {"$ref": f"#/components/schemas/{name}"}


def pascal_case(name: str) -> str:
    return name.title().replace("_", "")


class Components:
    """Adds to one document's components. A class goes by its own name unless `names` has one."""

    def __init__(
        self, document: Schema, names: Mapping[type, str], enums: Mapping[str, Iterable[str]]
    ) -> None:
        self._document = document
        self._schemas: dict[str, Schema] = document["components"].setdefault("schemas", {})
        self._names = names
        self._enums = {name: list(values) for name, values in enums.items()}
        self._classes: dict[str, type] = {}

    def complete(self) -> None:
        """Turn each `{"$ref": SomeClass}` into a real reference, and name the requests' enums."""
        self._document["paths"] = self._completed(self._document["paths"])
        for name in [name for name in self._schemas if name.endswith("Request")]:
            self._schemas[name] = self._completed(self._schemas[name])

    def add(self, name: str, schema: Schema) -> Schema:
        """Make `schema` a component, in place of any other of that name, and refer to it."""
        self._schemas[name] = schema
        return ref(name)

    def object_of(self, cls: type) -> Schema:
        """The schema of a class's fields. Those that a dataclass gives a default are optional."""
        hints = get_type_hints(cls, include_extras=True)
        absent = {name for name, hint in hints.items() if get_origin(hint) is NotRequired}
        if is_dataclass(cls):
            hints = {field.name: hints[field.name] for field in fields(cls)}
            absent = {field.name for field in fields(cls) if field.default is not MISSING}
        schema: Schema = {"type": "object"}
        # A dataclass or NamedTuple with no docstring is given its signature as one.
        if cls.__doc__ and not cls.__doc__.startswith(f"{cls.__name__}("):
            schema["description"] = inspect.cleandoc(cls.__doc__)
        schema["properties"] = {name: self.of(hint, name) for name, hint in hints.items()}
        if required := sorted(hints.keys() - absent):
            schema["required"] = required
        return schema

    def of(self, hint: Any, field: str = "") -> Schema:
        """The schema of a value in an answer."""
        origin, arguments = get_origin(hint), get_args(hint)
        if origin is Annotated:
            return self._annotated(field, *arguments)
        if origin is NotRequired:
            return self.of(arguments[0], field)
        if origin in (Union, UnionType) and arguments[1:] == (NoneType,):
            return self._nullable(self.of(arguments[0], field))
        if origin is Literal:
            # Open, so that a generated client survives a value that is added later.
            return {"type": "string", "anyOf": [self._enum(arguments, field), {"type": "string"}]}
        if origin is list:
            return {"type": "array", "items": self.of(arguments[0], field)}
        if origin in (dict, Mapping):
            return {"type": "object", "additionalProperties": self.of(arguments[1], field)}
        if is_typeddict(hint) or is_dataclass(hint) or hasattr(hint, "_fields"):
            return self._named(hint)
        if hint in _SCALARS:
            return dict(_SCALARS[hint])
        raise TypeError(f"The schema cannot describe {field}: {hint}")

    def _annotated(self, field: str, hint: Any, *notes: Any) -> Schema:
        keywords = {}
        for note in notes:
            if isinstance(note, str):
                keywords["description"] = note
            elif isinstance(note, tuple):
                keywords[note[0]] = note[1]
            elif isinstance(note, type) or get_origin(note) is Literal:
                hint = note
        return with_keywords(self.of(hint, field), keywords)

    def _named(self, cls: Any) -> Schema:
        name = self._names.get(cls, cls.__name__)
        if name not in self._classes:
            self._classes[name] = cls
            self.add(name, self.object_of(cls))
        if self._classes[name] is not cls or name in self._enums:
            raise ValueError(f"Two components are called {name}: give {cls} another name.")
        return ref(name)

    def _enum(self, values: Collection[str], field: str) -> Schema:
        names = [name for name, listed in self._enums.items() if set(listed) == set(values)]
        if not names:
            raise LookupError(f"The enum of {field}, {list(values)}, needs a name in the schema.")
        # Two rule options may have the same values, and each is named after its field.
        name = pascal_case(field) if pascal_case(field) in names else names[0]
        return self.add(name, {"type": "string", "enum": self._enums[name]})

    def _nullable(self, schema: Schema) -> Schema:
        if "anyOf" in schema:
            schema["anyOf"][-1]["nullable"] = True
        elif "$ref" in schema:
            kind = self._schemas[schema["$ref"].rpartition("/")[2]]["type"]
            # Most generators read `nullable` beside `allOf`. openapi-python-client loses the
            # null there, and finds it only among the members of an `anyOf`.
            null = {"type": kind, "nullable": True, "enum": [None]}
            schema = {"type": kind, "allOf": [schema], "anyOf": [dict(schema), null]}
        return schema | {"nullable": True}

    def _completed(self, node: Any, field: str = "") -> Any:
        if isinstance(node, list):
            return [self._completed(each, field) for each in node]
        if not isinstance(node, dict):
            return node
        if isinstance(node.get("$ref"), type):
            return self._named(node["$ref"])
        if "enum" in node:
            closed = self._enum([value for value in node["enum"] if value is not None], field)
            kept = {key: node[key] for key in ("description", "default") if key in node}
            return with_keywords(self._nullable(closed) if node.get("nullable") else closed, kept)
        return {key: self._completed(value, str(key)) for key, value in node.items()}


def with_keywords(schema: Schema, keywords: Schema) -> Schema:
    """Add keywords to a schema. OpenAPI 3.0 would ignore them beside a `$ref`."""
    return ({"allOf": [schema]} if keywords and "$ref" in schema else schema) | keywords
