"""The web process: Django in threads, and the streams on the event loop."""

import os

from django.conf import settings
from django.core.wsgi import get_wsgi_application

from config.runtime.proxies import behind_proxies

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
_django = get_wsgi_application()

from config.runtime.server import Application  # noqa: E402 - it imports models

application = behind_proxies(Application(_django), settings.TRUSTED_PROXIES)
