from django.contrib import admin
from django.urls import include, path

from accounts.admin_login import admin_login
from config.api.schema.views import DocsView, SchemaView
from config.monitoring.health import healthz, readyz
from config.monitoring.metrics import metrics

urlpatterns = [
    path("api/v1/", include("games.api.urls")),
    path("api/v1/", include("accounts.api.urls")),
    path("api/schema", SchemaView.as_view(), name="schema"),
    path("api/docs", DocsView.as_view(), name="docs"),
    path("healthz", healthz),
    path("readyz", readyz),
    path("metrics", metrics),
    path("admin/login/", admin_login),
    path("admin/two-factor/", include("games.admin.two_factor")),
    path("admin/", admin.site.urls),
    path("", include("frontend.urls")),
]

handler400 = "config.runtime.errors.bad_request"
handler404 = "config.runtime.errors.page_not_found"
handler500 = "config.runtime.errors.server_error"
