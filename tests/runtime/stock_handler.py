"""A plugin that runs in-process tests on Django's own view dispatch, through all the middleware.

./run test -p tests.runtime.stock_handler tests/api
"""

from django.conf import settings

SHORT_CUT = "config.runtime.middleware.skip_page_middleware"


def without_short_cut(middleware):
    return [name for name in middleware if name != SHORT_CUT]


def pytest_sessionstart():
    assert SHORT_CUT in settings.MIDDLEWARE
    settings.MIDDLEWARE = without_short_cut(settings.MIDDLEWARE)
