"""/api/schema and /api/docs."""

from functools import cache
from typing import Any

from django.http import HttpResponse
from django.utils import translation
from drf_spectacular.generators import SchemaGenerator
from drf_spectacular.renderers import OpenApiJsonRenderer2, OpenApiYamlRenderer
from drf_spectacular.views import SpectacularSwaggerSplitView
from rest_framework.permissions import AllowAny
from rest_framework.renderers import BaseRenderer
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

# The page is given bearer tokens, so it may load and call nothing but this server.
DOCS_POLICY = (
    "default-src 'self'; img-src 'self' data:; style-src 'self' 'unsafe-inline'; "
    "frame-ancestors 'none'"
)


@cache
def _rendered(renderer: type[BaseRenderer]) -> bytes:
    """Generated once for each process: it takes longer than hundreds of moves, and is public."""
    with translation.override("en"):
        schema = SchemaGenerator().get_schema(public=True)  # type: ignore[no-untyped-call]
        return bytes(renderer().render(schema, renderer_context={}))


class SchemaView(APIView):
    """The OpenAPI schema as JSON, or as YAML for `?format=yaml` or an Accept header naming it."""

    authentication_classes = ()
    permission_classes = (AllowAny,)
    schema = None

    def get(self, request: Request) -> HttpResponse:
        accept = request.headers.get("Accept", "")
        wanted = request.query_params.get("format") or ("json" if "json" in accept else accept)
        renderer = OpenApiYamlRenderer if "yaml" in wanted else OpenApiJsonRenderer2
        return HttpResponse(_rendered(renderer), content_type=renderer.media_type)


class DocsView(SpectacularSwaggerSplitView):
    schema = None
    metadata_class = None  # OPTIONS gets 405: its answer would need a template.
    template_name_js = "api/docs.js"

    def get(self, request: Request, *args: Any, **kwargs: Any) -> Response:
        response: Response = super().get(request, *args, **kwargs)  # type: ignore[no-untyped-call]
        response["Content-Security-Policy"] = DOCS_POLICY
        return response
