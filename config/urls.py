from django.contrib import admin
from django.urls import include, path
from drf_spectacular.views import SpectacularSwaggerSplitView

from config.admin_login import admin_login
from config.health import healthz, readyz
from config.metrics import metrics
from games.api.schema_views import SchemaView

urlpatterns = [
    path("api/v1/", include("games.api.urls")),
    path("api/schema", SchemaView.as_view(), name="schema"),
    path("api/docs", SpectacularSwaggerSplitView.as_view(url_name="schema"), name="docs"),
    path("healthz", healthz),
    path("readyz", readyz),
    path("metrics", metrics),
    path("admin/login/", admin_login),
    path("admin/", admin.site.urls),
    path("", include("frontend.urls")),
]

handler400 = "config.errors.bad_request"
handler500 = "config.errors.server_error"
