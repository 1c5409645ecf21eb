"""Settings, read from the environment. docs/settings.md describes each variable."""

from corsheaders.defaults import default_headers

from config import celery, env  # noqa: F401 - importing the Celery app makes it the default one
from config.local.environment import fill_environment

fill_environment()

SECRET_KEY = env.text("SECRET_KEY")
DEBUG = False
ALLOWED_HOSTS = env.items("ALLOWED_HOSTS", str, default="localhost,127.0.0.1,[::1]")

INSTALLED_APPS = [
    "accounts",
    "games",
    "frontend",
    "unfold",
    "unfold.contrib.filters",
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.postgres",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "corsheaders",
    "django_otp",
    "django_otp.plugins.otp_static",
    "django_otp.plugins.otp_totp",
    "drf_spectacular",
    "drf_spectacular_sidecar",
    "pgtrigger",
    "rest_framework",
]

MIDDLEWARE = [
    "config.runtime.middleware.observe_requests",
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "config.runtime.middleware.allow_origins",
    "config.runtime.middleware.answer_probes",
    "config.runtime.middleware.api_conventions",
    "config.runtime.middleware.skip_page_middleware",
    # For pages and the admin.
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django_otp.middleware.OTPMiddleware",
    "games.admin.two_factor.gate",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
]

ROOT_URLCONF = "config.urls"
DATA_UPLOAD_MAX_MEMORY_SIZE = 16 * 1024
BATCH_MOVES = env.switch("LIARSDICE_BATCH_MOVES", default=True)
PIN_THREADS = env.switch("LIARSDICE_PIN_THREADS", default=True)
REVIEW_LOAD = env.number("LIARSDICE_REVIEW_LOAD", 60)

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ]
        },
    }
]

# Storage

_database = env.postgres("DATABASE_URL")
DATABASES = {
    "default": {
        **_database,
        "ENGINE": "config.runtime.postgresql",
        "OPTIONS": {
            "connect_timeout": 2,
            "tcp_user_timeout": 5000,
            # Values travel apart from the SQL, so a logged statement holds no dice.
            "server_side_binding": True,
            "prepare_threshold": 5 if env.switch("LIARSDICE_DB_PREPARE", default=True) else None,
            "pool": {
                "min_size": 1,
                "max_size": env.number("LIARSDICE_DB_POOL_SIZE", 16, least=3),
            },
            **_database["OPTIONS"],
        },
    }
}
QUERY_SECONDS = env.number("LIARSDICE_QUERY_SECONDS", 10, least=1)
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
REDIS_URL = env.redis("REDIS_URL")
# In each process, and not in Redis, where it could leave no room for tasks and rate limits.
CACHES = {
    "default": {
        "BACKEND": "django.core.cache.backends.locmem.LocMemCache",
        "OPTIONS": {"MAX_ENTRIES": 200},
    }
}
# The longest game must fit.
CACHED_EVENTS = env.number("LIARSDICE_CACHED_EVENTS", 250_000, least=20_000)

# Accounts

AUTH_USER_MODEL = "accounts.User"
AUTHENTICATION_BACKENDS = ["accounts.backends.GuardedBackend"]
PASSWORD_HASHERS = [
    "config.runtime.hashers.Argon2PasswordHasher",
    "django.contrib.auth.hashers.PBKDF2PasswordHasher",  # To read older hashes.
]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"accounts.passwords.{validator}"}
    for validator in ("MinimumLengthValidator", "CommonPasswordValidator")
]
LOGIN_URL = "admin:login"
LOGIN_REDIRECT_URL = "admin:index"
REQUIRE_TWO_FACTOR = env.switch("LIARSDICE_REQUIRE_TWO_FACTOR", default=False)
OTP_TOTP_ISSUER = "Liar's Dice"
LISTED_ROOMS_NEED_ACCOUNT = env.switch("LIARSDICE_LISTED_ROOMS_NEED_ACCOUNT", default=False)

THROTTLE = env.switch("LIARSDICE_THROTTLE", default=True)
RATE_LIMITS = env.rates(
    "LIARSDICE_RATE_LIMITS",
    {
        "sign_ups": (250, 600),  # A full tournament may arrive together, on one network.
        "logins": (150, 600),
        "wrong_passwords": (10, 600),
        "wrong_passwords_anywhere": (100, 3600),
        "wrong_recovery_codes": (10, 600),
        "wrong_recovery_codes_anywhere": (100, 3600),
        "wrong_codes": (20, 600),
        "wrong_codes_network": (200, 600),
        "new_games": (120, 600),
        "moves": (1800, 60),
        "invitations": (30, 600),
        "invitations_to_one": (10, 600),
        "relations": (100, 600),
        "reports": (10, 3600),
        "talk": (12, 60),
        "new_bots": (30, 3600),
        "new_tournaments": (30, 3600),
    },
)

PUSH = env.switch("LIARSDICE_PUSH", default=True)
PUSH_SERVICES = env.items("LIARSDICE_PUSH_SERVICES", env.origin)

# Transport. Plain HTTP is the default, so that a home network works without a certificate.

TRUSTED_PROXIES = env.items("LIARSDICE_TRUSTED_PROXIES", env.network)
_https = env.switch("LIARSDICE_HTTPS", default=False)
SECURE_SSL_REDIRECT = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = _https
SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = _https
SECURE_HSTS_SECONDS = env.number("LIARSDICE_HSTS_SECONDS", 30 * 86400) if _https else 0
SECURE_REDIRECT_EXEMPT = [r"^(healthz|readyz|metrics)/?$"]
# Browsers ignore this header over plain HTTP, with an error in the console.
SECURE_CROSS_ORIGIN_OPENER_POLICY = "same-origin" if _https else None
CSRF_TRUSTED_ORIGINS = env.items("CSRF_TRUSTED_ORIGINS", env.origin)

CORS_ALLOWED_ORIGINS = env.items("CORS_ALLOWED_ORIGINS", env.origin)
CORS_URLS_REGEX = r"^/api/"
CORS_ALLOW_HEADERS = [*default_headers, "idempotency-key", "last-event-id", "x-request-id"]
CORS_EXPOSE_HEADERS = ["Retry-After", "X-Request-ID", "Content-Disposition"]

# Static files are served from each app's folder, so there is nothing to collect.

STATIC_URL = "/static/"
WHITENOISE_USE_FINDERS = True
WHITENOISE_IMMUTABLE_FILE_TEST = r"^/static/frontend/.+-[A-Z0-9]{8}\.\w+$"

LANGUAGE_CODE = "en"
LANGUAGES = [("en", "English"), ("ja", "日本語"), ("zh-hans", "简体中文")]
TIME_ZONE = "UTC"

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": ["accounts.api.auth.BearerAuthentication"],
    "DEFAULT_PERMISSION_CLASSES": [
        "rest_framework.permissions.IsAuthenticated",
        "games.api.bots.access.BotsOnlyPlay",
    ],
    "DEFAULT_PARSER_CLASSES": ["config.api.parsers.BodyParser"],
    "DEFAULT_RENDERER_CLASSES": ["config.api.renderers.JsonRenderer"],
    "DEFAULT_CONTENT_NEGOTIATION_CLASS": "config.api.renderers.NoNegotiation",
    "DEFAULT_METADATA_CLASS": "config.api.renderers.NoMetadata",
    "DEFAULT_SCHEMA_CLASS": "config.api.schema.operations.ProblemSchema",
    "EXCEPTION_HANDLER": "config.api.problems.handle_exception",
    "NON_FIELD_ERRORS_KEY": "body",
    "TEST_REQUEST_DEFAULT_FORMAT": "json",
    "URL_FORMAT_OVERRIDE": None,
}

SPECTACULAR_SETTINGS = {
    "TITLE": "Liar's Dice",
    "VERSION": "1",
    "DESCRIPTION": (
        "Get a token from `POST /api/v1/auth/guest` and send it as `Authorization: Bearer <token>`."
        " Errors are `application/problem+json`, in the language of `Accept-Language`."
    ),
    "SERVERS": [{"url": "/"}],
    "SCHEMA_PATH_PREFIX": "/api/v1",
    "SERVE_AUTHENTICATION": [],
    "COMPONENT_SPLIT_REQUEST": True,
    "PATH_CONVERTER_OVERRIDES": {"id": {"type": "string", "format": "uuid"}},
    "POSTPROCESSING_HOOKS": [
        "games.api.schema.names.add_components",
        "games.api.schema.links.add_links",
    ],
    "ENUM_GENERATE_CHOICE_DESCRIPTION": False,
    "SWAGGER_UI_DIST": "SIDECAR",
    "SWAGGER_UI_FAVICON_HREF": "SIDECAR",
}

# The admin, in shades of the table's green.

_steps = (50, *range(100, 1000, 100), 950)
_lightness = (98, 95, 90, 84, 77, 68, 52, 46, 40, 34, 26)
_greens = {str(step): f"oklch({n}% .1 170)" for step, n in zip(_steps, _lightness, strict=True)}
UNFOLD = {
    "SITE_TITLE": "Liar's Dice admin",
    "SITE_HEADER": "Liar's Dice",
    "SITE_SYMBOL": "casino",
    "SITE_FAVICONS": [{"rel": "icon", "href": f"{STATIC_URL}operators/icon.svg"}],
    "STYLES": [f"{STATIC_URL}operators/pages.css", f"{STATIC_URL}operators/dice.css"],
    "COLORS": {"primary": _greens},
    "SHOW_HISTORY": False,
    "DASHBOARD_CALLBACK": "games.admin.dashboard.dashboard",
    "SIDEBAR": {"navigation": "games.admin.dashboard.menu"},
}

# Monitoring

METRICS_TOKEN = env.text("LIARSDICE_METRICS_TOKEN", "")
WEBHOOK_URL = env.http_url("LIARSDICE_WEBHOOK_URL")
_log_levels = {level: level.upper() for level in ("debug", "info", "warning", "error")}
_log_formats = {
    "json": "config.monitoring.logs.JsonFormatter",
    "text": "config.monitoring.logs.TextFormatter",
}
LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"safe": {"()": env.choice("LIARSDICE_LOG_FORMAT", _log_formats, "json")}},
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "safe"}},
    "root": {
        "handlers": ["stderr"],
        "level": env.choice("LIARSDICE_LOG_LEVEL", _log_levels, "info"),
    },
    "loggers": {
        "django": {"handlers": [], "level": "INFO"},
        # The request log already has a line for every 4xx.
        "django.request": {"level": "ERROR"},
        "psycopg": {"level": "WARNING"},
        # At info, Celery writes two lines for every task.
        "celery": {"level": "WARNING"},
    },
}
