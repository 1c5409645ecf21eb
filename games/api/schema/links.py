"""OpenAPI links: which values of one answer lead to which operations."""

from typing import Any

from config.api.schema.components import Schema

# Nearly every game route answers with a view. Links from these few reach every stage of a game.
_VIEWS = (
    "games_create",
    "rooms_quick_create",
    "games_start_create",
    "games_call_create",
    "games_challenge_create",
    "games_leave_create",
)
# By the operations that give an answer: for each part of a path, where that answer holds its value.
_SOURCES: dict[tuple[str, ...], dict[str, dict[str, str]]] = {
    _VIEWS: {
        "games/{id}": {"id": "$response.body#/id"},
        "rooms/{code}": {"code": "$response.body#/code"},
        "users/{id}": {"id": "$response.body#/seats/0/user"},
        "bots/{id}": {"id": "$response.body#/seats/1/user"},
        "{user}": {"user": "$response.body#/seats/1/user"},
    },
    ("tournaments_create",): {
        "tournaments/{id}": {"id": "$response.body#/id"},
        "tournaments/codes/{code}": {"code": "$response.body#/code"},
    },
    ("me_drills_next", "drills_daily"): {"drills/{id}": {"id": "$response.body#/id"}},
}


def add_links(result: Schema, **_: Any) -> Schema:
    """A drf-spectacular postprocessing hook."""
    operations = {
        operation["operationId"]: (path, operation)
        for path, item in result["paths"].items()
        for operation in item.values()
    }
    result["components"]["links"] = {}
    for sources, values in _SOURCES.items():
        links = {
            name: {"operationId": name, "parameters": given}
            for name, (path, _operation) in operations.items()
            if (given := _parameters(path, values))
        }
        result["components"]["links"] |= links
        for source in sources:
            responses = operations[source][1]["responses"]
            success = responses[min(responses)]
            success["links"] = {name: {"$ref": f"#/components/links/{name}"} for name in links}
    return result


def _parameters(path: str, values: dict[str, dict[str, str]]) -> dict[str, str]:
    found = [given for part, given in values.items() if part in path]
    return {name: value for given in found for name, value in given.items()}
