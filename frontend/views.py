import json
from collections.abc import Callable
from functools import wraps
from http import HTTPStatus

from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import cache_control
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_safe

from frontend import assets

CONTENT_SECURITY_POLICY = "; ".join(
    [
        "default-src 'none'",
        "script-src 'self'",
        "style-src 'self'",
        "img-src 'self'",
        "font-src 'self'",
        "connect-src 'self'",
        "manifest-src 'self'",
        "base-uri 'none'",
        "form-action 'self'",
        "frame-ancestors 'none'",
        "require-trusted-types-for 'script'",
    ]
)
NOT_BUILT = "The web client is not built. Run `npm ci && npm run build` in frontend/.\n"


def with_assets(
    view: Callable[[HttpRequest, assets.Assets], HttpResponse],
) -> Callable[..., HttpResponse]:
    """Give a view the current build. Path parameters are dropped: the client reads them."""

    @require_safe
    @cache_control(no_cache=True)
    @wraps(view)
    def wrapper(request: HttpRequest, **_path: str) -> HttpResponse:
        try:
            build = assets.load()
        except FileNotFoundError:
            return HttpResponse(NOT_BUILT, content_type="text/plain", status=503)
        return view(request, build)

    return wrapper


@with_assets
def page(request: HttpRequest, build: assets.Assets) -> HttpResponse:
    context = {
        "assets": build,
        "icon": build.icons["icon.svg"],
        "touch_icon": build.icons["icon-192.png"],
    }
    response = render(request, "frontend/index.html", context)
    response["Content-Security-Policy"] = CONTENT_SECURITY_POLICY
    return response


@csrf_exempt
def missing_page(request: HttpRequest) -> HttpResponse:
    """The client, which says that there is nothing at this address and offers a way on."""
    if request.method not in ("GET", "HEAD"):
        raise Http404
    response = page(request)
    if response.status_code == HTTPStatus.OK:
        response.status_code = HTTPStatus.NOT_FOUND
    return response


@with_assets
def web_manifest(request: HttpRequest, build: assets.Assets) -> HttpResponse:
    icons = [
        {
            "src": build.icons[f"icon-{size}.png"],
            "sizes": f"{size}x{size}",
            "type": "image/png",
            "purpose": purpose,
        }
        for size in (192, 512)
        for purpose in ("any", "maskable")
    ]
    manifest = {
        "id": "/",
        "name": "Liar's Dice",
        "short_name": "Liar's Dice",
        "description": "Bluff, raise and challenge, against the computer or with friends.",
        "start_url": "/",
        "display": "standalone",
        "background_color": "#0d1513",
        "theme_color": "#12493c",
        "icons": icons,
    }
    return JsonResponse(manifest, content_type="application/manifest+json")


@with_assets
def service_worker(request: HttpRequest, build: assets.Assets) -> HttpResponse:
    icon = json.dumps(build.icons["icon-192.png"])
    script = f"const ICON = {icon};\n{build.worker.read_text()}"
    return HttpResponse(script, content_type="text/javascript; charset=utf-8")


@with_assets
def favicon(request: HttpRequest, build: assets.Assets) -> HttpResponse:
    return redirect(build.icons["icon.svg"])
