"""The OpenAPI schema of the code under test."""

import functools
import json
from typing import NamedTuple

from django.test import Client

PREFIX = "/api/v1"
UNKNOWN_EVENT = {"$ref": "#/components/schemas/UnknownEvent"}


class Route(NamedTuple):
    method: str
    path: str  # Without the prefix.

    def __str__(self):
        return f"{self.method} {self.path}"

    @property
    def operation(self):
        return schema()["paths"][PREFIX + self.path][self.method.lower()]

    @property
    def body_fields(self):
        """By name; None for a route that declares no body."""
        if body := self.operation.get("requestBody"):
            name = body["content"]["application/json"]["schema"]["$ref"].rpartition("/")[2]
            return schema()["components"]["schemas"][name].get("properties", {})
        return None

    def parameters(self, place):
        return [p["name"] for p in self.operation.get("parameters", ()) if p["in"] == place]


@functools.cache
def schema():
    return json.loads(Client(SERVER_NAME="localhost").get("/api/schema").content)


def is_open_enum(node):
    """Whether a schema is a named enum or any other string."""
    match node:
        case {"type": "string", "anyOf": [{"$ref": _}, {"type": "string", **rest}]}:
            return rest.keys() <= {"nullable"}
    return False


@functools.cache
def closed_schema():
    """The schema to validate answers with: this release may send only what it lists."""

    def close(node):
        if is_open_enum(node):
            name = node.pop("anyOf")[0]["$ref"].rpartition("/")[2]
            values = schema()["components"]["schemas"][name]["enum"]
            node["enum"] = values + [None] * node.get("nullable", False)
        elif isinstance(node.get("anyOf"), list) and UNKNOWN_EVENT in node["anyOf"]:
            node["anyOf"].remove(UNKNOWN_EVENT)
        return node

    return json.loads(json.dumps(schema()), object_hook=close)


def routes():
    return [
        Route(method.upper(), path.removeprefix(PREFIX))
        for path, item in schema()["paths"].items()
        for method in item
    ]
