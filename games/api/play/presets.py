"""What a set-up form needs to know of the rules."""

from typing import Annotated, Literal, TypedDict

from drf_spectacular.utils import extend_schema
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from config.api.fields import LenientInteger, StrictSerializer
from config.api.inputs import validated
from games.engine import views
from games.engine.rules.options import CONFLICTS, OPTIONS, PRESETS, REGISTRY


class RulesVersionSerializer(StrictSerializer):
    rules_version = LenientInteger(
        required=False,
        min_value=1,
        help_text="The newest version of the rules that you can play. Without it, 1.",
    )


class Preset(TypedDict):
    name: views.Preset
    rules: views.RulesDict


class Option(TypedDict):
    name: Annotated[str, Literal[tuple(OPTIONS)]]
    values: list[str]
    default: str


class Conflict(TypedDict):
    """Rules are refused if every option in `when` has one of the values listed for it."""

    name: Annotated[str, Literal[tuple(conflict.name for conflict in CONFLICTS)]]
    when: dict[str, list[str]]


class PresetList(TypedDict):
    results: list[Preset]
    options: list[Option]
    conflicts: list[Conflict]


class PresetsView(APIView):
    authentication_classes = ()
    permission_classes = (AllowAny,)

    @extend_schema(
        operation_id="presets_list", parameters=[RulesVersionSerializer], responses=PresetList
    )
    def get(self, request: Request) -> Response:
        """List the presets and the rule options.

        The named sets of rules, each option's values, and the combinations that are refused.
        """
        # Other parameters are let through, since this route has never refused any.
        given = {"rules_version": request.query_params.get("rules_version") or 1}
        version = validated(RulesVersionSerializer, given)["rules_version"]
        return Response(_offered(version))


def _offered(version: int) -> PresetList:
    known = {each.name: each.values_in(version) for each in REGISTRY}
    conflicts = {
        each.name: {
            name: [value for value in values if value in known[name]]
            for name, values in each.when.items()
        }
        for each in CONFLICTS
    }
    return {
        "results": [
            {"name": name, "rules": rules.as_dict()}
            for name, rules in PRESETS.items()
            if rules.version <= version
        ],
        "options": [
            {"name": each.name, "values": known[each.name], "default": each.default}
            for each in REGISTRY
            if each.since <= version
        ],
        "conflicts": [
            {"name": name, "when": when} for name, when in conflicts.items() if all(when.values())
        ],
    }
