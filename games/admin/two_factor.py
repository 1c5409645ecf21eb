"""Two-factor sign-in: the gate before every page, and the pages that set it up and ask for it."""

from base64 import b32encode
from collections.abc import Callable
from textwrap import wrap
from typing import Any

import django_otp
import segno
from django import forms
from django.conf import settings
from django.contrib import admin, messages
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.template.response import TemplateResponse
from django.urls import path, reverse
from django.utils.http import url_has_allowed_host_and_scheme, urlencode
from django_otp.plugins.otp_static.admin import StaticDevice
from django_otp.plugins.otp_totp.admin import TOTPDevice
from unfold import widgets  # type: ignore[import-untyped]

from accounts import two_factor
from games.admin import markup
from games.admin.base import operator

Handler = Callable[[HttpRequest], HttpResponse]

# django-otp's own sections would show a superuser everyone's keys.
admin.site.unregister([StaticDevice, TOTPDevice])


def gate(get_response: Handler) -> Handler:
    """Middleware: an operator who owes a code, or has to set it up, sees no other admin page."""

    def middleware(request: HttpRequest) -> HttpResponse:
        if request.path.startswith(markup.url("index")) and _is_held_back(request):
            own = reverse("two_factor")
            if request.path not in (own, markup.url("login"), markup.url("logout")):
                return HttpResponseRedirect(f"{own}?{urlencode({'next': request.get_full_path()})}")
        return get_response(request)

    return middleware


def _is_held_back(request: Any) -> bool:
    if not request.user.is_staff or request.user.is_verified():
        return False
    return settings.REQUIRE_TWO_FACTOR or two_factor.is_on(request.user)


class CodeForm(forms.Form):
    code = forms.CharField(
        max_length=32,
        widget=widgets.UnfoldAdminTextInputWidget(
            {"autocomplete": "one-time-code", "autocapitalize": "none", "autofocus": True}
        ),
    )

    def __init__(self, request: HttpRequest) -> None:
        super().__init__(request.POST if request.method == "POST" else None)
        self.request = request

    def clean_code(self) -> None:
        """A right code also lets this session in."""
        device = two_factor.verify(operator(self.request), self.cleaned_data["code"])
        self.request.session.cycle_key()
        django_otp.login(self.request, device)


def page(request: HttpRequest) -> HttpResponse:
    if not two_factor.is_on(operator(request)):
        return _set_up(request)
    return _ask(request) if _is_held_back(request) else _manage(request)


def _set_up(request: HttpRequest) -> HttpResponse:
    app, form = two_factor.pending_app(operator(request)), CodeForm(request)
    if form.is_valid():
        return _new_codes(request)
    return _render(
        request,
        "set_up",
        form=form,
        qr_code=segno.make(app.config_url).svg_data_uri(scale=4, light="#fff"),
        key=" ".join(wrap(b32encode(app.bin_key).decode(), 4)),
    )


def _ask(request: HttpRequest) -> HttpResponse:
    form = CodeForm(request)
    if not form.is_valid():
        return _render(request, "ask", form=form)
    if (left := two_factor.backup_codes_left(operator(request))) < 3:
        messages.warning(request, f"Backup codes left: {left}. Make more under Two-factor sign-in.")
    return HttpResponseRedirect(_onward(request))


def _manage(request: HttpRequest) -> HttpResponse:
    wish = request.POST.get("wish")
    if request.method == "POST" and not wish:  # Another tab, or a first click, has got in.
        return HttpResponseRedirect(_onward(request))
    form = CodeForm(request)
    if not form.is_valid():
        left = two_factor.backup_codes_left(operator(request))
        return _render(request, "manage", form=form, left=left)
    if wish != "turn_off":
        return _new_codes(request)
    two_factor.turn_off(operator(request), keep_session=request.session.session_key)
    messages.success(request, "Two-factor sign-in is off.")
    return HttpResponseRedirect(request.path)


def _new_codes(request: HttpRequest) -> HttpResponse:
    codes = two_factor.new_backup_codes(operator(request))
    return _render(request, "codes", codes=codes, onward=_onward(request))


def _onward(request: HttpRequest) -> str:
    wanted = request.GET.get("next", "")
    return wanted if url_has_allowed_host_and_scheme(wanted, None) else markup.url("index")


def _render(request: HttpRequest, template: str, **context: Any) -> HttpResponse:
    shared = admin.site.each_context(request) | {
        "title": "Two-factor sign-in",
        "required": settings.REQUIRE_TWO_FACTOR,
    }
    return TemplateResponse(request, f"operators/two_factor/{template}.html", shared | context)


urlpatterns = [path("", admin.site.admin_view(page), name="two_factor")]
