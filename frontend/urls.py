"""Every address that the client's router (src/app/App.tsx) knows gets the same page."""

from django.urls import path, re_path

from frontend import views

app_name = "frontend"

urlpatterns = [
    path("", views.page, name="home"),
    re_path(r"^g/(?P<id>[^/]+)/?$", views.page, name="game"),
    re_path(r"^r/(?P<code>[^/]+)/?$", views.page, name="room"),
    re_path(r"^u/(?P<id>[^/]+)/?$", views.page, name="player"),
    re_path(r"^t/(?P<code>[^/]+)/?$", views.page, name="tournament"),
    re_path(r"^new/(?:computer|pass-and-play|room|tournament)/?$", views.page),
    re_path(r"^tournaments/?$", views.page),
    re_path(r"^(?:join|rules|account|privacy|history|leaderboard|people|bots)/?$", views.page),
    re_path(r"^(?:insights|practice|daily|drills/[^/]+|leaderboard/solo)/?$", views.page),
    re_path(r"^g/[^/]+/retry/\d+/?$", views.page),
    path("manifest.webmanifest", views.web_manifest, name="manifest"),
    path("service-worker.js", views.service_worker),
    path("favicon.ico", views.favicon),
    # The server's own prefixes keep their own errors, and Django's redirect to a final slash.
    re_path(r"^(?!(?:api|admin|static)(?:/|$))", views.missing_page),
]
