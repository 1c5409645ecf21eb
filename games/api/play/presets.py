"""What a set-up form needs to know of the rules."""

from typing import Annotated, Literal, TypedDict

from drf_spectacular.utils import extend_schema
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from games.engine import views
from games.engine.rules.options import CONFLICTS, OPTIONS, PRESETS, REGISTRY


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

    @extend_schema(operation_id="presets_list", responses=PresetList)
    def get(self, request: Request) -> Response:
        """List the presets and the rule options.

        The named sets of rules, each option's values, and the combinations that are refused.
        """
        answer: PresetList = {
            "results": [{"name": name, "rules": each.as_dict()} for name, each in PRESETS.items()],
            "options": [
                {"name": each.name, "values": list(OPTIONS[each.name]), "default": each.default}
                for each in REGISTRY
            ],
            "conflicts": [
                {"name": each.name, "when": {name: [*values] for name, values in each.when.items()}}
                for each in CONFLICTS
            ],
        }
        return Response(answer)
