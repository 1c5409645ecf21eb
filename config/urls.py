from django.contrib import admin
from django.urls import include, path

from config.admin_login import admin_login
from config.health import healthz, readyz
from config.metrics import metrics
from games.api.schema_views import DocsView, SchemaView

urlpatterns = [
    path("api/v1/", include("games.api.urls")),
    path("api/schema", SchemaView.as_view(), name="schema"),
    path("api/docs", DocsView.as_view(), name="docs"),
    path("healthz", healthz),
    path("readyz", readyz),
    path("metrics", metrics),
    path("admin/login/", admin_login),
    path("admin/", admin.site.urls),
    path("", include("frontend.urls")),
]

handler400 = "config.errors.bad_request"
handler500 = "config.errors.server_error"
