from drf_spectacular.renderers import OpenApiJsonRenderer2, OpenApiYamlRenderer
from drf_spectacular.views import SpectacularAPIView
from rest_framework.renderers import BaseRenderer
from rest_framework.request import Request


class SchemaView(SpectacularAPIView):
    """The OpenAPI schema as JSON, or as YAML for `?format=yaml` or an Accept header naming it."""

    def perform_content_negotiation(
        self, request: Request, force: bool = False
    ) -> tuple[BaseRenderer, str]:
        accept = request.headers.get("Accept", "")
        wanted = request.query_params.get("format") or ("json" if "json" in accept else accept)
        renderer = OpenApiYamlRenderer() if "yaml" in wanted else OpenApiJsonRenderer2()
        return renderer, renderer.media_type
