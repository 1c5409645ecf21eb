from django.contrib import admin
from django.core.exceptions import NON_FIELD_ERRORS
from django.http import HttpRequest, HttpResponse


def admin_login(request: HttpRequest) -> HttpResponse:
    """The admin's login page, answering 429 when accounts.backends refused for too many tries."""
    response = admin.site.login(request)
    if form := getattr(response, "context_data", {}).get("form"):
        for error in form.errors.as_data().get(NON_FIELD_ERRORS, []):
            if error.code == "throttled":
                response.status_code = 429
                response["Retry-After"] = error.params["wait"]
    return response
