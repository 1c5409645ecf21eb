"""What the OpenAPI schema says of every operation: its summary and its problem answers."""

from typing import Any

from drf_spectacular.openapi import AutoSchema
from drf_spectacular.utils import Direction
from rest_framework import serializers

from config.api.fields import StrictSerializer
from config.api.problems import CONTENT_TYPE, TABLE

_RETRY_AFTER = {
    "Retry-After": {
        "description": "Seconds to wait before trying again.",
        "required": True,
        "schema": {"type": "integer", "minimum": 1},
    }
}
_ACCOUNT_PATHS = ("/api/v1/auth", "/api/v1/me")


class ProblemSerializer(serializers.Serializer[Any]):
    """Why a request was refused (RFC 9457)."""

    status = serializers.IntegerField()
    code = serializers.ChoiceField(list(TABLE), help_text="Stable; branch on this.")
    title = serializers.CharField()
    detail = serializers.CharField(help_text="The cause, in the `Accept-Language`.")
    errors = serializers.DictField(  # type: ignore[assignment]
        child=serializers.ListField(child=serializers.CharField()),
        required=False,
        help_text="With `invalid`: messages by field, or under `body`.",
    )
    version = serializers.IntegerField(
        required=False, help_text="With `stale_version`: the game's version."
    )
    reason = serializers.CharField(required=False, help_text="With `banned`: why.")
    until = serializers.DateTimeField(
        required=False, allow_null=True, help_text="With `banned`: the end, or null for good."
    )
    retry_after = serializers.IntegerField(
        required=False, help_text="With `throttled` and `unavailable`: as `Retry-After`."
    )


class ProblemSchema(AutoSchema):
    """Adds to each operation the problems that its method and path can meet."""

    def get_operation(self, *args: Any, **kwargs: Any) -> dict[str, Any] | None:
        operation = super().get_operation(*args, **kwargs)
        if operation is not None:
            problem = self.resolve_serializer(ProblemSerializer, "response").ref
            for status in self._problem_statuses():
                answer = {
                    "description": _codes_of(status),
                    "content": {CONTENT_TYPE: {"schema": problem}},
                    **({"headers": _RETRY_AFTER} if status in (429, 503) else {}),
                }
                operation["responses"].setdefault(str(status), answer)
        return operation

    def get_summary(self) -> str:
        """The first paragraph of the view's docstring. The rest is the description."""
        return super().get_description().partition("\n\n")[0].removesuffix(".")

    def get_description(self) -> str:
        return super().get_description().partition("\n\n")[2]

    def _problem_statuses(self) -> list[int]:
        writes = self.method != "GET"
        about_a_game = not self.path.startswith(_ACCOUNT_PATHS) and (writes or "{" in self.path)
        statuses = {
            400: True,
            401: bool(self.view.authentication_classes) or writes,
            403: bool(self.view.authentication_classes) or writes,
            404: about_a_game,
            408: writes,
            409: about_a_game or self.path.endswith("/register"),
            413: writes,
            422: about_a_game and writes,
            429: writes or bool(self.view.throttle_classes) or self.path.endswith("/stream"),
            503: True,
        }
        return [status for status, possible in statuses.items() if possible]

    def _map_basic_serializer(self, serializer: Any, direction: Direction) -> dict[str, Any]:
        schema: dict[str, Any] = super()._map_basic_serializer(serializer, direction)  # type: ignore[no-untyped-call]
        if direction == "request" and isinstance(serializer, StrictSerializer):
            schema["additionalProperties"] = False
        return schema


def _codes_of(status: int) -> str:
    return ", ".join(f"`{code}`" for code, row in TABLE.items() if row[0] == status)
