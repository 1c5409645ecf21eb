"""Django's error handlers: problems under /api, its own pages elsewhere."""

import sys

from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from django.views import defaults

from config.api.problems import Problem, as_problem, not_found, unavailable
from config.monitoring.logs import request_id
from config.runtime.middleware import is_api


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if not is_api(request):
        return defaults.bad_request(request, exception)
    problem = as_problem(exception) or Problem("invalid", _("The request could not be read."))
    return problem.response()


def page_not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    if not is_api(request):
        return defaults.page_not_found(request, exception)
    return not_found().response()


def server_error(request: HttpRequest) -> HttpResponse:
    if isinstance(sys.exception(), OperationalError | InterfaceError):
        return unavailable().response()
    if not is_api(request):
        return defaults.server_error(request)
    detail = _("The server failed. Its log has the cause under request id %(id)s.")
    return Problem("server_error", detail % {"id": request_id.get()}).response()
