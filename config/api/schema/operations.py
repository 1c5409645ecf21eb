"""What the OpenAPI schema says of every operation: its summary and its problem answers."""

from copy import copy
from typing import Any, is_typeddict

from drf_spectacular.openapi import AutoSchema
from drf_spectacular.utils import Direction

from config.api.fields import StrictSerializer
from config.api.problems import CONTENT_TYPE, TABLE, ProblemBody

_RETRY_AFTER = {
    "Retry-After": {
        "description": "Seconds to wait before trying again.",
        "required": True,
        "schema": {"type": "integer", "minimum": 1},
    }
}
_ACCOUNT_PATHS = ("/api/v1/auth", "/api/v1/me")


class ProblemSchema(AutoSchema):
    """Adds to each operation the problems that its method and path can meet.

    A view may name a TypedDict in `responses`. `Components.complete` makes the schema of it.
    """

    def get_operation(self, *args: Any, **kwargs: Any) -> dict[str, Any] | None:
        operation = super().get_operation(*args, **kwargs)
        if operation is not None:
            for status in self._problem_statuses():
                answer = {
                    "description": _codes_of(status),
                    "content": {CONTENT_TYPE: {"schema": {"$ref": ProblemBody}}},
                    **({"headers": _RETRY_AFTER} if status in (429, 503) else {}),
                }
                operation["responses"].setdefault(str(status), answer)
        return operation

    def get_summary(self) -> str:
        """The first paragraph of the view's docstring. The rest is the description."""
        return super().get_description().partition("\n\n")[0].removesuffix(".")

    def get_description(self) -> str:  # type: ignore[override]
        return super().get_description().partition("\n\n")[2]

    def _problem_statuses(self) -> list[int]:
        writes = self.method != "GET"
        about_a_game = not self.path.startswith(_ACCOUNT_PATHS) and (writes or "{" in self.path)
        statuses = {
            400: True,
            401: bool(self.view.authentication_classes) or writes,
            403: bool(self.view.authentication_classes) or writes,
            404: about_a_game or "{" in self.path,
            408: writes,
            409: about_a_game or self.path.endswith("/register"),
            413: writes,
            422: (about_a_game or self.path.endswith("/me/bots")) and writes,
            429: writes or bool(self.view.throttle_classes) or self.path.endswith("/stream"),
            503: True,
        }
        return [status for status, possible in statuses.items() if possible]

    def _get_request_body(self, direction: Direction = "request") -> Any:
        """drf-spectacular gives a DELETE no body. A view asks for one with `delete_has_body`."""
        if self.method == "DELETE" and getattr(self.view, "delete_has_body", False):
            as_post = copy(self)
            as_post.method = "POST"
            return as_post._get_request_body(direction)
        return super()._get_request_body(direction)  # type: ignore[no-untyped-call]

    def _get_response_bodies(self, direction: Direction = "response") -> dict[str, Any]:
        if is_typeddict(answer := self.get_response_serializers()):
            return {"200": self._get_response_for_code(answer, "200")}
        return super()._get_response_bodies(direction)

    def _get_response_for_code(self, serializer: Any, *args: Any, **kwargs: Any) -> Any:
        answer = {"$ref": serializer} if is_typeddict(serializer) else serializer
        return super()._get_response_for_code(answer, *args, **kwargs)  # type: ignore[no-untyped-call]

    def _map_basic_serializer(self, serializer: Any, direction: Direction) -> dict[str, Any]:
        schema: dict[str, Any] = super()._map_basic_serializer(serializer, direction)  # type: ignore[no-untyped-call]
        if direction == "request" and isinstance(serializer, StrictSerializer):
            schema["additionalProperties"] = False
        return schema


def _codes_of(status: int) -> str:
    return ", ".join(f"`{code}`" for code, row in TABLE.items() if row[0] == status)
