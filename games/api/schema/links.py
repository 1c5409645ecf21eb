"""OpenAPI links: which values of one answer lead to which operations."""

from typing import Any

from config.api.schema.components import Schema

# For each path parameter, where a game's view holds it.
_IN_A_VIEW = {
    "games/{id}": {"id": "$response.body#/id"},
    "rooms/{code}": {"code": "$response.body#/code"},
    "users/{id}": {"id": "$response.body#/seats/0/user"},
    "bots/{id}": {"id": "$response.body#/seats/1/user"},
    "{user}": {"user": "$response.body#/seats/1/user"},
}
# Nearly every game route answers with a view. Links from these few reach every stage of a game.
_SOURCES = (
    "games_create",
    "rooms_quick_create",
    "games_start_create",
    "games_call_create",
    "games_challenge_create",
    "games_leave_create",
)


def add_links(result: Schema, **_: Any) -> Schema:
    """A drf-spectacular postprocessing hook."""
    operations = [
        (path, operation) for path, item in result["paths"].items() for operation in item.values()
    ]
    links = {
        operation["operationId"]: {"operationId": operation["operationId"], "parameters": given}
        for path, operation in operations
        if (given := _parameters(path))
    }
    result["components"]["links"] = links
    for _path, operation in operations:
        if operation["operationId"] in _SOURCES:
            success = operation["responses"][min(operation["responses"])]
            success["links"] = {name: {"$ref": f"#/components/links/{name}"} for name in links}
    return result


def _parameters(path: str) -> dict[str, str]:
    found = [given for part, given in _IN_A_VIEW.items() if part in path]
    return {name: value for given in found for name, value in given.items()}
