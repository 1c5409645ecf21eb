"""What a set-up form needs to know of the rules."""

from drf_spectacular.utils import extend_schema
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from games.api import outputs
from games.engine import PRESETS


class PresetsView(APIView):
    authentication_classes = ()
    permission_classes = (AllowAny,)

    @extend_schema(operation_id="presets_list", responses=outputs.PresetListSerializer)
    def get(self, request: Request) -> Response:
        """List the named sets of rules."""
        presets = [{"name": name, "rules": rules.as_dict()} for name, rules in PRESETS.items()]
        return Response({"results": presets})
