import time
from collections.abc import Callable

from corsheaders.middleware import CorsMiddleware
from django.conf import settings
from django.core.exceptions import DisallowedHost, MiddlewareNotUsed
from django.http import HttpRequest
from django.http.response import HttpResponseBase
from django.template.response import SimpleTemplateResponse
from django.urls import resolve
from django.utils import translation
from django.utils.translation import gettext as _

from config.api.language import language_of
from config.api.problems import Problem
from config.monitoring.logs import request_id
from config.monitoring.requests import PROBES, id_for, report

Handler = Callable[[HttpRequest], HttpResponseBase]


def is_api(request: HttpRequest) -> bool:
    return request.path_info.startswith("/api/") or request.path_info == "/api"


def observe_requests(get_response: Handler) -> Handler:
    """Give each request an id, a line in the log and a place in the metrics."""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        started = time.perf_counter()
        own_id = id_for(request)
        request.id = own_id  # type: ignore[attr-defined]
        outer = request_id.set(own_id)
        try:
            response = get_response(request)
            response["X-Request-ID"] = own_id
            report(request, response.status_code, time.perf_counter() - started)
            return response
        finally:
            request_id.reset(outer)

    return middleware


def allow_origins(get_response: Handler) -> CorsMiddleware:
    """Apply CORS, if any other origin is allowed."""
    if not settings.CORS_ALLOWED_ORIGINS:
        raise MiddlewareNotUsed
    return CorsMiddleware(get_response)


def answer_probes(get_response: Handler) -> Handler:
    """Answer health checks and scrapes before the Host is checked: they come by IP address."""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        path = request.path_info.removesuffix("/")
        return _call_view(request, path) if path in PROBES else get_response(request)

    return middleware


def api_conventions(get_response: Handler) -> Handler:
    """Under /api: ignore a trailing slash and cookies, choose the language, and check the Host."""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        if not is_api(request):
            return get_response(request)
        request.path_info = request.path_info.removesuffix("/")
        language = language_of(request.META.get("HTTP_ACCEPT_LANGUAGE", ""))
        translation.activate(language)
        # Leave Django's middleware no other language to choose, and no cookie to renew.
        request.META["HTTP_ACCEPT_LANGUAGE"] = language
        request.COOKIES = {}
        try:
            request.get_host()
        except DisallowedHost:
            detail = _("This server does not answer to that Host. Add it to ALLOWED_HOSTS.")
            return Problem("invalid", detail).response()
        response = get_response(request)
        response.setdefault("Cache-Control", "no-store")
        response["Content-Language"] = language
        return response

    return middleware


def skip_page_middleware(get_response: Handler) -> Handler:
    """Call API views without the middleware listed after this. It saves time, and nothing else."""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        return _call_view(request, request.path_info) if is_api(request) else get_response(request)

    return middleware


def _call_view(request: HttpRequest, path: str) -> HttpResponseBase:
    match = request.resolver_match = resolve(path)
    response: HttpResponseBase = match.func(request, *match.args, **match.kwargs)
    if isinstance(response, SimpleTemplateResponse):
        response.render()
    return response
